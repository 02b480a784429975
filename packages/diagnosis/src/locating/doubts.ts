import type { Dataset } from "@bagwood/core";
import { indices } from "@bagwood/core/internal/data";

/**
 * Rates each row from 0 to 1 by how plainly its left-out prediction contradicts its target. A row
 * without a prediction gets NaN.
 */
export function doubtsOf(data: Dataset, outputs: Float64Array): Float64Array {
  return data.task === "regression" ? doubtNumbers(data, outputs) : doubtClasses(data, outputs);
}

/** Keeps a probability of 0 from making all such rows equally doubtful. */
const oneVote = 0.01;

/** Sets the label's probability against that of its strongest rival. */
function doubtClasses({ targets, classes }: Dataset, outputs: Float64Array): Float64Array {
  return targets.map((label, row) => {
    const chances = outputs.subarray(row * classes.length, (row + 1) * classes.length);
    const rival = chances.reduce(
      (most, chance, k) => (k === label ? most : Math.max(most, chance)),
      0,
    );
    return (rival + oneVote) / (rival + chances[label]! + 2 * oneVote);
  });
}

/** Rows with like predictions, enough to know their usual miss. */
const rowsInBand = 200;
/** A miss of this many times the usual has a doubt of one half. For normal noise it is about 4σ. */
const suspectMisses = 3;
/** The usual miss is this quantile, which a few wrong targets do not move. */
const usualQuantile = 0.8;

/** Sets each miss against the usual one among like predictions, since large targets miss by more. */
function doubtNumbers({ targets }: Dataset, outputs: Float64Array): Float64Array {
  const misses = targets.map((target, row) => Math.abs(outputs[row]! - target));
  const order = indices(targets.length)
    .filter((row) => !Number.isNaN(misses[row]))
    .sort((a, b) => outputs[a]! - outputs[b]!);
  const usualIn = (rows: Int32Array): number =>
    Float64Array.from(rows, (row) => misses[row]!).sort()[Math.floor(usualQuantile * rows.length)]!;
  // Where nearly every prediction is exact, a trifling miss would otherwise head the list.
  const least = order.reduce((total, row) => total + misses[row]!, 0) / order.length / 10;
  const bands = Math.max(1, Math.floor(order.length / rowsInBand));
  const doubts = misses.map(() => NaN);
  for (let band = 0; band < bands; band++) {
    const [start, end] = [band, band + 1].map((edge) => Math.round((edge * order.length) / bands));
    const rows = order.subarray(start, end);
    const suspect = suspectMisses * Math.max(least, usualIn(rows));
    for (const row of rows) doubts[row] = misses[row]! && misses[row]! / (misses[row]! + suspect);
  }
  return doubts;
}
