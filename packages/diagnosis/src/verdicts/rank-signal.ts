import { gather } from "@bagwood/core/internal/data";
import { countBelow, mean } from "@bagwood/core/internal/math";
import type { Scoring } from "../inquiry/inquiry.ts";
import type { Assessment } from "../measuring/assessment.ts";
import { meanOfRows, scoredRows } from "../measuring/estimates.ts";

/**
 * The correlation must exceed this multiple of its 95% margin. Rows help to predict each other, which
 * can double the variance that independent rows would give; √2 more makes up for that.
 */
const minMarginCount = 1.5;

/**
 * Tests whether validation predictions rank the targets of a regression, which no heavy tail or
 * outlier can hide. The standard error is clustered by group or by block of time.
 *
 * @returns Spearman's correlation if it is significantly positive, and otherwise `null`.
 */
export function findRankSignal(scoring: Scoring, { outputs, losses }: Assessment): number | null {
  const { data, design } = scoring;
  if (data.task !== "regression") return null;
  const products = losses.map(() => NaN);
  // Ranked within each test period, so that a trend in the training mean is not taken for signal.
  const strata =
    design.method === "forward" ? design.folds.map(({ test }) => test) : [scoredRows(losses)];
  for (const stratum of strata) {
    const rows = stratum.filter((row) => !Number.isNaN(losses[row]! + outputs[row]!));
    const weights = data.weights && gather(data.weights, rows);
    const targetRanks = standardizeRanks(gather(data.targets, rows), weights);
    const outputRanks = standardizeRanks(gather(outputs, rows), weights);
    for (const [i, row] of rows.entries()) products[row] = targetRanks[i]! * outputRanks[i]!;
  }
  const { value, low, high } = meanOfRows(scoring, products, design.gainClusters);
  return value > (minMarginCount * (high - low)) / 2 ? value : null;
}

/** Midranks with weighted mean 0 and variance 1, or zeros if all `values` are equal. */
function standardizeRanks(values: Float64Array, weights: Float64Array | null): Float64Array {
  const ascending = values.toSorted();
  if (ascending[0] === ascending.at(-1)) return values.map(() => 0);
  const negated = values.map((value) => -value).sort();
  const ranks = values.map((value) => countBelow(ascending, value) - countBelow(negated, -value));
  const center = mean(ranks, weights);
  const squares = ranks.map((rank) => (rank - center) * (rank - center));
  const deviation = Math.sqrt(mean(squares, weights));
  return ranks.map((rank) => (rank - center) / deviation);
}
