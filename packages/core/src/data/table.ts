/** A category or a class, as the user wrote it. */
export type Label = string | number | boolean;

/** How a file wrote a column's numbers or dates, wherever a cell alone would not tell. */
export interface Notation {
  /** The decimal mark, which says what `2.500` is. */
  readonly decimal?: "." | ",";
  /** Whether 12% is held as 0.12 or as 12, if the user said. Otherwise it is 12. */
  readonly percent?: "fraction" | "whole";
  /** The earliest year that two digits stand for. */
  readonly firstYear?: number;
  /** What the two parts of `2:05` are. */
  readonly clock?: "h:mm" | "m:ss";
}

/** What can be read from a date. */
export type CalendarPart = "weekday" | "month" | "hour";

interface Derivable {
  /** Set on a column that identifies people and was kept. Messages do not quote its values. */
  readonly personal?: boolean;
  /** Set on a part of another feature's dates. A model derives it, and new rows do not give it. */
  readonly calendar?: {
    /** The name of the column of dates. */
    readonly of: string;
    /** Which part of the date it holds. */
    readonly part: CalendarPart;
  };
}

/** A column of numbers. */
export interface NumericFeature extends Derivable {
  /** The column's name. */
  readonly name: string;
  /** Tells it from a column of categories. */
  readonly type: "numeric";
  /**
   * Present if the numbers are milliseconds: since midnight for `"time"`, a length for
   * `"duration"`, and otherwise since 1970 UTC, with the order in which the dates were written.
   */
  readonly dateFormat?: string;
  /**
   * Present on dates that have calendar features. Their numbers are then local time: milliseconds
   * since 1970 UTC plus each timestamp's UTC offset.
   */
  readonly localTime?: {
    /** The UTC offset of every training row, in milliseconds, or `null` if the offsets varied. */
    readonly utcOffset: number | null;
  };
  /** The unit that was written beside the numbers, such as `"%"`, to compare later files with. */
  readonly unit?: string;
  /** Present if the column came from a file. A later file is converted to it, or refused. */
  readonly notation?: Notation;
  /** The markers, such as -999, that were declared to mean missing. They do in later rows too. */
  readonly missing?: readonly (string | number)[];
}

/** A column of categories, stored as codes: indices into `levels`. */
export interface CategoricalFeature extends Derivable {
  /** The column's name. */
  readonly name: string;
  /** Tells it from a column of numbers. */
  readonly type: "categorical";
  /** The categories, in the order of their codes. */
  readonly levels: readonly Label[];
  /** The markers that were declared to mean missing. They do in later rows too. */
  readonly missing?: readonly (string | number)[];
}

/** A column's name and type, without its values. */
export type Feature = NumericFeature | CategoricalFeature;

/** A feature with one number or code per row. NaN is missing. */
export type Column = Feature & {
  /** The number, or the index into `levels`, of each row. */
  readonly values: Float64Array;
  /** Each timestamp's UTC offset as written, in milliseconds. Absent if all are 0. */
  readonly utcOffsets?: Float64Array;
};

/** Named columns of equal length, with no target chosen yet. */
export interface Table {
  /** The number of rows. */
  readonly rowCount: number;
  /** Each column's name, type and values. */
  readonly columns: readonly Column[];
  /** The number by which messages name each row. By default 1, 2, 3, … */
  readonly rowNumbers?: Float64Array;
}

/** Whether a user's cell stands for a missing value. */
export function isMissing(cell: unknown): boolean {
  return cell === null || cell === undefined || Number.isNaN(cell);
}

/** Orders numbers by value and text by code unit, never by locale. */
export function compareLabels(a: Label, b: Label): number {
  if (typeof a !== typeof b) return typeof a < typeof b ? -1 : 1;
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Builds a categorical column, with sorted levels, from each row's label (`null` if missing). */
export function categoricalColumn(
  name: string,
  rowCount: number,
  labelAt: (row: number) => Label | null,
): Column & CategoricalFeature {
  const seen = new Set<Label | null>();
  for (let row = 0; row < rowCount; row++) seen.add(labelAt(row));
  const levels = [...seen].filter((label) => label !== null).sort(compareLabels);
  const codes = new Map<Label | null, number>(levels.map((level, code) => [level, code]));
  const values = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) values[row] = codes.get(labelAt(row)) ?? NaN;
  return { name, type: "categorical", levels, values };
}

/** One cell's number or label, or `null` if it is missing. */
export function cellAt(column: Column, row: number): Label | null {
  const value = column.values[row]!;
  if (Number.isNaN(value)) return null;
  return column.type === "categorical" ? column.levels[value]! : value;
}

/** Treats any column as categories. The levels are sorted, and each occurs. */
export function asCategorical(column: Column): Column & CategoricalFeature {
  const { name, values, missing } = column;
  const categories = categoricalColumn(name, values.length, (row) => cellAt(column, row));
  return missing ? { ...categories, missing } : categories;
}

/** Copies the values at `rows`, in that order. */
export function gather(values: ArrayLike<number>, rows: ArrayLike<number>): Float64Array {
  const gathered = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) gathered[i] = values[rows[i]!]!;
  return gathered;
}

/** Returns the column's name and type, without its per-row arrays. */
export function getFeature({ values, utcOffsets, ...feature }: Column): Feature {
  return feature;
}

/** Applies one row selection to every per-row array of a column. */
export function selectColumnRows(
  column: Column,
  select: (values: Float64Array) => Float64Array,
): Column {
  const { values, utcOffsets } = column;
  return {
    ...column,
    values: select(values),
    ...(utcOffsets && { utcOffsets: select(utcOffsets) }),
  };
}

/** Returns 0, 1, …, count − 1. */
export function indices(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let i = 0; i < count; i++) all[i] = i;
  return all;
}
