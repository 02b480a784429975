import type { Feature } from "@bagwood/core";
import { findOutlierTails, mean } from "@bagwood/core/internal/math";

/** The rows that a baseline learns from. */
export interface Sample {
  readonly x: readonly number[][];
  readonly weights: readonly number[] | null;
  readonly features: readonly Feature[];
}

/** One column of a design matrix, computed from a row of features. */
export type Term = (row: readonly number[]) => number;

/** The weighted mean and standard deviation of the values that are not missing. */
export function spread(
  values: readonly number[],
  weights: readonly number[] | null,
): { centre: number; sd: number } {
  const present = values.filter((value) => !Number.isNaN(value));
  const counted = weights?.filter((_, row) => !Number.isNaN(values[row]));
  const [first] = present;
  if (first === undefined) return { centre: 0, sd: 0 };
  // Measured from the first value, a constant column has an sd of exactly 0.
  const centre =
    first +
    mean(
      present.map((value) => value - first),
      counted,
    );
  return {
    centre,
    sd: Math.sqrt(
      mean(
        present.map((value) => (value - centre) ** 2),
        counted,
      ),
    ),
  };
}

/** Centres each term, which puts missing values at its mean, and drops those that are constant. */
export function centred(
  terms: readonly Term[],
  { x, weights }: Sample,
  standardize: boolean,
  leastSd = 0,
): Term[] {
  return terms.flatMap((term): Term[] => {
    const { centre, sd } = spread(x.map(term), weights);
    const scale = standardize ? sd : 1;
    return sd <= leastSd ? [] : [(row) => (term(row) - centre) / scale || 0];
  });
}

/** The numeric features as they stand. */
export function numericTerms({ features }: Sample): Term[] {
  return features.flatMap(({ type }, j): Term[] => (type === "numeric" ? [(row) => row[j]!] : []));
}

/** The range of a column's inliers, and the ranges that cover its outliers. */
interface Segments {
  readonly inliers: Range;
  readonly outliers: readonly Range[];
}

type Range = readonly [low: number, high: number];

/**
 * Partitions the real line. Only outliers beyond a gap are split off, so that on merely skewed
 * columns each baseline remains the textbook estimator.
 */
export function findSegments(values: readonly number[]): Segments {
  const present = Float64Array.from(values).filter((value) => !Number.isNaN(value));
  if (present.length === 0) return { inliers: [-Infinity, Infinity], outliers: [] };
  const { lower, upper } = findOutlierTails(present);
  const lowerEnds = lower?.hasGap ? [lower.start, ...lower.knots.slice(0, -1)].reverse() : [];
  const upperEnds = upper?.hasGap ? [upper.start, ...upper.knots.slice(0, -1)] : [];
  const ends = [-Infinity, ...lowerEnds, ...upperEnds, Infinity];
  const ranges = ends.slice(1).map((high, k): Range => [ends[k]!, high]);
  return { inliers: ranges[lowerEnds.length]!, outliers: ranges.toSpliced(lowerEnds.length, 1) };
}

export function clampTo([low, high]: Range, value: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Each numeric feature clamped to its inliers, and a linear spline for the outliers beyond them. */
export function splitNumericTerms(sample: Sample): Record<keyof Segments, Term[]> {
  const split = numericTerms(sample).map((term) => {
    const { inliers, outliers } = findSegments(sample.x.map(term));
    const createTerm =
      (range: Range): Term =>
      (row) =>
        clampTo(range, term(row));
    return { inliers: createTerm(inliers), outliers: outliers.map(createTerm) };
  });
  return {
    inliers: split.map(({ inliers }) => inliers),
    outliers: split.flatMap(({ outliers }) => outliers),
  };
}

/**
 * An indicator for each category in the sample, and for each feature that it sometimes lacks. A
 * category that is not in the sample counts as missing, and if missing is not either, its
 * indicators are themselves missing.
 */
export function indicatorTerms({ x, features }: Sample): Term[] {
  return features.flatMap(({ type }, j): Term[] => {
    if (type === "numeric") {
      const isMissing: Term = (row) => Number(Number.isNaN(row[j]));
      return x.some(isMissing) ? [isMissing] : [];
    }
    const seen = new Set(x.map((row) => row[j]!));
    return Array.from(seen, (code): Term => {
      const otherwise = seen.has(NaN) ? Number(Number.isNaN(code)) : NaN;
      return (row) => (seen.has(row[j]!) ? Number(Object.is(row[j], code)) : otherwise);
    });
  });
}
