import { InputError, type Warning, wordingOf } from "../../messages/errors.ts";
import { showRow } from "../../messages/suggest.ts";
import { column, en, ja } from "../../messages/wording.ts";
import { checkOptions, checkValue, type Rules, rule } from "../../options/options.ts";
import { type CellOptions, cellRules } from "../columns/typing-context.ts";
import { unfitColumns } from "../columns/unfit-columns.ts";
import type { Dataset } from "../dataset.ts";
import { checkSize } from "../limits.ts";
import type { Column, Label } from "../table.ts";
import { type ColumnRoles, columnFinder, fromTable, roleRules } from "./from-table.ts";
import { inferColumn } from "./infer-column.ts";
import { typeRecordColumns } from "./record-columns.ts";

/** Options of {@link fromRows}: the columns' roles, and how to interpret text. */
export interface RecordOptions extends ColumnRoles, CellOptions {
  /** Called for each column that is left out, and for each assumption about a column's text. */
  readonly onWarning?: (warning: Warning) => void;
}

const recordRules: Rules<RecordOptions> = {
  ...roleRules,
  ...cellRules,
  onWarning: rule.function,
};

/** {@link RecordOptions}, with names that the compiler checks against the records. */
export interface RowRoles<Row, Target extends string, Unused extends string> extends RecordOptions {
  readonly target: Target;
  readonly ignore?: readonly Unused[];
  readonly categorical?: readonly (keyof Row & string)[];
  readonly weights?: Unused;
  readonly groups?: Unused;
  readonly time?: keyof Row & string;
}

/** A record to predict from: any value may be `null`, and a date may be ISO text. */
export type FeatureRow<Row> = {
  readonly [Name in keyof Row]: Row[Name] | null | (Date extends Row[Name] ? string : never);
};

/** The type of a target's predictions: its own, where the compiler knows it. */
export type LabelOf<Value> = unknown extends Value ? Label : Extract<Value, Label>;

/**
 * Makes a dataset from records, whose cells mean what they do in a JSON file. Numbers and `Date`s
 * become numeric features, and so does a column of text such as `"2024-01-31"` or `"1.5"`. Other
 * text and booleans become categories. `null`, `undefined`, NaN and `""` are missing. Identifiers,
 * free text, empty columns and columns that identify people are left out. If the last repeat, each
 * person's rows become a group.
 *
 * A target of text keeps its labels as classes, unless `task` is `"regression"`, or it holds more
 * than two dates or fractions, or more than 12 different integers.
 *
 * @throws {@link InputError} for an unknown column, a missing target, an infinite value, or a
 * column that mixes types or whose text is ambiguous.
 * @example
 * ```ts
 * import { fromRows } from "@bagwood/core";
 *
 * const rows = [
 *   { island: "Dream", mass: 3700, species: "Adelie" },
 *   { island: "Biscoe", mass: 5200, species: "Gentoo" },
 * ];
 * fromRows(rows, { target: "species" }).classes; // ["Adelie", "Gentoo"]
 * ```
 */
export function fromRows<
  Row extends object,
  Target extends keyof Row & string,
  Unused extends keyof Row & string = never,
>(
  rows: readonly Row[],
  roles: RowRoles<Row, Target, Unused>,
): Dataset<FeatureRow<Omit<Row, Target | Unused>>, LabelOf<Row[Target]>>;
export function fromRows(rows: readonly object[], options: RecordOptions): Dataset {
  checkOptions("fromRows", options, recordRules);
  checkValue("fromRows", "target", options.target, rule.text);
  checkValue("fromRows", "rows", rows, rule.matching("an array of records", Array.isArray));
  checkSize(rows.length, 1);
  const names = new Set<string>();
  for (const [index, row] of rows.entries()) {
    if (!rule.object.accepts(row)) checkValue("fromRows", showRow(index), row, rule.object);
    for (const name of Object.keys(row)) names.add(name);
    checkSize(rows.length, names.size);
  }

  const {
    target,
    task,
    weights,
    groups,
    time,
    ignore = [],
    categorical = [],
    calendar = [],
  } = options;
  const { keep = [], numeric = [], onWarning } = options;
  const roleNames = new Set([target, weights, groups, time]);
  const cellsByName = new Map<string, unknown[]>();
  for (const name of names) {
    if (!ignore.includes(name) || roleNames.has(name)) cellsByName.set(name, getCells(rows, name));
  }
  const warnings: Warning[] = [];
  const typedColumns = typeRecordColumns(cellsByName, options, warnings);
  const columns = [...names].map(
    (name) => typedColumns.get(name) ?? createIgnoredColumn(name, getCells(rows, name)),
  );
  const table = { rowCount: rows.length, columns };
  const findColumn = columnFinder(table);
  for (const name of [...keep, ...numeric]) findColumn(name);

  const optionalColumns = columns.filter(
    ({ name }) => typedColumns.has(name) && !roleNames.has(name),
  );
  const keptNames = new Set([...keep, ...categorical, ...calendar]);
  // Records have no first column, so a field that counts 0, 1, 2, … is not taken for a row index.
  const unusableNames = unfitColumns(optionalColumns, undefined, keptNames, warnings);
  const hasTimeFeature = time !== undefined && !ignore.includes(time);
  if (unusableNames.size > 0 && unusableNames.size === optionalColumns.length && !hasTimeFeature) {
    findColumn(target);
    const reason = wordingOf(warnings.at(-1));
    throw new InputError("invalid-shape", {
      en: en`No column is left to predict ${column(target)} from. ${reason}`,
      ja: ja`${column(target)} の予測に使える列が残っていません。${reason}`,
    });
  }
  const roles = { target, task, weights, groups, time, categorical, calendar, keep };
  const dataset = fromTable(table, {
    ...roles,
    ignore: [...ignore, ...unusableNames],
    onWarning: (warning) => warnings.push(warning),
  });
  for (const warning of warnings) onWarning?.(warning);
  return dataset;
}

function getCells(rows: readonly object[], name: string): unknown[] {
  return rows.map((row) => (Object.hasOwn(row, name) ? Reflect.get(row, name) : null));
}

/** An ignored field may hold anything. Only its text and integers, which may identify people, are read. */
function createIgnoredColumn(name: string, cells: readonly unknown[]): Column {
  const identifiers = cells.map((cell) =>
    typeof cell === "string" || Number.isSafeInteger(cell) ? cell : null,
  );
  return inferColumn(name, identifiers, true);
}
