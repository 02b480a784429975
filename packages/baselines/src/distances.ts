import { clampTo, findSegments, type Sample, spread } from "./terms.ts";

/** Adds one feature's part to the squared distance between a value and each row of the sample. */
type Part = (distances: Float64Array, value: number) => void;

/** What differing categories add: the mean squared difference of two standardised numbers. */
const mismatch = 2;

/** Measures squared distances to the sample's rows. Each call overwrites the last one's result. */
export function distancesTo(
  { x, weights, features }: Sample,
  standardize: boolean,
): (row: readonly number[]) => Float64Array {
  const parts = features.map(({ type }, j) => {
    const values = x.map((row) => row[j]!);
    return type === "numeric" ? numericPart(values, weights, standardize) : categoryPart(values);
  });
  const distances = new Float64Array(x.length);
  return (row) => {
    distances.fill(0);
    for (const [j, add] of parts.entries()) add(distances, row[j]!);
    return distances;
  };
}

/** A missing number stands at the mean, and differs from a present one as categories do. */
function numericPart(
  values: readonly number[],
  weights: Sample["weights"],
  standardize: boolean,
): Part {
  // An outlier in the standard deviation would shrink every other difference to nothing.
  const { inliers } = findSegments(values);
  const inlierValues = values.map((value) => (clampTo(inliers, value) === value ? value : NaN));
  const { centre, sd } = spread(inlierValues, weights);
  const scale = sd === 0 ? 0 : standardize ? 1 / sd : 1;
  const filled = (value: number): number => (Number.isNaN(value) ? centre : value);
  const column = Float64Array.from(values, filled);
  const missing = values.map((value) => Number(Number.isNaN(value)));
  const addMissing = missing.includes(1) ? categoryPart(missing) : null;
  return (distances, value) => {
    const at = filled(value);
    // Scaling after subtracting keeps equal gaps exactly equal.
    for (let i = 0; i < column.length; i++) distances[i]! += ((column[i]! - at) * scale) ** 2;
    addMissing?.(distances, Number(Number.isNaN(value)));
  };
}

/** Missing is one more category, which also takes those that the sample lacks. */
function categoryPart(values: readonly number[]): Part {
  const seen = new Set(values.filter((value) => !Number.isNaN(value)));
  const encode = (value: number): number => (seen.has(value) ? value : -1);
  const column = Int32Array.from(values, encode);
  return (distances, value) => {
    const code = encode(value);
    for (let i = 0; i < column.length; i++) distances[i]! += mismatch * Number(column[i] !== code);
  };
}
