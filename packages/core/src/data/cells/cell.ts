import { isDate, isPeriod } from "./date-text.ts";
import { TypedCell, textOfForm } from "./forms.ts";
import type { Markers } from "./markers.ts";
import { parseNumber, toAscii } from "./number-text.ts";
import { splitStatusFlag } from "./status-flags.ts";

/** A cell as a parser gives it: text, or whatever type the format has. */
export type Cell = unknown;

/** One row of a grid, with its line or row number in the file. */
export interface Row {
  readonly cells: readonly Cell[];
  readonly number: number;
}

/** A cell as text, without padding. Lists and objects are written as JSON. */
export function textOf(cell: Cell): string {
  if (typeof cell === "string") return cell.trim();
  if (cell === null || cell === undefined) return "";
  if (cell instanceof Date) return cell.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  if (cell instanceof TypedCell) return textOfForm(cell.form, cell.value);
  if (typeof cell !== "object") return String(cell);
  return JSON.stringify(cell, (_, value) => (typeof value === "bigint" ? String(value) : value));
}

export function isBlank(cell: Cell): boolean {
  return typeof cell === "string" ? cell.trim() === "" : cell === null || cell === undefined;
}

/** A value is a number or a date. */
export type CellKind = "missing" | "value" | "word";

export function kindOf(cell: Cell, markers: Markers): CellKind {
  const cellText = textOf(cell);
  if (markers.inValues(cellText)) return "missing";
  const text = splitStatusFlag(cellText)?.numberText ?? cellText;
  // Periods often head the columns of a wide table.
  if (isPeriod(text)) return "word";
  // Letters that touch the digits, as in 5yr or 2020年, are as likely to make a name as an amount.
  const isAmount = !/\d(?![円千万億]|e[-+]?\d)\p{L}/iu.test(toAscii(text)) && parseNumber(text);
  return Number.isFinite(Number(text)) || isAmount || isDate(text) ? "value" : "word";
}

/** The most frequent of some counts. Of equally frequent ones, it is the first to get there. */
export function commonest(counts: readonly number[]): number {
  const tally = new Map<number, number>();
  let best = counts[0] ?? 0;
  for (const count of counts) {
    tally.set(count, (tally.get(count) ?? 0) + 1);
    if (tally.get(count)! > tally.get(best)!) best = count;
  }
  return best;
}
