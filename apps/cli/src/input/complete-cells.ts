import { type Column, InputError, type Label, type Wording } from "@bagwood/core";
import { cellAt } from "@bagwood/core/internal/data";
import { en, ja, show } from "@bagwood/core/internal/messages";

/** A column's cells in some rows. `advice` says what to do if one is missing. */
export function completeCells(column: Column, rows: Iterable<number>, advice: Wording): Label[] {
  return Array.from(rows, (row) => {
    const cell = cellAt(column, row);
    if (cell !== null) return cell;
    throw new InputError("invalid-value", {
      en: en`Column ${show(column.name)} is missing in data row ${row + 1}. ${advice}`,
      ja: ja`列 ${show(column.name)} がデータの ${row + 1} 行目で欠けています。${advice}`,
    });
  });
}
