import type { Learner, LearnerDefinition } from "@bagwood/core";
import { rowLearner } from "@bagwood/core/internal/learners";
import { mean, sum } from "@bagwood/core/internal/math";
import { distancesTo } from "./distances.ts";
import { neighborRules } from "./options.ts";

/** Options of {@link nearestNeighbors}. */
export interface NeighborOptions {
  /** How many rows to average, k. With fewer training rows, all are used. @defaultValue 5 */
  readonly nNeighbors?: number;
  /** Scales numeric features to variance 1, so that their units do not matter. @defaultValue true */
  readonly standardize?: boolean;
}

const definition: LearnerDefinition<Required<NeighborOptions>> = {
  name: "neighbors",
  options: { nNeighbors: 5, standardize: true },
  fit(x, y, { task, classes, features, weights, options }) {
    const measure = distancesTo({ x, weights, features }, options.standardize);
    const k = Math.min(options.nNeighbors, x.length);
    return (row) => {
      const { rows, shares } = findNearest(measure(row), k);
      const votes = rows.map((neighbor, i) => shares[i]! * (weights?.[neighbor] ?? 1));
      const targets = rows.map((neighbor) => y[neighbor]!);
      if (task === "regression") return mean(targets, votes);
      const tally = new Float64Array(classes.length);
      for (const [i, target] of targets.entries()) tally[target]! += votes[i]!;
      const total = sum(tally);
      return tally.map((count) => count / total);
    };
  },
};

/**
 * Predicts the mean target, or the share of each class, among the k nearest training rows. Rows
 * tied for the last place share it, so their order does not matter. Weights weigh the votes.
 *
 * Distance is Euclidean. Differing categories add 2 to its square, as two standardised numbers do
 * on average. A missing number stands at its column's mean, and differs by 2 from a present one.
 *
 * @example
 * ```ts
 * import { nearestNeighbors } from "@bagwood/baselines";
 * import { fromMatrix } from "@bagwood/core";
 *
 * const data = fromMatrix([[1], [2], [8], [9]], ["low", "low", "high", "high"]);
 * const model = await nearestNeighbors({ nNeighbors: 3 }).fit(data);
 * model.predict([[3], [7]]); // ["low", "high"]
 * ```
 */
export function nearestNeighbors(options: NeighborOptions = {}): Learner {
  return rowLearner("neighbors", definition, neighborRules, options);
}

/** The rows within the k-th smallest distance, and how much of a place each holds. */
function findNearest(distances: Float64Array, k: number): { rows: number[]; shares: number[] } {
  const smallest = new Float64Array(k).fill(Infinity);
  for (let row = 0; row < distances.length; row++) {
    const distance = distances[row]!;
    let place = k - 1;
    if (distance >= smallest[place]!) continue;
    for (; place > 0 && smallest[place - 1]! > distance; place--)
      smallest[place] = smallest[place - 1]!;
    smallest[place] = distance;
  }
  const radius = smallest[k - 1]!;
  const rows: number[] = [];
  for (let row = 0; row < distances.length; row++) if (distances[row]! <= radius) rows.push(row);
  const nearer = smallest.indexOf(radius);
  const tiedShare = (k - nearer) / (rows.length - nearer);
  return { rows, shares: rows.map((row) => (distances[row]! < radius ? 1 : tiedShare)) };
}
