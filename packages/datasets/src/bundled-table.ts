import type { Column, Table } from "@bagwood/core";
import { categoricalColumn, cellAt } from "@bagwood/core/internal/data";

/** Parses a bundled CSV table, which has no quoting and leaves missing cells empty. */
export function parseTable(csv: string): Table {
  const [names, ...rows] = csv.split("\n").map((line) => line.split(","));
  const columns = names!.map((name, j): Column => {
    const cells = rows.map((row) => row[j] || null);
    return cells.some((cell) => Number.isNaN(Number(cell)))
      ? categoricalColumn(name, cells.length, (row) => cells[row] ?? null)
      : { name, type: "numeric", values: Float64Array.from(cells, (cell) => Number(cell ?? NaN)) };
  });
  return { rowCount: rows.length, columns };
}

/** Parses a bundled CSV table as records, with `null` for a missing value. */
export function parseRows<Row>(csv: string): Row[] {
  const { rowCount, columns } = parseTable(csv);
  return Array.from(
    { length: rowCount },
    (_, row) =>
      Object.fromEntries(columns.map((column) => [column.name, cellAt(column, row)])) as Row,
  );
}
