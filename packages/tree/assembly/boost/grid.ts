// Each cell's bin, in one byte. Bin 0 is for missing values.
//
// A feature with few values has a bin for each. Any other is cut by evenly spaced lines, at an
// offset that is drawn again every few rounds: one tree has few cuts to try, and the sum of the
// trees has them all. Of a category with too many levels, those that a line falls on get a bin,
// so the common ones always do, and the others wait in bin 0 for another grid.
import { reserve } from "../basics/memory";
import { randomBits } from "../basics/random";
import { between, featureCount, rowCount } from "../data/columns";
import { isCategorical, MISSING, rankAt, ranksOf, widthOf } from "../data/ranks";
import {
  entryCountOf,
  entryOf,
  hasBinForEach,
  lastBinOf,
  SPAN_BITS,
  valueOfRank,
} from "./positions";
import { placeCount, placeRows } from "./rows";

/** u8 per feature and place. */
let bins: usize = 0;
/** u32 per feature: how far its lines are shifted, which is less than a step. */
let offsets: usize = 0;

export function reserveGrid(): void {
  bins = reserve(f64(rowCount) * featureCount, 1);
  offsets = reserve(featureCount, 4);
}

export function binsOf(feature: i32): usize {
  return bins + usize(feature) * rowCount;
}

/** Draws a feature's grid, and bins its cells. */
export function drawGrid(feature: i32): void {
  const offset = randomBits() >> (32 - SPAN_BITS);
  store<u32>(offsets + (feature << 2), offset);
  const ranks = ranksOf(feature);
  const width = widthOf(feature);
  const rows = placeRows;
  const table = entryOf(feature, 0);
  const steps = stepsOf(feature);
  const needsLine = isCategorical(feature) && !hasBinForEach(feature);
  for (let place = 0, to = binsOf(feature), end = placeCount; place < end; place++) {
    const rank = rankAt(ranks, width, load<i32>(rows + (place << 2)));
    // The entry before a table is spare memory, so a missing rank may read it.
    let bin = binAt(table + (rank << 3), steps, offset);
    if (needsLine) bin = select(0, bin, binAt(table + (rank << 3) + 8, steps, offset) === bin);
    store<u8>(to + place, select(0, bin, rank === MISSING));
  }
}

/** The threshold between a bin and the next, which is +∞ after the last. */
export function thresholdAfter(feature: i32, bin: i32): f64 {
  const rank = lastRankUpTo(feature, bin);
  if (rank + 1 === entryCountOf(feature)) return Infinity;
  return between(valueOfRank(feature, rank), valueOfRank(feature, rank + 1), 0.5);
}

/** The highest rank in this bin or a lower one: for a category, the code in the bin. */
export function lastRankUpTo(feature: i32, bin: i32): i32 {
  const table = entryOf(feature, 0);
  const steps = stepsOf(feature);
  const offset = load<u32>(offsets + (feature << 2));
  // Rank 0 lies at 0, in bin 1.
  let last = 0;
  for (let count = entryCountOf(feature); count > 1; count -= count >> 1) {
    const middle = last + (count >> 1);
    last = select(middle, last, binAt(table + (middle << 3), steps, offset) <= bin);
  }
  return last;
}

/** The number of steps in the span. As many as it has positions gives each of them a bin. */
function stepsOf(feature: i32): u32 {
  return hasBinForEach(feature) ? 1 << SPAN_BITS : lastBinOf(feature) - 1;
}

/** One more than the number of lines before an entry's position. */
function binAt(entry: usize, steps: u32, offset: u32): i32 {
  return 1 + ((load<u32>(entry) * steps + offset) >> SPAN_BITS);
}
