import { sum } from "./moments.ts";

/** For each of some ascending shares, the least value at or below which that share of the weight lies. */
export function weightedQuantiles(
  values: Float64Array,
  weights: Float64Array | null,
  shares: readonly number[],
): number[] {
  // Rounding must not push a share that falls exactly between two values on to the second.
  const slack = 1 - 1e-12;
  if (!weights) {
    const sorted = values.toSorted();
    return shares.map(
      (share) => sorted[Math.max(0, Math.ceil(slack * share * sorted.length) - 1)]!,
    );
  }
  const order = Uint32Array.from(values.keys()).sort((a, b) => values[a]! - values[b]!);
  const total = sum(weights);
  let [rank, reached] = [0, weights[order[0]!]!];
  return shares.map((share) => {
    while (reached < slack * share * total && rank + 1 < order.length)
      reached += weights[order[++rank]!]!;
    return values[order[rank]!]!;
  });
}
