import type { Dataset, Inputs } from "../data/dataset.ts";
import type { Checkpoint, RunOptions } from "../options/run-options.ts";
import type { Predictor } from "./model.ts";

/** What one fit needs besides its rows. */
export interface FitContext {
  /** The seed path that all of this fit's randomness comes from. */
  readonly path: string;
  /** Awaited between the steps of a long fit. */
  readonly checkpoint: Checkpoint;
}

/** The context of a fit that may hand out jobs of its own. */
export interface RunContext extends FitContext, Omit<RunOptions, "seed"> {}

/**
 * An ensemble taken apart. The ensemble of size B predicts
 * `combine((member(0) + … + member(B − 1)) / B)`, added in that order.
 */
export interface Members {
  /** Fits one member. Its outputs are what it adds to the mean: under majority voting, its vote. */
  member(index: number): Predictor | Promise<Predictor>;
  /** Turns the mean of the members' outputs into the ensemble's. */
  combine(mean: Float64Array): Float64Array;
  /** See {@link Predictor.threshold}. */
  readonly threshold?: number;
}

/** A learner that grows in steps, so that one long fit holds all the shorter ones. */
export interface Stages {
  /** The option that counts the steps. */
  readonly option: string;
  /** For each count, which ascend, what the learner would give with its option set to that. */
  fit(data: Dataset, counts: readonly number[], context: FitContext): Promise<Predictor[]>;
}

/** The training rows, each predicted by fits that never saw it. */
export interface LeftOut {
  /** `"forward"` means that each row is predicted from earlier rows alone. */
  readonly method: "out-of-bag" | "folds" | "forward";
  /** The rows that have a prediction, ascending. */
  readonly rows: Int32Array;
  /** As {@link Predictor.outputs} gives them for the whole dataset, but NaN in any other row. */
  readonly outputs: Float64Array;
  /** The rows that each fit predicted, where a row has only one. */
  readonly folds?: readonly Int32Array[];
  /** By how much the AUC of `outputs` was found to fall short of one model's. */
  readonly aucBias?: number;
  /** See {@link Predictor.threshold}. */
  readonly threshold?: number;
}

/** A fit to all the rows, and how well such fits predict rows that they have not seen. */
export interface LeftOutFit {
  /** The fit to all the rows. */
  readonly predictor: Predictor;
  /** The rows' predictions, each by fits that did not see it. */
  readonly leftOut: LeftOut;
  /** What the learner settled on by itself, such as a penalty or a number of rounds. */
  readonly chosen?: Readonly<Record<string, number>>;
  /** What `leftOut.outputs` would have been, from the same fits, had the rows held these values. */
  replay?(columns: Inputs["columns"]): Promise<Float64Array>;
}

/** What a learner can do besides fit. Studies ask these, and never what kind of learner it is. */
export interface Abilities {
  /**
   * Set if what it fits is plain data, which can come back from a worker and be saved: one tree, or
   * a sum of trees and linear terms.
   */
  readonly fitsAs?: "tree" | "sum";
  /** Set if `with` takes other names besides `optionNames`, as a Python function with `**options` does. */
  readonly takesAnyOption?: boolean;
  /** Offered by ensembles: the members that a fit with this context would have, without end. */
  members?(data: Dataset, context: FitContext): Members;
  /** Offered by learners that grow in steps, so that one fit gives the model at every step. */
  readonly stages?: Stages;
  /**
   * Offered by learners that leave rows out as they fit, and so score themselves at no extra cost.
   * The predictor is the one that `prepare(data)(null, context)` gives.
   */
  leaveOut?(data: Dataset, context: RunContext): Promise<LeftOutFit>;
}
