import type { Inputs } from "../data/dataset.ts";
import { InputError } from "../messages/errors.ts";

/** 16 MB of float64: little to hold, and enough rows that starting on them costs next to nothing. */
const numbersPerChunk = 2 ** 21;

/** An array takes as much room as this many of the numbers in it. */
export const arrayOverhead = 6;

/** How many rows to work on at a time, if each gives `width` numbers. */
export function chunkSize(width: number): number {
  return Math.ceil(numbersPerChunk / width);
}

/** Works through rows in runs, so that no more than one run's numbers exist at a time. */
export function byChunks<Result>(
  inputs: Inputs,
  width: number,
  work: (chunk: Inputs) => Result[],
): Result[] {
  const { rowCount } = inputs;
  const size = chunkSize(width);
  if (rowCount <= size) return work(inputs);
  const results: Result[] = [];
  for (let start = 0; start < rowCount; start += size) {
    const end = Math.min(start + size, rowCount);
    const columns = inputs.columns.map((column) => column.subarray(start, end));
    for (const result of work({ rowCount: end - start, columns })) results.push(result);
  }
  return results;
}

/** As plain arrays these take 1.6 GB of a heap that has 2 to 4. */
const mostReturned = 200_000_000;

/** Refuses to return more numbers than JavaScript can hold, which would end the process. */
export function checkReturned(rowCount: number, width: number): void {
  if (rowCount * width <= mostReturned) return;
  throw new InputError(
    "too-large",
    `The result for ${rowCount} rows would not fit in memory. ` +
      `Pass at most ${Math.floor(mostReturned / width)} rows at a time.`,
  );
}
