import type { Warning } from "@bagwood/core";
import { type Cell, Form, isBlank, TypedCell } from "@bagwood/core/internal/columns";
import { counted, en, ja, showCount, warning } from "@bagwood/core/internal/messages";
import type { Sheet } from "hucre/xlsx";
import { place } from "../layout/places.ts";

const day = 86_400_000;

/** A sheet's cells as a person sees them: with the meaning of their formats, and merges filled. */
export function sheetCells({ rows, cells, merges = [] }: Sheet, from1904: boolean): Cell[][] {
  const seen: Cell[][] = rows;
  for (const [row, column, { value, style }] of detailedCells(cells)) {
    // Quoted and escaped characters are only shown.
    const format = (style?.numFmt ?? "").replace(/"[^"]*"|[\\_*]./g, "-");
    if (value instanceof Date) seen[row]![column] = moment(value, format, from1904);
    else if (typeof value === "number") seen[row]![column] = formattedNumber(value, format);
  }
  // A row with nothing of its own only makes the one above it taller.
  const hasOwn = seen.map((cells) => !cells.every(isBlank));
  for (const { startRow, endRow, startCol } of merges) {
    for (let row = startRow + 1; row <= Math.min(endRow, seen.length - 1); row++) {
      if (hasOwn[row] && startCol < seen[row]!.length) {
        seen[row]![startCol] = seen[startRow]![startCol];
      }
    }
  }
  // Rows below the last value are there only for their formats.
  return seen.slice(0, hasOwn.lastIndexOf(true) + 1);
}

function* detailedCells<Details>(
  cells: ReadonlyMap<string, Details> = new Map(),
): Generator<[row: number, column: number, Details]> {
  for (const [key, details] of cells) {
    const [row, column] = key.split(",");
    yield [Number(row), Number(column), details];
  }
}

function formattedNumber(value: number, format: string): Cell {
  if (format.includes("%")) return new TypedCell(Form.percent, value);
  const isPadded = /^00+$/.test(format) && Number.isSafeInteger(value) && value >= 0;
  return isPadded ? String(value).padStart(format.length, "0") : value;
}

/** A workbook holds dates, times and durations alike, as days since its epoch. */
function moment(date: Date, format: string, from1904: boolean): Cell {
  const time = date.getTime();
  if (Number.isNaN(time)) return "#NUM!";
  // Excel counts a 29 February 1900 that never was.
  const epoch = from1904
    ? Date.UTC(1904, 0, 1)
    : Date.UTC(1899, 11, time < Date.UTC(1900, 2, 1) ? 31 : 30);
  const elapsed = time - epoch;
  const parts = format.replace(/\[(?![hms]+\])[^\]]*\]/gi, "").toLowerCase();
  const isClock = /[hs]/.test(parts) && !/[yd]/.test(parts);
  if (isClock && (parts.includes("[") || !parts.includes("h"))) {
    return new TypedCell(Form.duration, elapsed);
  }
  if (elapsed >= 0 && elapsed < day) return new TypedCell(Form.time, elapsed);
  // A date may be shown by its time alone, but then lies decades past the epoch.
  if (isClock && elapsed < 3650 * day) return new TypedCell(Form.duration, elapsed);
  return /^y+m+d*$/.test(parts) ? new TypedCell(Form.date, time, elapsed / day) : date;
}

/** Warns of formulas that were written by a program, and that no spreadsheet has worked out yet. */
export function unsavedFormulas({ cells }: Sheet): Warning[] {
  const formulas = [];
  for (const cell of detailedCells(cells)) if (cell[2].formula !== undefined) formulas.push(cell);
  const areZeros = formulas.length > 1 && formulas.every(([, , { value }]) => value === 0);
  const unsaved = areZeros ? formulas : formulas.filter(([, , { value }]) => value === null);
  if (unsaved.length === 0) return [];
  const [row, column] = unsaved[0]!;
  const first = place("row", row + 1);
  const wording = {
    en: en`Found ${counted(unsaved.length, "formula")} ${
      areZeros ? "all saved as 0, as if never worked out" : "with no saved result, read as missing"
    } (the first in ${first}, column ${column + 1}). Open the workbook in a spreadsheet and save it
      again.`,
    ja: ja`${showCount(unsaved.length)} 個の数式${
      areZeros
        ? "の結果がすべて 0 で保存されており、未計算のようです"
        : "に結果が保存されていないため、欠損として読みました"
    }（最初は ${first}の ${column + 1} 列目）。ブックを表計算ソフトで開き、保存し直してください。`,
  };
  return [warning("unsaved-formulas", wording)];
}
