import { spell } from "@bagwood/core/internal/messages";
import type { Canvas } from "../options.ts";
import { shortenAll, textWidth } from "../text.ts";
import type { Series } from "./marks.ts";

/** An element to add to a figure, placed in pixels from its top left corner. */
export type Extra = readonly [tag: string, attributes: Record<string, unknown>, text?: string];

const circle = "m4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0";

/** Paths that start at the left of a swatch, halfway down. */
const swatches: Record<Series["shape"], string> = {
  block: "m2-6h12v12h-12z",
  dot: circle,
  ring: circle,
  line: "m0-1h16v2h-16z",
  dashes: "m0-1h4v2h-4zm6 0h4v2h-4zm6 0h4v2h-4z",
};

const [rowHeight, swatchWidth, gap] = [20, 22, 14];

/** Flows labels into rows. Plot's own legends are HTML, which a file of SVG cannot hold. */
export function legendOf(keys: Series[], canvas: Canvas): { extras: Extra[]; height: number } {
  const names = keys.map(({ label }) => spell(label, canvas));
  let [x, y] = [0, rowHeight / 2];
  const extras = shortenAll(names, canvas.width - swatchWidth).flatMap((text, k): Extra[] => {
    const { shape, colour = "currentColor" } = keys[k]!;
    const span = swatchWidth + textWidth(text);
    if (x > 0 && x + span > canvas.width) [x, y] = [0, y + rowHeight];
    const paint = shape === "ring" ? { fill: "none", stroke: colour } : { fill: colour };
    const swatch: Extra = ["path", { d: `M${x} ${y}${swatches[shape]}`, ...paint }];
    const label: Extra = ["text", { x: x + swatchWidth, y: y + 4, "text-anchor": "start" }, text];
    x += span + gap;
    return [swatch, label];
  });
  return { extras, height: keys.length > 0 ? y + rowHeight / 2 + 4 : 0 };
}
