import { indices } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { type Outcomes, residual } from "@bagwood/core/internal/scores";
import { roundingSlack } from "./tails.ts";

/** Enough for levels in steps of 0.1%, and few enough to say little about any one row. */
const mostQuantiles = 999;

/** Of m quantiles, number j (from 1) is the margin for the level j / (m + 1). */
export function residualQuantiles({ targets, outputs, weights }: Outcomes): number[] {
  const n = targets.length;
  const residuals = targets.map((y, row) => Math.abs(residual(outputs[row]!, y)));
  const count = Math.min(n, mostQuantiles);
  const ranks = Array.from({ length: count }, (_, j) => ((j + 1) * (n + 1)) / (count + 1));
  if (!weights) {
    residuals.sort();
    return ranks.map((rank) => residuals[Math.ceil(rank) - 1]!);
  }
  // A row takes up as many ranks as its weight is a multiple of the mean weight.
  const order = indices(residuals.length).sort((a, b) => residuals[a]! - residuals[b]!);
  const ranksPerWeight = n / sum(weights);
  let [taken, reached] = [0, 0];
  return ranks.map((rank) => {
    while (taken < n && reached < rank - roundingSlack) {
      reached += weights[order[taken++]!]! * ranksPerWeight;
    }
    return residuals[order[taken - 1]!]!;
  });
}
