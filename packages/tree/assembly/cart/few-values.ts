// Tallies a large node by a feature of few values, in one pass, for regression or two classes.
//
// A tally here is one vector: Σr, and then the weight and the count in one number, which is exact
// while the weights are small whole numbers. Most rows would wait for the row before to be added
// to the same tally, so each tally has several banks, which the rows take in turn.
import { MISSING, ranksOf } from "../data/ranks";
import { items, levelTallies, MOST_FEW_VALUES, slotLevels } from "./buffers";
import * as node from "./node";
import { COUNTS_LIMIT, weightsAreCounts } from "./sample";
import { COUNT } from "./tally";

/** What each row adds to its weight. */
const ROW = COUNTS_LIMIT;

/** Eight banks for each stored rank. All are 0 between uses. */
const banks = memory.data((MOST_FEW_VALUES + 1) << 7, 64);

/** Whether `tallyFewValues` suits a feature that has this many. */
export function hasFewValues(valueCount: i32): bool {
  const isDense = valueCount <= MOST_FEW_VALUES && 2 * valueCount + 8 <= node.size;
  return isDense && weightsAreCounts && !node.byClass;
}

/** Gives each value present a slot and a tally, ascending with missing last. Returns their count. */
export function tallyFewValues(feature: i32, valueCount: i32): i32 {
  return node.size > 32 * valueCount
    ? tallyInBanks(feature, valueCount, 8)
    : tallyInBanks(feature, valueCount, 2);
}

/** @inline */
function tallyInBanks(feature: i32, valueCount: i32, bankCount: i32): i32 {
  const ranks = ranksOf(feature);
  const end = node.rows + (node.size << 2);
  const mask = (bankCount << 4) - 1;
  let row = node.rows;
  let item = items;
  for (; row + 32 <= end; row += 32, item += 128) {
    addRow(ranks, load<i32>(row), v128.load(item), 0);
    addRow(ranks, load<i32>(row, 4), v128.load(item, 16), 16 & mask);
    addRow(ranks, load<i32>(row, 8), v128.load(item, 32), 32 & mask);
    addRow(ranks, load<i32>(row, 12), v128.load(item, 48), 48 & mask);
    addRow(ranks, load<i32>(row, 16), v128.load(item, 64), 64 & mask);
    addRow(ranks, load<i32>(row, 20), v128.load(item, 80), 80 & mask);
    addRow(ranks, load<i32>(row, 24), v128.load(item, 96), 96 & mask);
    addRow(ranks, load<i32>(row, 28), v128.load(item, 112), 112 & mask);
  }
  for (; row < end; row += 4, item += 16)
    addRow(ranks, load<i32>(row), v128.load(item), item & mask);

  let count = 0;
  for (let rank = 0; rank < valueCount; rank++) count = collect(rank, count, bankCount);
  return collect(MISSING, count, bankCount);
}

/** @inline */
function addRow(ranks: usize, row: i32, item: v128, bank: usize): void {
  const at = (usize(load<u8>(ranks + row)) << 7) + bank;
  v128.store(at, f64x2.add(v128.load(at, banks), f64x2.add(item, f64x2(0, ROW))), banks);
}

/** Empties a rank's banks into a slot, and returns the slot that is then free. @inline */
function collect(rank: i32, slot: i32, bankCount: i32): i32 {
  const first = banks + ((rank + 1) << 7);
  let both = takeTwo(first);
  if (bankCount > 2) {
    const half = f64x2.add(takeTwo(first + 64), takeTwo(first + 96));
    both = f64x2.add(f64x2.add(both, takeTwo(first + 32)), half);
  }
  const rows = floor(f64x2.extract_lane(both, 1) * (1 / ROW));
  const tally = levelTallies + (slot << 5);
  v128.store(tally, f64x2.sub(both, f64x2.mul(f64x2.splat(rows), f64x2(0, ROW))));
  store<f64>(tally, rows, COUNT);
  store<i32>(slotLevels + (slot << 2), rank);
  return slot + i32(rows > 0);
}

/** @inline */
function takeTwo(bank: usize): v128 {
  const both = f64x2.add(v128.load(bank), v128.load(bank, 16));
  v128.store(bank, f64x2.splat(0));
  v128.store(bank, f64x2.splat(0), 16);
  return both;
}
