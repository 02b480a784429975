import { checkDataset, type Dataset } from "../data/dataset.ts";
import type { Label } from "../data/table.ts";
import { InputError } from "../messages/errors.ts";
import { show } from "../messages/show.ts";
import { checkOptions } from "../options/options.ts";
import { createCheckpoint, type RunOptions, runRules } from "../options/run-options.ts";
import type { Abilities, FitContext, RunContext } from "./abilities.ts";
import type { LearnerSpec } from "./learner-spec.ts";
import type { Model, Predictor } from "./model.ts";

/**
 * Fits on one resample of a prepared dataset: row i counts `counts[i]` times and is not weighted
 * again. Without counts, it fits on the dataset as it stands, weights included.
 */
export type Trainer = (
  counts: Uint32Array | null,
  context: FitContext,
) => Predictor | Promise<Predictor>;

/** A recipe for a model. Bagging, decomposition and sweeps know nothing else about an algorithm. */
export interface Learner extends Abilities {
  /** What results and messages call it. */
  readonly name: string;
  /** The recipe as plain data, which can be sent to a worker or saved. */
  readonly spec: LearnerSpec;
  /** Every option that `with` takes, including those of an ensemble's members. */
  readonly optionNames: readonly string[];
  /** Returns the same recipe with some options changed. */
  with(options: object): Learner;
  /** Learns a model from the data. */
  fit<Row, Y extends Label>(data: Dataset<Row, Y>, options?: RunOptions): Promise<Model<Row, Y>>;
  /** Does the work that all resamples of `data` share. The fits that follow run on this thread. */
  prepare(data: Dataset): Trainer;
}

/** Refuses anything but a learner, such as the function that would make one. */
export function checkLearner(caller: string, learner: Learner): void {
  if (typeof learner?.prepare === "function") return;
  throw new InputError(
    "invalid-option",
    `${caller} needs a learner, such as decisionTree() or defineLearner({ name, fit }); ` +
      `got ${show(learner)}.`,
  );
}

/** Checks the arguments of a `fit`, and returns the context that it runs in. */
export function beginFit(data: Dataset, options: RunOptions): RunContext {
  checkDataset("fit", data);
  if (data.rowCount === 0 || data.weights?.every((weight) => weight === 0)) {
    throw new InputError("too-few-rows", {
      en: "There are no rows to learn from. Select at least one whose weight is not 0.",
      ja: "学習に使える行がありません。重みが 0 でない行を 1 行以上選んでください。",
    });
  }
  checkOptions("fit", options, runRules);
  options.signal?.throwIfAborted();
  const { seed = 0, ...run } = options;
  return { ...run, path: String(seed), checkpoint: createCheckpoint(options.signal) };
}
