// Where each rank of a feature lies on a line from 0 to `SPAN`, which a grid cuts into equal steps.
//
// Only training rows have a say. A value that none of them has takes the position of the nearest
// that one has, so a left-out row goes down a tree just as a new row would.
import { reserve } from "../basics/memory";
import { between, featureCount, rowCount, valueAt } from "../data/columns";
import { isCategorical, levelCountOf, rankAt, rankCountOf, ranksOf, widthOf } from "../data/ranks";
import { gridBins } from "../settings";
import { placeRows, trainCount } from "./rows";

export const SPAN_BITS = 23;
const SPAN = 1 << SPAN_BITS;

/** With the one for missing values. */
export const MAX_BINS = 256;

/** A table has an entry for each rank: a u32 position, and at this offset a row with its value. */
const ROW = 4;

/** Per feature: the address of its table, and how many values are to be told apart. */
let features: usize = 0;

export function reservePositions(): void {
  features = reserve(featureCount, 8);
  for (let feature = 0; feature < featureCount; feature++) {
    store<usize>(features + (feature << 3), reserve(f64(entryCountOf(feature)) + 1, 8));
  }
}

/** How many ranks, or codes, a feature has. */
export function entryCountOf(feature: i32): i32 {
  return isCategorical(feature) ? levelCountOf(feature) : rankCountOf(feature);
}

export function entryOf(feature: i32, rank: i32): usize {
  return load<usize>(features + (feature << 3)) + (rank << 3);
}

/** The training value that is nearest to a rank's. */
export function valueOfRank(feature: i32, rank: i32): f64 {
  return valueAt(feature, load<i32>(entryOf(feature, rank), ROW));
}

/** The highest bin of a feature. */
export function lastBinOf(feature: i32): i32 {
  return min(valueCountOf(feature), isCategorical(feature) ? MAX_BINS - 1 : gridBins);
}

/** If so, its positions are simply 0, 1, 2, … */
export function hasBinForEach(feature: i32): bool {
  return lastBinOf(feature) === valueCountOf(feature);
}

function valueCountOf(feature: i32): i32 {
  return load<i32>(features + (feature << 3), 4);
}

export function findPositions(feature: i32): void {
  const present = countRows(feature);
  let count = 0;
  for (let rank = 0, end = entryCountOf(feature); rank < end; rank++) {
    count += i32(isCategorical(feature) || rowsWith(feature, rank) > 0);
  }
  store<i32>(features + (feature << 3), max(count, 1), 4);
  if (isCategorical(feature)) placeLevels(feature, present);
  else if (present > 0) placeValues(feature, present);
}

/** Leaves each rank's number of training rows in place of its position, and returns their total. */
function countRows(feature: i32): i32 {
  const table = entryOf(feature, 0);
  const ranks = ranksOf(feature);
  const width = widthOf(feature);
  // Missing values are counted in the spare entry, which is the last.
  const spare = u32(entryCountOf(feature));
  memory.fill(table, 0, usize(spare + 1) << 3);
  for (let row = 0, end = rowCount; row < end; row++) {
    store<i32>(table + (min(u32(rankAt(ranks, width, row)), spare) << 3), row, ROW);
  }
  for (let at = placeRows, end = placeRows + (trainCount << 2); at < end; at += 4) {
    const entry = table + (min(u32(rankAt(ranks, width, load<i32>(at))), spare) << 3);
    store<i32>(entry, load<i32>(entry) + 1);
  }
  return trainCount - rowsWith(feature, spare);
}

function rowsWith(feature: i32, rank: i32): i32 {
  return load<i32>(entryOf(feature, rank));
}

/** A level begins at the share of the rows before it, and the spare entry ends the last. */
function placeLevels(feature: i32, present: i32): void {
  let before = 0;
  for (let code = 0, end = levelCountOf(feature); code <= end; code++) {
    const position = hasBinForEach(feature) ? code : i32((f64(before) / max(present, 1)) * SPAN);
    before += rowsWith(feature, code);
    store<i32>(entryOf(feature, code), position);
  }
}

/**
 * A number lies at the mean of three shares: of the rows, of the distinct values and of the range
 * below it. So steps are short where rows crowd, and yet no long tail is left in one bin.
 */
function placeValues(feature: i32, present: i32): void {
  let first = 0;
  let last = rankCountOf(feature) - 1;
  while (rowsWith(feature, first) === 0) first++;
  while (rowsWith(feature, last) === 0) last--;
  // Halving keeps the widest range finite.
  const low = valueOfRank(feature, first) / 2;
  const range = max(valueOfRank(feature, last) / 2 - low, f64.MIN_VALUE);

  let previous = -1;
  for (let rank = first, rows = 0, values = 0; rank <= last; rank++) {
    const own = rowsWith(feature, rank);
    if (own === 0) continue;
    const ofRange = (valueOfRank(feature, rank) / 2 - low) / range;
    const share = (f64(rows) / present + f64(values) / valueCountOf(feature) + ofRange) / 3;
    store<i32>(entryOf(feature, rank), hasBinForEach(feature) ? values : i32(share * SPAN));
    fillGap(feature, previous, rank);
    previous = rank;
    rows += own;
    values++;
  }
  for (let rank = last + 1; rank < rankCountOf(feature); rank++) copyEntry(feature, last, rank);
}

/** Gives each rank between two that training rows have the entry of the nearer. */
function fillGap(feature: i32, below: i32, above: i32): void {
  for (let rank = below + 1; rank < above; rank++) {
    const isBelow =
      below >= 0 &&
      valueOfRank(feature, rank) <=
        between(valueOfRank(feature, below), valueOfRank(feature, above), 0.5);
    copyEntry(feature, isBelow ? below : above, rank);
  }
}

function copyEntry(feature: i32, from: i32, to: i32): void {
  store<u64>(entryOf(feature, to), load<u64>(entryOf(feature, from)));
}
