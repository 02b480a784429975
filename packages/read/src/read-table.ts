import { type Column, InputError, type Table, type Warning, type Wording } from "@bagwood/core";
import {
  type ColumnProblem,
  problemError,
  typeColumns,
  type WrittenColumn,
} from "@bagwood/core/internal/columns";
import { en, inEnglish, ja, warning, wordingOf } from "@bagwood/core/internal/messages";
import { checkOptions } from "@bagwood/core/internal/options";
import { checkAgreement, checkFilled, checkLayout } from "./check-read.ts";
import { allColumns, keepNamed, modelColumns } from "./columns/choose-columns.ts";
import { sentinelWarnings, splitMarkers } from "./dataset/sentinels.ts";
import { describeRead } from "./describe-read.ts";
import type { TableInput } from "./formats/input.ts";
import type { FileFormat, RawTable } from "./formats/raw-table.ts";
import { readRaw } from "./formats/read-raw.ts";
import type { BlankRow } from "./layout/row-numbers.ts";
import { warnOfSums } from "./layout/total-row.ts";
import { nameFinder, uniqueNames } from "./names.ts";
import { beginReading, type Reading, type ReadOptions, readRules } from "./read-options.ts";
import { respelled } from "./spell-option.ts";

/** A file's table, and how it was read. It is plain data, so it can be sent to a worker. */
export interface ReadResult {
  /** The file's columns. */
  readonly table: Table;
  /** The kind of file, and what was found out about its layout. */
  readonly format: FileFormat;
  /** The size and the format in one line, to show to the user. */
  readonly description: string;
  /** The description in each language. */
  readonly wording?: Wording;
  /** What was skipped, renamed or doubted. Each of `problems` is here too. */
  readonly warnings: readonly Warning[];
  /**
   * The columns that could be read in two ways, and are kept as text. {@link toDataset} and
   * {@link pickColumn} refuse to use one, so a problem in an ignored column stops nothing.
   */
  readonly problems: readonly ColumnProblem[];
  /** For each column that `copy` named, in that order, its cells as they were written. */
  readonly copies?: readonly (readonly string[])[];
  /** What {@link toDataset} needs to give a column its labels after all. It is not for other use. */
  readonly written?: readonly WrittenColumn[];
  /** The blank rows that were skipped above the last data row. */
  readonly blankRows?: readonly BlankRow[];
  /** The unnamed columns of row labels, which `table` omits. {@link toDataset} uses one that an option names. */
  readonly indexColumns?: readonly Column[];
}

/**
 * Reads delimited text, an xlsx workbook, Parquet, JSON or JSON Lines, plain or gzipped. Text is read as a stream.
 *
 * @throws {@link InputError} if the file is broken, too large or laid out ambiguously. The message
 * names the place and the option that settles it.
 * @example
 * ```ts
 * import { readTable } from "@bagwood/read";
 *
 * const { table, description } = await readTable("size;price\n1,5;20\n2,5;NA\n");
 * console.log(description);
 * // 2 rows × 2 columns (semicolon-separated, utf-8, names in line 1, decimal comma)
 * console.log(table.columns[0]?.values); // Float64Array(2) [ 1.5, 2.5 ]
 * ```
 */
export async function readTable(input: TableInput, options: ReadOptions = {}): Promise<ReadResult> {
  checkOptions("readTable", options, readRules);
  const name = options.name ?? (input instanceof File ? input.name : undefined);
  // A model derives its calendar parts, so no file holds them.
  const features = options.features?.filter(({ calendar }) => !calendar);
  const reading = beginReading({ ...options, name, features });
  const { spellOption } = options;
  try {
    checkAgreement(options);
    const read = finish(await readRaw(input, reading), reading);
    const warnings = read.warnings.map((said) => respelled(said, spellOption));
    return {
      ...read,
      warnings,
      problems: read.problems.map((said) => respelled(said, spellOption)),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const parts = [name !== undefined && `${name}: `, error.wording];
    const named = new InputError(
      error.code,
      { en: en`${parts}`, ja: ja`${parts}` },
      { cause: error.cause },
    );
    throw respelled(named, spellOption);
  }
}

function finish(raw: RawTable, reading: Reading): ReadResult {
  const { features, copy } = reading.options;
  checkLayout(raw, reading.options);
  checkFilled(raw);
  const names = uniqueNames(raw.names);
  const candidates = features
    ? modelColumns(raw, names, features)
    : allColumns(raw, names, reading);
  const typed = typeColumns(candidates, reading);
  if (features && typed.problems[0]) throw problemError(typed.problems[0]);
  const { columns, indexColumns } = features
    ? { columns: typed.columns, indexColumns: [] }
    : keepNamed(typed.columns, raw, reading);
  const { rowCount, blankRows = [] } = raw;
  warnOfSums(columns, raw, reading);
  reading.warnings.push(...splitMarkers(columns, reading.options.missing));
  // These columns never pass through `toDataset`, which warns of the others.
  if (features) reading.warnings.push(...sentinelWarnings(columns));

  const kept = new Set(columns.map(({ name }) => name));
  const problems = typed.problems.filter(({ column }) => kept.has(column));
  const table = { rowCount, columns };
  const format = { ...raw.format, ...(typed.decimal && { decimal: typed.decimal }) };
  const warnings = [
    ...reading.warnings.filter(({ column }) => column === undefined || kept.has(column)),
    ...problems.map((problem) =>
      warning("ambiguous-column", wordingOf(problem), { column: problem.column }),
    ),
  ];
  const wording = describeRead(table, format);
  const copies = copy?.map(nameFinder(names)).map((at) => raw.buffers[at]!.copies!);
  const { written } = typed;
  const description = inEnglish(wording);
  return {
    table,
    format,
    description,
    wording,
    warnings,
    problems,
    written,
    ...(copies && { copies }),
    ...(blankRows.length > 0 && { blankRows }),
    ...(indexColumns.length > 0 && { indexColumns }),
  };
}
