import type { Column, Learner, RunOptions } from "@bagwood/core";
import { runRules } from "@bagwood/core/internal/execution";
import type { SpellOption } from "@bagwood/core/internal/messages";
import { described, type Rules, rule } from "@bagwood/core/internal/options";
import type { LossName } from "@bagwood/decomposition";
import { lossRules } from "@bagwood/decomposition/internal";
import type { ForestOptions } from "@bagwood/ensemble";
import { forestRules } from "@bagwood/ensemble/internal";
import type { Diagnosis } from "./diagnosis.ts";
import type { DiagnosedModel } from "./facts.ts";
import { type RowOptions, rowRules } from "./locating/row-options.ts";

/** How messages write an option: for the library, or as the flag of a command. */
export interface WordingOptions {
  /** Pass `asFlag` from `@bagwood/read` on a command line. @defaultValue as in `minSamplesLeaf: 20` */
  readonly spellOption?: SpellOption;
}

/** How predictions are scored. */
export interface ScoringOptions extends WordingOptions, RowOptions, RunOptions {
  /**
   * What to judge by. An error rate (`"zero-one"`) hides a rare class.
   * @defaultValue `"squared"` for numbers, `"brier"` for classes
   */
  readonly loss?: LossName;
  /**
   * Dates or numbers that say when each row happened: a feature's name, or a column of a table.
   * Every model is then scored only on rows later than those it was trained on.
   * @defaultValue the dataset's own times, if it has any
   */
  readonly time?: string | Column;
}

/** How far a diagnosis looks for remedies. */
export interface SearchOptions {
  /** Whether to measure Bagwood's other learners and their blend too. @defaultValue true */
  readonly otherLearners?: boolean;
  /** Options of the learner to try at other values, each by itself: `{ maxDepth: [2, 4, 8] }`. */
  readonly vary?: Readonly<Record<string, readonly unknown[]>>;
  /** The most times to fit the learner. What would take more is left out, with a warning. */
  readonly maxFits?: number;
  /** Hears, before anything is measured, the most times that the learner will be fitted. */
  readonly onPlan?: (plan: { readonly fitCount: number }) => void;
  /** Hears the diagnosis as it stands before the other learners, which take longest. */
  readonly onFindings?: (diagnosis: Diagnosis) => void;
}

/** Options of `diagnose`. Those of a forest define the model that is diagnosed. */
export interface DiagnoseOptions
  extends Omit<ForestOptions, "outOfBag" | "importance">,
    ScoringOptions,
    SearchOptions {
  /**
   * The model to diagnose: any learner, or a kind of forest by name. `"bagging"` bags trees that
   * see every feature at each split.
   * @defaultValue "forest"
   */
  readonly learner?: DiagnosedModel["learner"] | Learner;
}

const { outOfBag: _always, importance: _measuredApart, ...modelRules } = forestRules;

/** The options that define the model, and not its diagnosis. */
export function modelOptionsIn(options: DiagnoseOptions): object {
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => name in modelRules && value !== undefined),
  );
}

export const wordingRules: Rules<WordingOptions> = { spellOption: rule.function };

export const scoringRules: Rules<ScoringOptions> = {
  ...wordingRules,
  ...rowRules,
  ...runRules,
  loss: lossRules.loss,
  time: rule.matching(
    "a feature's name, or a column of a table",
    (value) => rule.text.accepts(value) || Object(value).values instanceof Float64Array,
  ),
};

export const searchRules: Rules<SearchOptions> = {
  otherLearners: described(rule.boolean, {
    label: { en: "Try other learners", ja: "ほかの学習器も試す" },
    help: "skip the other learners and their blend, which take most of the time",
    default: true,
  }),
  vary: rule.matching(
    "an object with a list of values for each option, such as { maxDepth: [2, 4] }",
    (value) =>
      rule.object.accepts(value) &&
      Object.values(Object(value)).every((values) => Array.isArray(values) && values.length > 0),
  ),
  maxFits: described(rule.integer(2), {
    label: { en: "Most fits", ja: "学習回数の上限" },
    help: "the most times to fit the learner; what would take more is left out",
    automatic: "no limit",
  }),
  onPlan: rule.function,
  onFindings: rule.function,
};

export const diagnoseRules: Rules<DiagnoseOptions> = {
  ...modelRules,
  ...scoringRules,
  ...searchRules,
  learner: rule.either(
    rule.oneOf("forest", "bagging", "extra-trees"),
    rule.matching("a learner, such as boosting()", (value) => "prepare" in Object(value)),
  ),
};
