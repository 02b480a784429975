import { type Inputs, outputWidth, type Schema, schemaOf } from "../data/dataset.ts";
import { encodeInputs, type ModelInput, type PredictOptions } from "../data/input/encode-inputs.ts";
import type { Label } from "../data/table.ts";
import { InputError } from "../messages/errors.ts";
import { show } from "../messages/show.ts";
import { checkOptions, type Rules, rule } from "../options/options.ts";
import { byChunks, checkReturned } from "./chunks.ts";
import type { RowFingerprint } from "./row-fingerprint.ts";

/** A fitted function on encoded rows: what ensembles and decompositions work with. */
export interface Predictor {
  /** Row after row, one number (regression) or one probability per class. */
  outputs(inputs: Inputs): Float64Array;
  /** With two classes, the second is predicted when its probability is above this, or this is 0. */
  readonly threshold?: number;
  /**
   * Offered by a predictor that lives elsewhere, such as in another process. Studies then call it in
   * place of `outputs`, which may throw.
   */
  outputsAsync?(inputs: Inputs): Promise<Float64Array>;
  /** Frees what it holds elsewhere. A study calls it once it has finished with a fit. */
  dispose?(): void | Promise<void>;
}

/** What `fit` returns. There is no unfitted model. */
export interface Model<Row = unknown, Y extends Label = Label> extends Schema<Y>, Predictor {
  /** What `evaluate` recognizes a batch of training rows by. No cell can be read from it. */
  readonly fingerprint?: RowFingerprint;
  /**
   * Returns a number or a class for each row. Equally likely classes go to the first in `classes`.
   *
   * @throws {@link InputError} if a record lacks a feature, or holds a value of the wrong type.
   * Use `null` for a missing value.
   */
  predict(input: ModelInput<Row>, options?: PredictOptions): Y[];
  /** Returns, for each row, one probability per class, in the order of `classes`. */
  probabilities(input: ModelInput<Row>, options?: PredictOptions): number[][];
}

export const predictRules: Rules<PredictOptions> = { onWarning: rule.function };

/** Gives a predictor the methods that users call. */
export function createModel<Row, Y extends Label>(
  data: Schema<Y>,
  predictor: Predictor,
): Model<Row, Y> {
  const schema = schemaOf(data);
  const { task, target, features, classes } = schema;
  const { threshold } = predictor;
  return {
    ...schema,
    ...(threshold !== undefined && { threshold }),
    outputs: (inputs) => predictor.outputs(inputs),
    ...(predictor.outputsAsync && { outputsAsync: predictor.outputsAsync.bind(predictor) }),
    ...(predictor.dispose && { dispose: predictor.dispose.bind(predictor) }),
    predict(input, options = {}) {
      checkOptions("predict", options, predictRules);
      return byChunks(encodeInputs(features, input, options), outputWidth(schema), (chunk) =>
        labelOutputs(schema, predictor.outputs(chunk), threshold),
      );
    },
    probabilities(input, options = {}) {
      checkOptions("probabilities", options, predictRules);
      if (task === "regression") {
        throw new InputError(
          "invalid-option",
          `This model predicts ${show(target)} as a number, so it has no class probabilities. ` +
            'Use predict, or train with task: "classification".',
        );
      }
      const inputs = encodeInputs(features, input, options);
      checkReturned(inputs.rowCount, classes.length);
      return byChunks(inputs, classes.length, (chunk) =>
        splitRows(predictor.outputs(chunk), classes.length),
      );
    },
  };
}

/** Turns outputs into what `predict` returns: numbers, or the classes' own labels. */
function labelOutputs<Y extends Label>(
  { task, classes }: Schema<Y>,
  outputs: Float64Array,
  threshold?: number,
): Y[] {
  const width = task === "regression" ? 1 : classes.length;
  const labels = new Array<Y>(outputs.length / width);
  for (let row = 0; row < labels.length; row++) {
    labels[row] =
      task === "regression"
        ? (outputs[row] as Y)
        : classes[chooseClass(outputs, row * width, width, threshold)]!;
  }
  return labels;
}

/** Picks each row's class from its probabilities. A tie goes to the first. */
export function chooseClasses(
  probabilities: Float64Array,
  classCount: number,
  threshold?: number,
): Int32Array {
  const chosen = new Int32Array(probabilities.length / classCount);
  for (let row = 0; row < chosen.length; row++) {
    chosen[row] = chooseClass(probabilities, row * classCount, classCount, threshold);
  }
  return chosen;
}

/** The same for the one row whose probabilities begin at `start`. */
export function chooseClass(
  probabilities: Float64Array,
  start: number,
  classCount: number,
  threshold?: number,
): number {
  if (threshold !== undefined)
    return Number(isAboveThreshold(probabilities[start + 1]!, threshold));
  let best = 0;
  for (let k = 1; k < classCount; k++) {
    if (probabilities[start + k]! > probabilities[start + best]!) best = k;
  }
  return best;
}

/** Thresholds 0 and 1 are the constant rules, even for a probability of 0 or one rounded above 1. */
export function isAboveThreshold(probability: number, threshold: number): boolean {
  return threshold === 0 || (threshold < 1 && probability > threshold);
}

/** Cuts row-major values into one plain array per row. */
export function splitRows(values: Float64Array, width: number): number[][] {
  const rows: number[][] = [];
  for (let start = 0; start < values.length; start += width) {
    // Pushing would leave room for 16 more numbers in every row.
    const row = new Array<number>(width);
    for (let k = 0; k < width; k++) row[k] = values[start + k]!;
    rows.push(row);
  }
  return rows;
}
