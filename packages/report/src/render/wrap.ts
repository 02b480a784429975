import type { Piece, Spelling } from "@bagwood/core/internal/messages";
import { resolveParts, spellPart } from "@bagwood/core/internal/messages";
import { LineBreaker } from "linebreak";
import stringWidth from "string-width";
import { spellControls } from "./controls.ts";

/** Fills lines of `width` cells, breaking where Unicode allows: never before 。 or after 「. */
export function wrap(piece: Piece, screen: Spelling & { width: number }): string[] {
  const parts = resolveParts(piece, screen);
  const texts = parts.map((part) => spellControls(spellPart(part, screen)));
  const text = texts.join("");
  // A flag with its value, a column's name and a figure each stay on one line.
  const joinsOn = texts.flatMap(({ length }, k) =>
    Array.from({ length }, (_, at) => at > 0 && typeof parts[k] !== "string"),
  );
  const lines = [""];
  let start = 0;
  for (const { position } of new LineBreaker(text)) {
    // Unicode allows a break after these, but here they join the parts of a name or a range.
    if (joinsOn[position] || (/[-〜]/.test(text[position - 1]!) && position < text.length))
      continue;
    const word = text.slice(start, position);
    const line = lines.pop()!;
    const fits = line === "" || stringWidth((line + word).trimEnd()) <= screen.width;
    lines.push(...(fits ? [line + word] : [line.trimEnd(), word]));
    start = position;
  }
  return lines;
}
