import { InputError, type Warning, wordingOf } from "../../messages/errors.ts";
import { phrase } from "../../messages/phrasebook.ts";
import { show } from "../../messages/show.ts";
import { rowNumber, suggestion } from "../../messages/suggest.ts";
import { column, en, ja, option } from "../../messages/wording.ts";
import { checkOptions, checkValue, type Rules, rule } from "../../options/options.ts";
import { type Dataset, type Task, toFeatureFields } from "../dataset.ts";
import { checkLimit, checkSize } from "../limits.ts";
import { screenPersonalColumns } from "../personal/screen-personal.ts";
import { asCategorical, type Column, cellAt, getFeature, type Table } from "../table.ts";
import { withTimes } from "../times.ts";
import { moderateWeights } from "../weights.ts";
import { withCalendar } from "../with-calendar.ts";

/** The part that each column plays. Any other is a feature, unless it identifies people. */
export interface ColumnRoles {
  /** The column to predict. */
  readonly target: string;
  /**
   * Text and booleans mean classification, and numbers regression. A target of only 0s and 1s
   * could be either, and needs this option.
   */
  readonly task?: Task;
  /** Columns to leave out of the features. One that identifies people still groups their rows. */
  readonly ignore?: readonly string[];
  /** Columns whose numbers are codes for categories, not amounts. */
  readonly categorical?: readonly string[];
  /** A column of row weights, each at least 0. */
  readonly weights?: string;
  /** A column that ties rows together, such as a patient's visits. Groups are never split. */
  readonly groups?: string;
  /**
   * A column of dates or numbers that orders the rows. Each row is then scored by earlier rows
   * alone. The column is a feature too, unless it is ignored.
   */
  readonly time?: string;
  /** Columns of dates whose weekday, month and hour become features too, where they come again. */
  readonly calendar?: readonly string[];
  /** Columns to use though they look like personal data, identifiers or free text. */
  readonly keep?: readonly string[];
}

export const roleRules: Rules<ColumnRoles> = {
  target: rule.text,
  task: rule.oneOf("regression", "classification"),
  ignore: rule.listOf(rule.text),
  categorical: rule.listOf(rule.text),
  weights: rule.text,
  groups: rule.text,
  time: rule.text,
  calendar: rule.listOf(rule.text),
  keep: rule.listOf(rule.text),
};

/** Options of {@link fromTable}. */
export interface TableOptions extends ColumnRoles {
  /** Called for each column that is left out. */
  readonly onWarning?: (warning: Warning) => void;
}

/**
 * Makes a dataset from a table, such as one from `@bagwood/read`. Columns that identify people are
 * left out. If their values repeat, and `groups` is not given, each person's rows become a group.
 *
 * @throws {@link InputError} for an unknown column, a missing target or an infinite value.
 */
export function fromTable(table: Table, roles: TableOptions): Dataset {
  checkOptions("fromTable", roles, { ...roleRules, onWarning: rule.function });
  checkValue("fromTable", "target", roles.target, rule.text);
  checkValue("fromTable", "table.columns", table?.columns, rule.listOf(rule.object));
  checkValue("fromTable", "table.rowCount", table.rowCount, rule.integer(0));
  const { rowCount } = table;
  if (rowCount === 0) {
    throw new InputError("too-few-rows", {
      en: "The table has no rows. Add at least one to learn from.",
      ja: "表に行がありません。学習に使う行を 1 行以上入れてください。",
    });
  }
  checkSize(rowCount, table.columns.length);

  const { target, task, ignore = [], categorical = [], weights, groups, time } = roles;
  const { keep = [], onWarning } = roles;
  const find = columnFinder(table);
  for (const name of [target, ...ignore, ...categorical, ...keep]) find(name);
  if (weights === target || groups === target) {
    throw new InputError("invalid-option", {
      en: en`${column(target)} is the target, so it cannot also give the weights or the groups.`,
      ja: ja`${column(target)} は目的変数なので、重みやグループには使えません。`,
    });
  }
  checkColumns(table, new Set(ignore.filter((name) => name !== time)));
  const coded = new Set(categorical);
  const typed = (column: Column): Column =>
    coded.has(column.name) ? asCategorical(finite(column)) : finite(column);
  const roleNames = new Set([target, weights, groups]);
  const ignoredNames = new Set(ignore);
  // Only an ignored column can have another length here.
  const candidates = table.columns.filter(
    ({ name, values }) => !roleNames.has(name) && values?.length === rowCount,
  );
  const screening = screenPersonalColumns(
    candidates.filter(({ name }) => name !== time),
    { keep: new Set(keep), ignore: ignoredNames, hasGroups: groups !== undefined },
  );
  const features = candidates
    .filter(({ name }) => !ignoredNames.has(name) && !screening.excludedNames.has(name))
    .map(typed)
    .map((feature) =>
      screening.keptNames.has(feature.name) ? { ...feature, personal: true } : feature,
    );
  if (features.length === 0) {
    const reason = screening.warnings.length > 0 && wordingOf(screening.warnings.at(-1));
    throw new InputError("invalid-shape", {
      en: en`No column is left to predict ${column(target)} from. ${reason || "Add one, or ignore fewer."}`,
      ja: ja`${column(target)} の予測に使える列が残っていません。${reason || "列を足すか、除外する列を減らしてください。"}`,
    });
  }

  const labelled = complete(typed(find(target)), "target");
  const data = {
    target,
    ...targetRecord(labelled),
    ...encodeTarget(labelled, task),
    ...toFeatureFields(features),
    rowCount,
    ...(table.rowNumbers && { rowNumbers: table.rowNumbers }),
    weights: weights === undefined ? null : encodeWeights(complete(find(weights), "weight")),
    groups:
      groups === undefined
        ? screening.groups
        : Int32Array.from(asCategorical(complete(find(groups), "group")).values),
  };
  for (const warning of screening.warnings) onWarning?.(warning);
  const dated = withCalendar(data, roles.calendar ?? []);
  return time === undefined ? dated : withTimes(dated, find(time));
}

function checkColumns({ rowCount, columns }: Table, ignored: ReadonlySet<string>): void {
  const seen = new Set<string>();
  for (const column of columns.filter(({ name }) => !ignored.has(name))) {
    const { name } = column;
    if (seen.has(name)) {
      throw new InputError("invalid-shape", {
        en: en`Two columns are called ${{ column: name }}. Rename one.`,
        ja: ja`${{ column: name }} という名前の列が 2 つあります。片方の名前を変えてください。`,
      });
    }
    seen.add(name);
    checkColumnLength(column, rowCount);
  }
}

/** Refuses a column that does not hold one value per row. */
export function checkColumnLength({ name, values, utcOffsets }: Column, rowCount: number): void {
  if (utcOffsets && utcOffsets.length !== values?.length) {
    throw new InputError(
      "invalid-shape",
      `Column ${show(name)} has ${values?.length} values but ${utcOffsets.length} utcOffsets. ` +
        "Select the same rows of both arrays.",
    );
  }
  if (values?.length === rowCount) return;
  throw new InputError(
    "invalid-shape",
    `The table has ${rowCount} rows, but column ${show(name)} has ${values?.length ?? "no"} ` +
      "values. Give one for each row, with NaN where it is missing.",
  );
}

/** Returns a function that finds the first column of a name, or says which was probably meant. */
export function columnFinder({ columns }: Table): (name: string) => Column {
  const byName = new Map(columns.toReversed().map((column) => [column.name, column]));
  return (name) => {
    const column = byName.get(name);
    if (column) return column;
    const names = columns.map((column) => column.name);
    throw new InputError("unknown-column", phrase("unknownColumn", name, suggestion(name, names)));
  };
}

/** Refuses ±Infinity, which no threshold or mean can hold. */
export function finite(column: Column): Column {
  const { name, values } = column;
  for (let row = 0; row < values.length; row++) {
    if (Math.abs(values[row]!) !== Infinity) continue;
    throw new InputError(
      "invalid-value",
      phrase("infiniteCell", name, show(values[row]), rowNumber(row)),
    );
  }
  return column;
}

const japaneseRoles = {
  target: "目的変数",
  weight: "重み",
  group: "グループ",
  time: "時刻",
  stratum: "層",
};

/** Refuses a missing value in a column whose role needs one in every row. */
export function complete(column: Column, role: keyof typeof japaneseRoles): Column {
  const row = column.values.findIndex(Number.isNaN);
  if (row === -1) return column;
  throw new InputError("invalid-value", {
    en: en`The ${role} ${{ column: column.name }} is missing in ${rowNumber(row)}. Fill it in or remove
      the row.`,
    ja: ja`${japaneseRoles[role]}の列 ${{ column: column.name }} が ${rowNumber(row)}で欠けています。
      値を入れるか、その行を除いてください。`,
  });
}

/** The classes already say all that there is to know of a target that no reader has described. */
function targetRecord(target: Column): Pick<Dataset, "targetColumn"> {
  const targetColumn = getFeature(target);
  const isPlain = Object.keys(targetColumn).every((key) =>
    ["name", "type", "levels"].includes(key),
  );
  return isPlain ? {} : { targetColumn };
}

function encodeTarget(
  column: Column,
  task: Task = inferTask(column),
): Pick<Dataset, "task" | "targets" | "classes"> {
  if (task === "classification") {
    const { levels, values } = asCategorical(column);
    checkLimit("classes", levels.length);
    return { task, targets: values, classes: levels };
  }
  if (column.type === "numeric") return { task, targets: column.values, classes: [] };
  const example = show(cellAt(column, 0));
  throw new InputError("invalid-value", {
    en: en`Regression needs numbers, but the target ${{ column: column.name }} holds categories such as
      ${example}. Choose classification, or another target.`,
    ja: ja`回帰には数値が必要ですが、目的変数 ${{ column: column.name }} には ${example} などのカテゴリが
      入っています。分類を選ぶか、別の目的変数を選んでください。`,
  });
}

function inferTask({ name, type, values }: Column): Task {
  if (type === "categorical") return "classification";
  if (values.some((value) => value !== 0 && value !== 1)) return "regression";
  const [classes, amounts] = [option("task", "classification"), option("task", "regression")];
  throw new InputError("invalid-option", {
    en: en`The target ${column(name)} holds only 0s and 1s, which could be classes or amounts. Pass
      ${classes} or ${amounts}.`,
    ja: ja`目的変数 ${column(name)} は 0 と 1 だけなので、クラスとも量とも読めます。
      ${classes} か ${amounts} を指定してください。`,
  });
}

function encodeWeights(column: Column): Float64Array {
  const { name, type, values } = finite(column);
  const row = type === "numeric" ? values.findIndex((weight) => weight < 0) : 0;
  if (row !== -1) {
    const cell = show(cellAt(column, row));
    throw new InputError("invalid-value", {
      en: en`Weights must be numbers of at least 0, but ${{ column: name }} holds ${cell} in
        ${rowNumber(row)}.`,
      ja: ja`重みは 0 以上の数値にしてください。${{ column: name }} の ${rowNumber(row)}は ${cell} です。`,
    });
  }
  if (values.some((weight) => weight > 0)) return moderateWeights(values);
  throw new InputError("invalid-value", {
    en: en`Every weight in ${{ column: name }} is 0, which leaves no rows. Give some a positive weight.`,
    ja: ja`${{ column: name }} の重みがすべて 0 で、使える行がありません。正の重みを付けてください。`,
  });
}
