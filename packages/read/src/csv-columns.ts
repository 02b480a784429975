import type { Label, Schema } from "@bagwood/core";
import { showDate } from "@bagwood/core/internal/messages";
import { type TableSource, unwrap } from "./dataset/pick-column.ts";
import { type WriteOptions, writeCsv } from "./write-csv.ts";

/** One column of CSV output. */
export type CsvColumn = readonly [name: string, cell: (row: number) => Label | null];

const rowsPerPiece = 1000;

/** Writes CSV a piece at a time, so that a long file is never held as text. */
export function csvPieces(
  columns: readonly CsvColumn[],
  rowCount: number,
  options: WriteOptions = {},
): Generator<string> {
  return pieceWriter(columns, options)(0, rowCount);
}

/**
 * The same for cells that take time to work out.
 *
 * @param reach - Makes the cells of some rows from `start` ready to read, and returns where they end.
 */
export async function* csvPiecesAsync(
  columns: readonly CsvColumn[],
  rowCount: number,
  reach: (start: number) => Promise<number>,
  options: WriteOptions = {},
): AsyncGenerator<string> {
  const write = pieceWriter(columns, options);
  let start = 0;
  do {
    const end = await reach(start);
    yield* write(start, end);
    start = end;
  } while (start < rowCount);
}

/** Returns a function that writes a range of rows, by default with the header before row 0. */
function pieceWriter(
  columns: readonly CsvColumn[],
  { exact, onWarning }: WriteOptions,
): (start: number, end: number, hasHeader?: boolean) => Generator<string> {
  let listener = onWarning;
  const options: WriteOptions = {
    exact,
    // One warning serves for all the pieces.
    onWarning: (warning) => {
      listener?.(warning);
      listener = undefined;
    },
  };
  return function* (start, end, hasHeader = start === 0) {
    if (hasHeader) yield writeCsv([columns.map(([name]) => name)], options);
    for (let first = start; first < end; first += rowsPerPiece) {
      const length = Math.min(rowsPerPiece, end - first);
      const rows = Array.from({ length }, (_, i) => columns.map(([, cell]) => cell(first + i)));
      yield writeCsv(rows, options);
    }
  };
}

/** Writes a column of the target's values as dates, times or durations, if the target holds those. */
export function likeTarget({ task, targetColumn }: Schema, [name, cell]: CsvColumn): CsvColumn {
  const dateFormat = targetColumn?.type === "numeric" && targetColumn.dateFormat;
  if (task !== "regression" || !dateFormat) return [name, cell];
  const write = (value: Label | null): Label | null =>
    Number.isFinite(value) ? showDate(Number(value), dateFormat) : value;
  return [name, (row) => write(cell(row))];
}

const resultColumns = ["target", "prediction", "loss", "doubt", "consensus"] as const;

/** What a diagnosis says of one row, which it counts from 1. */
type RowResult = { readonly row: number } & Readonly<
  Record<(typeof resultColumns)[number], Label | null>
>;

/**
 * Writes one line for each row of the file, even a blank one or one without a target, so that the
 * two line up. An empty line stays empty, so a program that skips those skips it in both.
 */
export function* rowResultsCsv(
  { table, dataset }: { readonly table: TableSource; readonly dataset: Schema },
  results: readonly RowResult[],
  options: WriteOptions = {},
): Generator<string> {
  const byRow = new Map(results.map((result) => [result.row, result]));
  const columns = resultColumns.map((name) => {
    const column: CsvColumn = [name, (index) => byRow.get(index + 1)?.[name] ?? null];
    return name === "loss" || name === "doubt" ? column : likeTarget(dataset, column);
  });
  const writeRows = pieceWriter([["row", (index) => index + 1], ...columns], options);
  const { table: cells, blankRows = [] } = unwrap("rowResultsCsv", table);
  yield writeCsv([["row", ...resultColumns]]);
  let start = 0;
  for (const [blankCount, { nextRowIndex, isEmptyLine }] of blankRows.entries()) {
    if (!isEmptyLine) continue;
    const end = nextRowIndex + blankCount;
    yield* writeRows(start, end, false);
    yield "\n";
    start = end + 1;
  }
  yield* writeRows(start, cells.rowCount + blankRows.length, false);
}
