import { exp, log } from "@bagwood/core/internal/math";

/** At most this fraction of the values can be outliers. */
const maxOutlierFraction = 0.05;
/** The number of spacings below a gap from which the tail index is estimated. */
const minSpacingCount = 4;
const maxSpacingCount = 20;

/** What counts as a gap. */
export interface GapCriteria {
  /** The smallest value above the gap is at least this multiple of the largest below it. */
  readonly minGapRatio: number;
  readonly significanceLevel: number;
}

/**
 * Returns the indices of the positive `values` that lie above a gap too wide for the tail below it.
 *
 * In a Pareto tail of any index γ, the scaled log-spacings i·ln(x₍ᵢ₎ / x₍ᵢ₊₁₎) of the descending
 * order statistics are independent exponentials with mean γ (Rényi). So spacing k exceeds t times the
 * sum of the next m with probability (1 + t)⁻ᵐ, whatever γ is. A lighter tail is conservative.
 * Spacing k is tested at `significanceLevel` / (k(k + 1)), which sums to `significanceLevel`.
 */
export function findIndicesAboveTailGap(
  values: Float64Array,
  { minGapRatio, significanceLevel }: GapCriteria,
): number[] {
  const sorted = values
    .filter((value) => value > 0)
    .sort()
    .reverse();
  const getSpacing = (rank: number): number => rank * log(sorted[rank - 1]! / sorted[rank]!);
  for (let count = Math.ceil(maxOutlierFraction * values.length); count >= 1; count--) {
    const spacingCount = Math.min(maxSpacingCount, Math.floor((sorted.length - count) / 2));
    if (spacingCount < minSpacingCount || sorted[count - 1]! < minGapRatio * sorted[count]!)
      continue;
    let spacingSum = 0;
    for (let i = 1; i <= spacingCount; i++) spacingSum += getSpacing(count + i);
    // Tied values give no estimate of the tail index.
    if (spacingSum === 0 && sorted[count - 1]! < minGapRatio ** 2 * sorted[count]!) continue;
    const pValue = exp(-spacingCount * log(1 + getSpacing(count) / spacingSum));
    if (pValue * count * (count + 1) > significanceLevel) continue;
    return [...values.keys()].filter((index) => values[index]! > sorted[count]!);
  }
  return [];
}
