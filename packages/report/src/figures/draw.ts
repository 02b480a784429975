import { joined, type Piece, spell } from "@bagwood/core/internal/messages";
import * as Plot from "@observablehq/plot";
import type { Canvas } from "../options.ts";
import { fontSize, printable, shorten, textWidth, widest } from "../text.ts";
import type { Axis } from "./axes.ts";
import { type Extra, legendOf } from "./legend.ts";
import { dataOf, hasDots, marksOf, type Series } from "./marks.ts";

/** Plot's options, with `height` as that of the area inside the margins. */
export interface Drawing extends Plot.PlotOptions {
  readonly x: Axis;
  readonly y: Axis;
  /** Drawn over the `marks`. */
  readonly series?: readonly Series[];
  /** The height as a share of the width, until the plot is wide. @defaultValue 0.55 */
  readonly aspect?: number;
  /** What a screen reader says, after the names of the axes. @defaultValue the legend */
  readonly readings?: readonly Piece[];
}

export const svgNamespace = "http://www.w3.org/2000/svg";
const titleHeight = 22;
const defaults = { aspect: 0.55, marginTop: 8, marginBottom: 24, className: "bagwood-figure" };

/** Draws a plot with its legend and titles, all in one SVG element. */
export function draw(canvas: Canvas, drawing: Drawing): SVGSVGElement {
  const given = { ...defaults, ...canvas, ...drawing };
  const { x, y, width, series = [] } = given;
  const keys = series.filter(({ label }) => label);
  const legend = legendOf(keys, canvas);
  const marginTop = legend.height + (y.name ? titleHeight : 0) + given.marginTop;
  const marginBottom = given.marginBottom + (x.name ? titleHeight : 0);
  const { height: inside = Math.round(given.aspect * Math.min(width, 473)) } = given;
  const height = marginTop + inside + marginBottom;
  const readings = joined(given.readings ?? keys.map(({ label }) => label), "; ");
  const ariaLabel = printable(spell(joined([y.name, x.name, readings], ". "), canvas));
  const [svg, left] = plotToFit({ ...given, height, marginTop, marginBottom, ariaLabel });

  const title = (name: Piece, room: number, place: Extra[1]): Extra[] =>
    name ? [["text", place, shorten(spell(name, canvas), room)]] : [];
  const above = title(y.name, width, { y: legend.height + 13, "text-anchor": "start" });
  const below = title(x.name, width - left, { x: (left + width) / 2 - 8, y: height - 5 });
  for (const [tag, attributes, text = ""] of [...legend.extras, ...above, ...below]) {
    const element = svg.appendChild(canvas.document.createElementNS(svgNamespace, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    element.textContent = text;
  }
  svg.setAttribute("role", "img");
  svg.setAttribute("font-size", String(fontSize));
  // Plot names its groups with aria-label, which ARIA forbids on an element without a role.
  for (const group of svg.querySelectorAll("g[aria-label]")) {
    group.setAttribute("data-mark", group.getAttribute("aria-label")!);
    group.removeAttribute("aria-label");
  }
  return svg;
}

/** Plots with the margins and the number of ticks that the labels allow, and gives the left margin. */
function plotToFit(drawing: Drawing & Canvas): [SVGSVGElement, number] {
  const { x, y, width, series = [] } = drawing;
  // An error's interval stops at 0, unless some estimate is itself lower.
  const floor = y.zero ? Math.min(0, ...series.flatMap(dataOf).map((at) => at.value)) : -Infinity;
  const baseline = Plot.ruleY(y.zero ? [0] : [], { strokeOpacity: 0.4 });
  const marks = [baseline, drawing.marks, marksOf(series, floor)];
  const nice = y.type === "linear" && !(y.zero && floor < 0) && 5;
  const plot = { ...drawing, marks, y: { nice, ...y }, label: null };

  // Plot chooses the ticks, so only a draft can tell how wide their labels are.
  const draft = x.axis === null ? null : Plot.plot(plot);
  const room = (axis: string): number =>
    widest(tickLabels(draft, axis).map((it) => it.textContent));
  const [under, beside] = [room("x"), Math.ceil(room("y"))];
  const { marginLeft = beside ? beside + 14 : 8, marginRight = Math.max(16, under / 2 + 1) } =
    drawing;
  // Asked for fewer than four ticks, Plot may give only one, which shows no scale.
  const fitting = Math.max(4, Math.min(8, Math.floor((width - marginLeft) / (1.5 * under + 44))));
  const dotted = new Set(series.filter(hasDots).flatMap((one) => dataOf(one).map((at) => at.x)));
  const ticks = x.type === "log" ? dotted : fitting;
  const svg = Plot.plot({ ...plot, marginLeft, marginRight, x: { ticks, ...x } }) as SVGSVGElement;
  thinLabels(tickLabels(svg, "x"), width);
  return [svg, marginLeft];
}

function tickLabels(svg: Element | null, axis: string): Element[] {
  return [...(svg?.querySelectorAll(`[aria-label="${axis}-axis tick label"] text`) ?? [])];
}

/** From the right, removes each label under the plot that would touch another or be cut off. */
function thinLabels(labels: readonly Element[], width: number): void {
  let edge = width;
  for (const label of labels.toReversed()) {
    const middle = Number.parseFloat(label.getAttribute("transform")!.replace("translate(", ""));
    const half = textWidth(label.textContent) / 2;
    if (middle < half || middle + half > edge) label.remove();
    else edge = middle - half - 4;
  }
}
