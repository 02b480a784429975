import type {
  ClassificationScores,
  Estimate,
  LeftOut,
  Pictures,
  Task,
  Wording,
} from "@bagwood/core";
import type { LossName } from "@bagwood/decomposition";
import type { Importance } from "@bagwood/ensemble";
import type {
  Baseline,
  DataSummary,
  LearningPoint,
  ModelSummary,
  OutOfBagCurve,
  Parts,
  Performance,
  TimeSummary,
} from "./facts.ts";
import type { DataWarning } from "./findings/list.ts";
import type { Whereabouts } from "./locating/results.ts";
import type { Action, NoiseBound, Recommendation, Remedy, Trial } from "./remedy.ts";

/**
 * What `diagnose` returns. It is plain data that survives JSON unchanged, and every sentence in it
 * stands beside the facts it was written from. Unless a field says otherwise, an error is in `loss`.
 */
export interface Diagnosis extends Performance, Whereabouts {
  /** Whether the target is a number or a class. */
  readonly task: Task;
  /** How predictions are scored, which gives every error its units. */
  readonly loss: LossName;
  /** The conclusion, and the facts that it rests on. */
  readonly verdict: Verdict;
  /**
   * Every action that applies: those that help first, more data last among them, and otherwise the
   * lowest error first. With fewer than ten rows (or groups) there are none.
   */
  readonly remedies: readonly Remedy[];
  /** The model to use, for `applyRemedy` to make. */
  readonly recommended: Recommendation;
  /** `null` if the verdict overrides the remedies, or the errors are too heavy-tailed for a bound. */
  readonly noiseBound: NoiseBound | null;
  /** What the table holds. */
  readonly data: DataSummary;
  /** What may change the conclusion, the gravest first. */
  readonly warnings: readonly DataWarning[];
  /** The model that was diagnosed. */
  readonly model: ModelSummary;
  /** How rows were kept from the fits that predict them. `"forward"` is by time. */
  readonly scoredBy: LeftOut["method"] | "given";
  /** The rows that errors are means over: all that were left out or, with `time`, the later ones. */
  readonly scoredRowCount: number;
  /** The confusion matrix and each class's precision and recall. `null` for regression. */
  readonly classScores: Pick<ClassificationScores, "confusion" | "byClass"> | null;
  /** The predictions for the scored rows against the truth, to draw. */
  readonly pictures?: Pictures;
  /** A constant, one tree, bagging and, with `time`, the last value, on the model's own rows. Given predictions get the first. */
  readonly baselines: readonly Baseline[];
  /** `null` with fewer than ten rows (or groups). */
  readonly parts: Parts | null;
  /** By rising size: a quarter, half and all of the rows, and the forecast for twice as many. */
  readonly learningCurve: readonly LearningPoint[];
  /** How the error falls as trees are added. */
  readonly outOfBagCurve: OutOfBagCurve;
  /** Every setting that was tried, by action. Each is to be read against the model's `error`. */
  readonly trials: readonly Trial[];
  /** The rise in left-out squared error (or Brier score) when a feature is shuffled. */
  readonly importances: readonly Importance[];
  /** `null` without the `time` option. */
  readonly time: TimeSummary | null;
}

/** The conclusion. The first four codes override the remedies, so that none of them `helps`. */
export type Verdict = VerdictFacts & {
  /** A few plain sentences. */
  readonly text: string;
  /** The same in each language, in parts. */
  readonly wording: Wording;
};

/** What a verdict's text says, apart from the errors that the diagnosis itself holds. */
export type VerdictFacts =
  /** These columns each give the target away. */
  | { readonly code: "leak"; readonly columns: readonly string[] }
  /** There are `count` rows (or groups), and a conclusion needs `needed`. */
  | { readonly code: "too-few-rows"; readonly count: number; readonly needed: number }
  /** These rows, numbered as in the `outliers` warning, cause most of the error. */
  | { readonly code: "outliers"; readonly rows: readonly number[] }
  /** No setting clearly beats a constant or ranks the targets. `gain` is the constant's error minus the best one's. */
  | { readonly code: "no-signal"; readonly gain: Estimate }
  /** With `time`, no model clearly beats the last value. `gain` is its error minus the best one's. */
  | { readonly code: "no-gain-over-last-value"; readonly gain: Estimate }
  /** `action` is that of the first remedy. */
  | { readonly code: "improvable"; readonly action: Action }
  /** `drift` is a fifth or more of the error on later rows, and no remedy gains half as much. */
  | { readonly code: "drift"; readonly drift: Estimate }
  /** No remedy clearly helps. `unproven` is one that seems to gain 5% or more, but may be luck. */
  | { readonly code: "at-limit"; readonly unproven: Action | null }
  /** The same, but too little was tried, or the error is too uncertain, to say that the model is at its limit. */
  | { readonly code: "inconclusive"; readonly unproven: Action | null };
