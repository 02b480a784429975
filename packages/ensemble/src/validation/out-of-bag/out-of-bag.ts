import type { Dataset, Label, LeftOut } from "@bagwood/core";
import { gather, indices, outputWidth } from "@bagwood/core/internal/data";
import { mean } from "@bagwood/core/internal/math";
import { picturesOf } from "@bagwood/core/internal/scores";
import { residualQuantiles } from "../../analysis/conformal/residual-quantiles.ts";
import { applyPriors, type Combination } from "../../model/combine.ts";
import type { OutOfBag } from "../../model/ensemble-model.ts";
import { getDominantRowWarnings } from "../dominant-rows-warning.ts";
import { outcomesOf, scoreLeftOut } from "../score-left-out.ts";
import { compareWithLastValue } from "../time-series/last-value-comparison.ts";
import { gapWarnings, nothingLeftOut } from "./gaps.ts";
import type { Convergence, OutOfBagTally } from "./out-of-bag-tally.ts";
import type { PairTally } from "./pair-tally.ts";

/** What is gathered of an ensemble's members as they come. */
interface Tallied {
  readonly tally: OutOfBagTally;
  readonly combination: Combination;
  readonly pairs?: PairTally | null;
}

/** Predicts each training row by the members that left it out. */
export function leftOutOfBag(data: Dataset, { tally, combination, pairs }: Tallied): LeftOut {
  const width = outputWidth(data);
  const means = tally.means(indices(data.rowCount));
  const aucBias = pairs?.aucBias((row, code) => means[row * width + code]!);
  const { priors, threshold } = combination;
  const outputs = applyPriors(means, priors);
  return { method: "out-of-bag", rows: tally.rows(), outputs, threshold, aucBias };
}

/** Scores the training rows, each by the members that left it out. */
export function summarise<Y extends Label>(
  data: Dataset<unknown, Y>,
  tally: OutOfBagTally,
  leftOut: LeftOut,
): OutOfBag<Y> {
  const { method: _, ...summary } = summariseLeftOut(data, leftOut);
  return {
    ...summary,
    curve: tally.curve,
    convergence: convergence(tally, data),
    warnings: [...summary.warnings, ...(summary.scores ? gapWarnings(tally, data) : [])],
  };
}

/** The same for rows that were left out in any way. */
export function summariseLeftOut<Y extends Label>(
  data: Dataset<unknown, Y>,
  leftOut: LeftOut,
): OutOfBag<Y> {
  const { task, classes } = data;
  const { method, rows } = leftOut;
  const outcomes = outcomesOf(data, leftOut, rows);
  const { outputs, chosen } = outcomes;
  const { scores, warnings } =
    rows.length > 0 ? scoreLeftOut(data, leftOut) : { scores: null, warnings: [nothingLeftOut] };

  const predictions = new Array<Y | null>(data.rowCount).fill(null);
  for (let i = 0; i < rows.length; i++) {
    predictions[rows[i]!] = task === "regression" ? (outputs[i] as Y) : classes[chosen[i]!]!;
  }
  if (task === "regression") {
    const values = Float64Array.from(predictions, (prediction) => Number(prediction ?? NaN));
    warnings.push(...getDominantRowWarnings(data, values));
  }
  const comparison = method === "forward" && scores && compareWithLastValue(data, leftOut);
  if (comparison) warnings.push(...comparison.warnings);
  return {
    method,
    ...(comparison && { lastValue: comparison.lastValue }),
    error: scores?.error ?? NaN,
    rowCount: rows.length,
    predictions,
    ...(classes.length === 2 && { probabilities: secondClass(leftOut.outputs) }),
    scores,
    ...(scores && { pictures: picturesOf(data, outcomes) }),
    curve: [],
    convergence: null,
    residualQuantiles: task === "regression" ? residualQuantiles(outcomes) : [],
    warnings,
  };
}

function secondClass(outputs: Float64Array): (number | null)[] {
  return Array.from({ length: outputs.length / 2 }, (_, row) =>
    Number.isNaN(outputs[2 * row + 1]) ? null : outputs[2 * row + 1]!,
  );
}

/** `null` until some row has been left out twice. */
export function convergence(tally: OutOfBagTally, data: Dataset): Convergence | null {
  const { rows, limits, spreads } = tally.convergenceByRow();
  if (rows.length === 0) return null;
  const weights = data.weights && gather(data.weights, rows);
  return { limit: mean(limits, weights), spread: mean(spreads, weights) };
}
