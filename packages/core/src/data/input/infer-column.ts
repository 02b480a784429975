import { InputError } from "../../messages/errors.ts";
import { show } from "../../messages/show.ts";
import { showRow } from "../../messages/suggest.ts";
import { detectPersonalCells } from "../personal/detect-personal.ts";
import { type Column, categoricalColumn, isMissing, type Label } from "../table.ts";

type CellType = "number" | "date" | "text" | "boolean";

export function getCellType(name: string, cell: unknown, row: number): CellType {
  if (typeof cell === "number") return "number";
  if (typeof cell === "string") return "text";
  if (typeof cell === "boolean") return "boolean";
  if (cell instanceof Date && !Number.isNaN(cell.getTime())) return "date";
  throw new InputError(
    "invalid-value",
    `Column ${show(name)} holds ${show(cell)} in ${showRow(row)}. ` +
      "Use a number, text, a boolean, a valid Date or null, or ignore the column.",
  );
}

/** Types a column by its cells, which must agree unless the column is known to hold categories. */
export function inferColumn(name: string, cells: readonly unknown[], mayMix = false): Column {
  const first = cells.findIndex((cell) => !isMissing(cell));
  const type = first === -1 ? "number" : getCellType(name, cells[first], first);
  let mixed = false;
  for (let row = first + 1; row < cells.length; row++) {
    const cell = cells[row];
    if (isMissing(cell) || getCellType(name, cell, row) === type) continue;
    mixed = true;
    if (mayMix && type !== "date" && !(cell instanceof Date)) continue;
    const isPersonal = detectPersonalCells(name, cells.length, (i) => String(cells[i] ?? ""));
    const describeCell = (value: unknown): string =>
      isPersonal ? `a ${typeof value}` : show(value);
    throw new InputError(
      "invalid-value",
      `Column ${show(name)} mixes types: ${describeCell(cells[first])} in ${showRow(first)} and ` +
        `${describeCell(cell)} in ${showRow(row)}. Use one type, with null for a missing value.`,
    );
  }
  if (mixed || type === "text" || type === "boolean") {
    return categoricalColumn(name, cells.length, (row) =>
      isMissing(cells[row]) ? null : (cells[row] as Label),
    );
  }
  const values = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) values[row] = Number(cells[row] ?? NaN);
  return { name, type: "numeric", values, ...(type === "date" && { dateFormat: "iso" }) };
}
