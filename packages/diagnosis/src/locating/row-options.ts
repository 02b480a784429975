import type { Column } from "@bagwood/core";
import { described, type Rules, rule } from "@bagwood/core/internal/options";

/** What a diagnosis says of single rows, and of the rows that share a value. */
export interface RowOptions {
  /** Gives the error for each value of a column: a feature's name, or any column of a table. */
  readonly by?: string | Column;
  /** Also return `rows`: each row's left-out prediction, loss and doubt. @defaultValue false */
  readonly perRow?: boolean;
  /** What to call each row, such as its place in a file. @defaultValue the dataset's `rowNumbers`, or 1, 2, 3, … */
  readonly rowNumbers?: ArrayLike<number>;
}

const column = rule.matching(
  "a column of a table",
  (value) => Object(value).values instanceof Float64Array,
);

export const rowRules: Rules<RowOptions> = {
  by: described(rule.either(rule.text, column), {
    label: { en: "Error by column", ja: "誤差を集計する列" },
    help: "give the error for each value of this column, even an ignored one",
    placeholder: "COLUMN",
  }),
  perRow: rule.boolean,
  rowNumbers: rule.array,
};
