import type { Column, Table } from "@bagwood/core";
import { problemError } from "@bagwood/core/internal/columns";
import { checkValue, rule } from "@bagwood/core/internal/options";
import { fold, nameFinder } from "../names.ts";
import type { ReadResult } from "../read-table.ts";

/** What {@link readTable} returned, or a table from anywhere else. */
export type TableSource = ReadResult | Table;

/** Sees any source as a file that was read, if need be without incident. */
export function unwrap(
  caller: string,
  source: TableSource,
): Pick<ReadResult, "table" | "warnings" | "problems" | "written" | "blankRows" | "indexColumns"> {
  const isSource = (value: unknown): boolean =>
    Array.isArray((Object(value).table ?? Object(value)).columns);
  checkValue(caller, "source", source, rule.matching("a table, or what readTable gave", isSource));
  return "table" in source ? source : { table: source, warnings: [], problems: [] };
}

/** Returns the table with those of its dropped index columns that `names` refers to. */
export function restoreIndexColumns(
  { table, indexColumns = [] }: Pick<ReadResult, "table" | "indexColumns">,
  names: readonly (string | undefined)[],
): Table {
  const foldedNames = new Set(names.map((name) => name && fold(name)));
  const restored = indexColumns.filter(({ name }) => foldedNames.has(fold(name)));
  return { ...table, columns: [...restored, ...table.columns] };
}

/**
 * Finds one column, forgiving letter case and padding in its name.
 *
 * @throws {@link InputError} if there is no such column, or it could be read in two ways.
 */
export function pickColumn(source: TableSource, name: string): Column {
  const read = unwrap("pickColumn", source);
  checkValue("pickColumn", "name", name, rule.text);
  const table = restoreIndexColumns(read, [name]);
  const column = table.columns[nameFinder(table.columns.map(({ name }) => name))(name)]!;
  const problem = read.problems.find((problem) => problem.column === column.name);
  if (problem) throw problemError(problem);
  return column;
}
