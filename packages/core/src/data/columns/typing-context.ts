import type { Warning } from "../../messages/errors.ts";
import { type Rules, rule } from "../../options/options.ts";
import type { Clock } from "../cells/clock-text.ts";
import type { DateOrder } from "../cells/date-text.ts";
import type { Markers } from "../cells/markers.ts";
import type { DecimalMark } from "../cells/number-text.ts";

/** How to interpret cells of text, in a file or in records. */
export interface CellOptions {
  /** More markers of a missing value. A number matches however it is written. Models keep them. */
  readonly missing?: readonly (string | number)[];
  /** Usual markers of a missing value, such as `"NA"`, that are categories here. */
  readonly notMissing?: readonly string[];
  /** The decimal mark, which settles whether `1,234` is about one or about a thousand. */
  readonly decimal?: DecimalMark;
  /** The order of day, month and year, which settles `03/04/2024`. */
  readonly dateOrder?: DateOrder;
  /** The earliest year that two digits can stand for. @defaultValue found from the years */
  readonly firstYear?: number;
  /** What the two parts of `2:05` are. @defaultValue found from the column's other cells */
  readonly clock?: Clock;
  /** Whether 12% without its sign is 0.12 or 12. A table is then read on that scale. */
  readonly percent?: "fraction" | "whole";
  /** Columns to read as numbers or dates, though they look like codes. */
  readonly numeric?: readonly string[];
}

export const cellRules: Rules<CellOptions> = {
  missing: rule.listOf(rule.either(rule.text, rule.number)),
  notMissing: rule.listOf(rule.text),
  decimal: rule.oneOf(".", ","),
  dateOrder: rule.oneOf("dmy", "mdy", "ymd"),
  firstYear: rule.integer(1000, 9900),
  clock: rule.oneOf("h:mm", "m:ss"),
  percent: rule.oneOf("fraction", "whole"),
  numeric: rule.listOf(rule.text),
};

/** The state that the steps of column type inference share. */
export interface TypingContext {
  readonly options: CellOptions;
  readonly markers: Markers;
  readonly warnings: Warning[];
}
