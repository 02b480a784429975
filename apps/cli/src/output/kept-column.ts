import type { Table } from "@bagwood/core";
import { cellAt } from "@bagwood/core/internal/data";
import type { CsvColumn } from "@bagwood/read/internal";

/** A column's cells as written. Those of a feature keep their type, if that loses nothing. */
export function keptColumn(name: string, cells: readonly string[], { columns }: Table): CsvColumn {
  const feature =
    columns.find((column) => column.name === name) ??
    columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
  const isSame = feature && cells.every((text, row) => text === String(cellAt(feature, row) ?? ""));
  return [feature?.name ?? name, (row) => (isSame ? cellAt(feature, row) : cells[row] || null)];
}
