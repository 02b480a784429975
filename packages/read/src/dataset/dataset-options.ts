import type { ColumnRoles, Task } from "@bagwood/core";
import { roleRules } from "@bagwood/core/internal/data";
import { described, type Rules, rule } from "@bagwood/core/internal/options";
import type { SpellOption } from "../spell-option.ts";

/** Options of {@link toDataset}. Every name forgives letter case and padding. */
export interface DatasetOptions extends Omit<ColumnRoles, "target" | "task"> {
  /** The column to predict. @defaultValue the last one that has values and no other part */
  readonly target?: string;
  /**
   * Whether to predict the target as a number or as a class.
   * @defaultValue classification for categories, grades and exactly two numbers, else regression
   */
  readonly task?: Task;
  /** A column of dates or numbers that orders the rows. It stays a feature, whatever it looks like. */
  readonly time?: string;
  /** How messages write an option. Pass {@link asFlag} on a command line. */
  readonly spellOption?: SpellOption;
}

export const datasetRules: Rules<DatasetOptions> = {
  target: described(roleRules.target, {
    label: { en: "Target", ja: "目的変数" },
    help: "the column to predict",
    automatic: "the last",
    placeholder: "COLUMN",
  }),
  task: described(roleRules.task, {
    label: { en: "Predict it as", ja: "予測の種類" },
    help: "how to treat the target",
    automatic: "classification for text or for exactly two numbers",
    placeholder: "TASK",
    choiceLabels: {
      regression: { en: "a number", ja: "回帰（数値）" },
      classification: { en: "classes", ja: "分類（クラス）" },
    },
  }),
  ignore: described(roleRules.ignore, {
    label: { en: "ignore", ja: "除外" },
    help: "columns to leave out, separated by commas",
    placeholder: "COLUMNS",
  }),
  categorical: described(roleRules.categorical, {
    label: { en: "categorical", ja: "カテゴリ" },
    help: "columns whose numbers are category codes",
    placeholder: "COLUMNS",
  }),
  weights: described(roleRules.weights, {
    label: { en: "weights", ja: "重み" },
    help: "how much each row counts",
    placeholder: "COLUMN",
  }),
  groups: described(roleRules.groups, {
    label: { en: "groups", ja: "グループ" },
    help: "rows that belong together, such as one patient's, and are resampled as a whole",
    placeholder: "COLUMN",
  }),
  time: described(rule.text, {
    label: { en: "time", ja: "時点" },
    help: "dates or numbers that order the rows: score on later rows only",
    placeholder: "COLUMN",
  }),
  calendar: described(roleRules.calendar, {
    label: { en: "calendar parts", ja: "暦の要素" },
    help: "columns of dates whose weekday, month and hour become features too",
    placeholder: "COLUMNS",
  }),
  keep: described(roleRules.keep, {
    label: { en: "keep", ja: "必ず使う" },
    help: "columns to use though they look like identifiers or personal data",
    placeholder: "COLUMNS",
  }),
  spellOption: rule.function,
};
