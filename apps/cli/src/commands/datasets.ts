import type { Table } from "@bagwood/core";
import { asTable, cellAt } from "@bagwood/core/internal/data";
import { checkValue, rule } from "@bagwood/core/internal/options";
import { catalogue, findDataset } from "@bagwood/datasets";
import { type CsvColumn, csvPieces } from "@bagwood/read/internal";
import type { FlagsOf } from "../definitions/commands.ts";
import { refuseFlags } from "../input/refuse-flags.ts";
import { notAGenerator } from "../input/source.ts";
import type { Run } from "../session.ts";
import { datasetsView } from "../views/datasets.ts";

export const run: Run<"datasets"> = async ([name], flags) => {
  if (name === undefined) {
    refuseFlags(["rows"], flags, {
      en: "no generator is named",
      ja: "生成器の指定がない",
    });
    return { json: { datasets: catalogue }, document: datasetsView(catalogue) };
  }
  const { rowCount, columns } = rowsOf(name, flags);
  const cells = columns.map((column): CsvColumn => [column.name, (row) => cellAt(column, row)]);
  const record = (row: number): object =>
    Object.fromEntries(cells.map(([name, cell]) => [name, cell(row)]));
  const rows = flags.json && Array.from({ length: rowCount }, (_, row) => record(row));
  return { json: { rows }, csv: csvPieces(cells, rowCount) };
};

function rowsOf(name: string, flags: FlagsOf<"datasets">): Table {
  const entry = findDataset(name);
  if (entry.kind === "table") {
    refuseFlags(["rows"], flags, notAGenerator(name));
    return entry.table();
  }
  const { rows = 1000, seed } = flags;
  checkValue("datasets", "rows", rows, rule.integer(1));
  return asTable(entry.load().draw(rows, { seed }));
}
