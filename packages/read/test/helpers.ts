import { readFileSync } from "node:fs";
import { cellAt } from "@bagwood/core/internal/data";
import { parquetWriteBuffer } from "hyparquet-writer";
import writeExcelFile from "write-excel-file/universal";
import { asFlag, readTable } from "../src/index.ts";

/** A table as `{ name: cells }`, with `null` for missing. */
export const cellsOf = ({ columns }) =>
  Object.fromEntries(
    columns.map((column) => [
      column.name,
      Array.from(column.values, (_, row) => cellAt(column, row)),
    ]),
  );

/** Reads as the command line does, and adds the cells and all that was said. */
export async function read(input, options = {}) {
  const result = await readTable(input, { spellOption: asFlag, ...options });
  const said = result.warnings.map(({ message }) => message).join("\n");
  return { ...result, cells: cellsOf(result.table), said };
}

/** Reads cells as the column `x` of a tab-separated file. */
export const readColumn = (cells, options = {}) =>
  read(`k\tx\n${cells.map((cell) => `a\t${cell}\n`).join("")}`, { headerRow: 1, ...options });

export async function* inPieces(text, size) {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  for (let start = 0; start < bytes.length; start += size) yield bytes.slice(start, start + size);
}

export const utc = (text) => Date.parse(text.includes("T") ? `${text}Z` : text);

/** The bytes of a file that `fixtures/write.py` wrote. */
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** The table that the fixtures called `shifts` hold. */
export function shifts() {
  const column = (cell) => Array.from({ length: 12 }, (_, row) => cell(row));
  return {
    day: column((i) => Date.UTC(2024, 2, 10 + i)),
    start: column((i) => ((7 + i) * 60 + 5 * i) * 60_000),
    length: column((i) => (3 * i * 3600 + 125 + i) * 1000),
    zip: column((i) => `0${1730 + (i % 3)}`),
    load: column((i) => (i === 4 ? null : 1000.5 + 50 * i)),
    open: column((i) => i % 2 === 0),
    region: column((i) => ["EU", "NA", "AS"][i % 3]),
  };
}

/** A workbook of one sheet. A cell may be `{ value, format }`. */
export const sheetOf = (data) =>
  writeExcelFile([{ sheet: "Data", data, dateFormat: "yyyy-mm-dd" }]).toBlob();

/** A Parquet file of `{ name: [the schema's element, cells] }`. */
export function parquetOf(columns) {
  const fields = Object.entries(columns);
  return parquetWriteBuffer({
    schema: [
      { name: "root", num_children: fields.length },
      ...fields.map(([name, [element]]) => ({ name, repetition_type: "OPTIONAL", ...element })),
    ],
    columnData: fields.map(([name, [, data]]) => ({ name, data })),
    statistics: false,
  });
}
