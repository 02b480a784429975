import {
  type Column,
  type Dataset,
  fromTable,
  InputError,
  type Warning,
  type Wording,
} from "@bagwood/core";
import {
  asWritten,
  categoryNotes,
  problemError,
  unfitColumns,
} from "@bagwood/core/internal/columns";
import { detectPersonalColumn } from "@bagwood/core/internal/data";
import { column, en, ja, sentences, wordingOf } from "@bagwood/core/internal/messages";
import { checkOptions } from "@bagwood/core/internal/options";
import { computeRowNumbers } from "../layout/row-numbers.ts";
import { nameFinder } from "../names.ts";
import { respelled } from "../spell-option.ts";
import { lastColumn, taskOf, withLabels } from "./choose-target.ts";
import { type DatasetOptions, datasetRules } from "./dataset-options.ts";
import { labelledRows } from "./labelled-rows.ts";
import { restoreIndexColumns, type TableSource, unwrap } from "./pick-column.ts";
import { sentinelWarnings } from "./sentinels.ts";
import { similarCategories } from "./similar-categories.ts";

/** A dataset, and what was decided on the way to it. */
export interface DatasetResult {
  /** The rows to learn from. */
  readonly dataset: Dataset;
  /** For each row of the dataset, its index in the table. */
  readonly rows: Int32Array;
  /** The exact name of the feature that `time` named, as `diagnose` takes it. */
  readonly time: string | undefined;
  /** All that the user should hear, including the read's warnings about the columns in use. */
  readonly warnings: readonly Warning[];
}

/**
 * Makes a dataset as a person would expect, and says what it did: it drops rows without a target,
 * and leaves out empty columns, identifiers, personal data and free text. `fromTable` is the strict
 * counterpart.
 *
 * @throws {@link InputError} for an unknown column, or one in use that could be read in two ways.
 * @example
 * ```ts
 * import { readTable, toDataset } from "@bagwood/read";
 *
 * const read = await readTable("Age,Survived\n22,0\n38,1\n26,\n");
 * const { dataset, warnings } = toDataset(read, { target: "survived" });
 * console.log(dataset.task, dataset.classes); // classification [ 0, 1 ]
 * console.log(warnings[0]?.message); // Dropped 1 row in which the target "Survived" is missing.
 * ```
 */
export function toDataset(source: TableSource, options: DatasetOptions = {}): DatasetResult {
  checkOptions("toDataset", options, datasetRules);
  const { spellOption } = options;
  try {
    const result = makeDataset(source, options);
    return { ...result, warnings: result.warnings.map((said) => respelled(said, spellOption)) };
  } catch (error) {
    throw error instanceof InputError ? respelled(error, spellOption) : error;
  }
}

function makeDataset(source: TableSource, options: DatasetOptions): DatasetResult {
  const read = unwrap("toDataset", source);
  const { problems, warnings: notes, written = [] } = read;
  const whole = restoreIndexColumns(read, [
    ...[options.target, options.weights, options.groups, options.time],
    ...[options.keep, options.categorical, options.ignore].flat(),
  ]);
  const position = nameFinder(whole.columns.map(({ name }) => name));
  const exact = (name: string): string => whole.columns[position(name)]!.name;
  const all = (names: readonly string[] = []): Set<string> => new Set(names.map(exact));
  const [ignore, categorical, keep] = [
    all(options.ignore),
    all(options.categorical),
    all(options.keep),
  ];
  const [weights, groups, time] = [options.weights, options.groups, options.time].map((name) =>
    name === undefined ? undefined : exact(name),
  );

  const warnings: Warning[] = [];
  const personalNames = new Set(whole.columns.filter(detectPersonalColumn).map(({ name }) => name));
  const target =
    options.target === undefined
      ? lastColumn(
          whole.columns,
          new Set([...ignore, ...personalNames, weights, groups, time]),
          warnings,
        )
      : exact(options.target);
  const roles = new Set([target, weights, groups, time]);
  const isCoded = (name: string): boolean => categorical.has(name) || name === groups;
  const problem = problems.find(
    ({ column }) => !isCoded(column) && (roles.has(column) || !ignore.has(column)),
  );
  if (problem) throw problemError(problem);

  const writtenOf = new Map(written.map((cells) => [cells.values, cells]));
  const asRead = whole.columns[position(target)]!;
  const task =
    options.task ??
    (categorical.has(target) ? "classification" : taskOf(asRead, writtenOf.get(asRead.values)));
  if (task === "regression") checkAmounts(asRead, notes);
  const isUsed = ({ name }: Column): boolean => roles.has(name) || !ignore.has(name);
  const used = whole.columns
    .filter((one) => isUsed(one) || personalNames.has(one.name))
    .map((one) => {
      const cells = writtenOf.get(one.values);
      if (isCoded(one.name) && (categorical.has(one.name) || one.name !== time))
        return asWritten(one, cells);
      const isClasses = one === asRead && task === "classification";
      return isClasses ? withLabels(one, cells, options.task !== undefined) : one;
    });
  const { table, rows } = labelledRows(
    { rowCount: whole.rowCount, columns: used },
    used.find(({ name }) => name === target)!,
    { markers: writtenOf.get(asRead.values)?.markers ?? [], notes },
    warnings,
  );
  const allRowNumbers = computeRowNumbers(whole.rowCount, read.blankRows);
  const rowNumbers = rows.map((row) => allRowNumbers[row]!);
  const named = (name?: string): Column | undefined =>
    table.columns.find((column) => column.name === name);
  checkComplete({ en: "weights", ja: "重み" }, named(weights), rowNumbers);
  checkComplete({ en: "groups", ja: "グループ" }, named(groups), rowNumbers);
  checkComplete({ en: "time", ja: "時点" }, named(time), rowNumbers);
  const optional = table.columns.filter(({ name }) => !roles.has(name) && !ignore.has(name));
  const chosen = new Set([...categorical, ...keep]);
  const leftOut = unfitColumns(optional, whole.columns[0]!.name, chosen, warnings);
  const columns = table.columns.filter(isUsed).filter(({ name }) => !leftOut.has(name));
  const names = new Set(columns.map(({ name }) => name));
  const relevant = notes.filter(({ code, column, value }) => {
    if (code === "row-names") return !whole.columns.some(({ name }) => name === value);
    if (column === undefined) return true;
    return names.has(column) ? !isCoded(column) : leftOut.has(column) && categoryNotes.has(code);
  });
  if (leftOut.size > 0 && leftOut.size === optional.length && time === undefined) {
    const refusal = {
      en: en`No column is left to predict ${column(target)} from.`,
      ja: ja`${column(target)} の予測に使える列が残っていません。`,
    };
    const causes = relevant.filter(
      ({ code }) => categoryNotes.has(code) || code === "unsaved-formulas",
    );
    const reasons = [...causes.slice(0, 1), warnings.at(-1)].map(wordingOf);
    throw new InputError("invalid-shape", sentences(refusal, ...reasons));
  }
  const quotable = columns.filter(({ name }) => !personalNames.has(name));
  warnings.push(...quotable.flatMap(similarCategories));
  if ("table" in source)
    warnings.push(...sentinelWarnings(columns.filter(({ name }) => !isCoded(name))));

  // `fromTable` groups the rows by these, unless they are also in `keep`.
  const ignoredPersonal = table.columns.filter((one) => !isUsed(one) && !keep.has(one.name));
  const ignoredNames = ignoredPersonal.map(({ name }) => name);
  const dataset = fromTable(
    { rowCount: table.rowCount, columns: [...columns, ...ignoredPersonal] },
    {
      target,
      task,
      categorical: [...categorical].filter((name) => names.has(name)),
      weights,
      groups,
      time,
      // The time orders the rows even if it is no feature.
      ignore: time !== undefined && ignore.has(time) ? [time, ...ignoredNames] : ignoredNames,
      calendar: [...all(options.calendar)],
      keep: [...keep].filter((name) => names.has(name)),
      onWarning: (warning) => warnings.push(warning),
    },
  );
  const isRenumbered = rowNumbers.some((rowNumber, row) => rowNumber !== row + 1);
  return {
    dataset: isRenumbered ? { ...dataset, rowNumbers: Float64Array.from(rowNumbers) } : dataset,
    rows,
    time,
    warnings: [...relevant, ...warnings],
  };
}

/** Refuses a target that was read as categories for regression, with the reason that it was. */
function checkAmounts({ name, type }: Column, notes: readonly Warning[]): void {
  const note = notes.find(({ code, column }) => column === name && categoryNotes.has(code));
  if (type === "numeric" || !note) return;
  const refusal = { en: "Regression needs numbers.", ja: "回帰には数値が必要です。" };
  throw new InputError("invalid-value", sentences(refusal, wordingOf(note)));
}

/** Refuses a gap, counting rows as they stood before any was dropped. */
function checkComplete(part: Wording, given: Column | undefined, rowNumbers: Int32Array): void {
  const gap = given?.values.findIndex(Number.isNaN) ?? -1;
  if (gap === -1) return;
  const [name, row] = [column(given!.name), rowNumbers[gap]!];
  throw new InputError("invalid-value", {
    en: en`Column ${name} gives the ${part}, but is missing in data row ${row}. Fill it in or remove the row.`,
    ja: ja`${part}の列 ${name} が、データの ${row} 行目で欠けています。値を入れるか、その行を除いてください。`,
  });
}
