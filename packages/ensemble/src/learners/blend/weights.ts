import type { Dataset } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";

/**
 * For each pair of members, the weighted sum of the products of their errors. With weights w that
 * add up to 1, the blend's squared error (for classes, its Brier score) is wᵀ · products · w.
 */
export type ErrorProducts = readonly Float64Array[];

/** Adds up the products over these rows, which every member must have predicted. */
export function errorProducts(
  data: Dataset,
  outputs: readonly Float64Array[],
  rows: Int32Array,
): ErrorProducts {
  const width = outputWidth(data);
  const products = outputs.map(() => new Float64Array(outputs.length));
  const errors = new Float64Array(outputs.length);
  for (const row of rows) {
    const weight = data.weights?.[row] ?? 1;
    for (let k = 0; k < width; k++) {
      const truth = data.task === "regression" ? data.targets[row]! : +(data.targets[row] === k);
      for (let a = 0; a < errors.length; a++) errors[a] = outputs[a]![row * width + k]! - truth;
      for (let a = 0; a < errors.length; a++) {
        for (let b = 0; b < errors.length; b++)
          products[a]![b]! += weight * errors[a]! * errors[b]!;
      }
    }
  }
  return products;
}

/** The weights that suit these sets of rows together. With none, all members count alike. */
export function chooseWeights(sets: readonly ErrorProducts[], count: number): number[] {
  const products = Array.from({ length: count }, (_, a) =>
    Float64Array.from({ length: count }, (_, b) =>
      sets.reduce((total, set) => total + set[a]![b]!, 0),
    ),
  );
  return pruneSmallWeights(products, leastOnSimplex(products));
}

/** Guards against a cycle in rounding. Members with nearly collinear errors take thousands. */
const maxSweeps = 100_000;
/** A sweep that lowers the error by less than this fraction is the last. */
const tolerance = 1e-20;

/** Minimizes wᵀ · products · w over weights of at least 0 that add up to 1, by pairwise updates. */
export function leastOnSimplex(products: ErrorProducts): number[] {
  const weights = products.map(() => 1 / products.length);
  for (let sweep = 0; sweep < maxSweeps; sweep++) {
    let gain = 0;
    for (const [a, ofA] of products.entries()) {
      for (const [b, ofB] of products.slice(0, a).entries()) {
        const curvature = ofA[a]! + ofB[b]! - 2 * ofA[b]!;
        if (!(curvature > 0)) continue;
        const slope = weights.reduce((total, weight, c) => total + weight * (ofB[c]! - ofA[c]!), 0);
        const moved = Math.min(Math.max(slope / curvature, -weights[a]!), weights[b]!);
        weights[a]! += moved;
        weights[b]! -= moved;
        gain += moved * (2 * slope - moved * curvature);
      }
    }
    if (!(gain > tolerance * computeBlendError(products, weights))) break;
  }
  return weights;
}

/** An exact mixture's error is rounding, so it is raised to a fraction of the best member's. */
function computeBlendError(products: ErrorProducts, weights: readonly number[]): number {
  const resolution = 1e-10 * Math.min(...products.map((row, a) => row[a]!));
  return (
    resolution +
    sum(weights.flatMap((ofA, a) => weights.map((ofB, b) => ofA * ofB * products[a]![b]!)))
  );
}

/** A member with less weight is dropped from the model, unless the error would rise by more. */
const pruning = { maxWeight: 0.02, maxErrorIncrease: 0.002 };

function pruneSmallWeights(products: ErrorProducts, optimal: readonly number[]): number[] {
  const maxError = (1 + pruning.maxErrorIncrease) * computeBlendError(products, optimal);
  const threshold = Math.min(pruning.maxWeight, Math.max(...optimal));
  let weights = [...optimal];
  for (const [member, weight] of optimal.entries()) {
    if (weight === 0 || weight >= threshold) continue;
    const remaining = weights.with(member, 0);
    const total = sum(remaining);
    const pruned = remaining.map((other) => other / total);
    if (computeBlendError(products, pruned) <= maxError) weights = pruned;
  }
  // Pairwise updates keep the total at 1 only up to rounding.
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
