// Widths are in the cells of a terminal: two for a CJK character, and none for an accent.
import stringWidth from "string-width";
import type { Measure, Table } from "../document.ts";

/** From the part that nothing removes to the part that averaging does. */
export const shades = { noise: "░", bias: "▒", variance: "█" };

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

export function aligned(cells: readonly string[], align?: "left" | "right"): string[] {
  const width = widest(cells);
  return cells.map((cell) => {
    const gap = " ".repeat(width - stringWidth(cell));
    return align === "right" ? gap + cell : cell + gap;
  });
}

/** Sets columns side by side. */
export function rowsOf(columns: { cells: string[]; align?: "left" | "right" }[]): string[] {
  const padded = columns.map(({ cells, align }) => aligned(cells, align));
  return padded[0]!.map((_, i) => `  ${padded.map((cells) => cells[i]).join("  ")}`);
}

/** Lays each row's parts end to end, so that the longest takes `width` cells. A negative part is empty. */
export function drawBars({ columns, most }: Table, width: number): string[] {
  const parts = columns.filter(({ bar }) => bar);
  const marks = parts.map(({ bar }) => (bar === true ? "█" : shades[bar!]));
  const ends = columns[0]!.cells.slice(0, most).map((_, i) => {
    const lengths = parts.map(({ cells }) => Math.max((cells[i] as Measure).value, 0));
    return lengths.map((_, k) => lengths.slice(0, k + 1).reduce((a, b) => a + b));
  });
  const longest = Math.max(...ends.flat());
  return ends.map((row) =>
    row.reduce((bar, end, k) => bar.padEnd(Math.round(width * (end / longest)), marks[k]), ""),
  );
}
