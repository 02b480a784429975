/** Adds in index order, so that the bits never depend on how work was shared out. */
export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  return total;
}

/** The mean, weighted if there are weights. */
export function mean(values: ArrayLike<number>, weights?: ArrayLike<number> | null): number {
  if (!weights) return sum(values) / values.length;
  let total = 0;
  for (let i = 0; i < values.length; i++) total += weights[i]! * values[i]!;
  return total / sum(weights);
}

/** The variance with divisor n − 1, from centred values so that a large offset cannot cancel. */
export function sampleVariance(values: ArrayLike<number>): number {
  const centre = mean(values);
  let total = 0;
  for (let i = 0; i < values.length; i++) total += (values[i]! - centre) ** 2;
  return total / (values.length - 1);
}

/** Wide enough for probabilities computed in float32. */
const sumTolerance = 1e-4;

/** Whether the values are numbers of at least 0 that add up to 1. */
export function areProbabilities(values: ArrayLike<number>): boolean {
  for (let k = 0; k < values.length; k++) {
    if (!(typeof values[k] === "number" && values[k]! >= 0)) return false;
  }
  return Math.abs(sum(values) - 1) <= sumTolerance;
}
