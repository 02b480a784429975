// Numeric features in large nodes: exact, but without sorting most rows.
//
// Each feature's ranks are binned, which bounds the gain in each bin. Once several features have
// set the gain to reach, only the bins whose bound reaches it are sorted and scanned.

import { records, setRecord, sortRecords } from "../basics/sort";
import { gatherRanks, rankAt, ranksOf, widthOf } from "../data/ranks";
import * as best from "./best";
import { boundBins } from "./bin-bounds";
import {
  binOrder,
  emptyTally,
  HISTOGRAMS,
  histogramBytes,
  histograms,
  keys,
  leftTally,
  MAX_BINS,
} from "./buffers";
import { anyMissing, gatherKeys, high, keysVary, low } from "./gather";
import * as node from "./node";
import { scanRows, scanTallies } from "./scan";
import { addTallies, binsOf, countOf, fillTallies, tallyAt } from "./tally";

// A held search is four i32 (feature, lowest rank, shift and number of bins), then the fields below.
/** The address of its histogram. */
const TALLIES = 16;
/** The address of the tally that is left of all bins: none, or the missing values'. */
const BEFORE = 20;
/** f64: the greatest of its bounds. */
const TOP_BOUND = 24;
/** f64 per bin. */
const BOUNDS = 32;
const HELD_BYTES = BOUNDS + (MAX_BINS << 3);

/** A feature with missing values is held twice, once for each side that they can take. */
const held = memory.data((HISTOGRAMS + 1) * HELD_BYTES, 16);
let heldCount = 0;

/** u8 per bin: 1 if it may hold a cut as good as the best. The missing values' bin is 0. */
const promising = memory.data(MAX_BINS + 2);

/** Tries or bounds every cut. Returns false if the feature is constant in the node. */
export function searchLarge(feature: i32): bool {
  gatherKeys(feature);
  if (!keysVary()) return false;

  const shift = binShift(high - low);
  // Bounds are found two at a time, so an empty bin may make the count even.
  const bins = shift === 0 ? high - low + 1 : (((high - low) >> shift) + 2) & ~1;
  const tallies = histograms + heldCount * histogramBytes;
  fillTallies(tallies, low, shift, bins);
  for (let side = 0; side <= i32(anyMissing); side++) {
    const before = side ? tallyAt(tallies, bins) : emptyTally;
    if (shift > 0) {
      hold(i32x4(feature, low, shift, bins), tallies, before);
    } else {
      // With one rank in each bin, the edges are all the cuts there are.
      const bin = scanTallies(tallies, binOrder, bins, before);
      if (bin >= 0) best.takeRank(feature, low + bin, side === 1);
    }
  }
  if (heldCount >= HISTOGRAMS) searchHeldBins();
  return true;
}

function hold(shape: v128, tallies: usize, before: usize): void {
  const search = held + heldCount * HELD_BYTES;
  const topBound = boundBins(tallies, i32x4.extract_lane(shape, 3), before, search + BOUNDS);
  v128.store(search, shape);
  store<usize>(search, tallies, TALLIES);
  store<usize>(search, before, BEFORE);
  store<f64>(search, topBound, TOP_BOUND);
  heldCount += i32(topBound >= best.gainToReach());
}

/** Tries the cuts in the promising bins. It must be called after a node's last feature. */
export function searchHeldBins(): void {
  for (let search = held; heldCount > 0; heldCount--, search += HELD_BYTES) {
    if (load<f64>(search, TOP_BOUND) >= best.gainToReach()) searchBins(search);
  }
}

function searchBins(search: usize): void {
  const bins = load<i32>(search, 12);
  const gain = best.gainToReach();
  for (let bin = 0; bin < bins; bin++) {
    store<u8>(promising + bin, i32(load<f64>(search + (bin << 3), BOUNDS) >= gain));
  }
  store<u8>(promising + bins, 0);

  let remaining = sortPromisingRows(search);
  let sorted = records;
  let before = load<usize>(search, BEFORE);
  const missingLeft = before !== emptyTally;
  for (let bin = 0; remaining > 0; bin++) {
    const tally = tallyAt(load<usize>(search, TALLIES), bin);
    if (load<u8>(promising + bin)) {
      const count = countOf(tally);
      scanRows(load<i32>(search), sorted, count, before, missingLeft);
      sorted += count << 4;
      remaining -= count;
    }
    addTallies(leftTally, before, tally);
    before = leftTally;
  }
}

/** Leaves their ranks and positions in `records`, and returns their count. */
function sortPromisingRows(search: usize): i32 {
  const ranks = ranksOf(load<i32>(search));
  const width = widthOf(load<i32>(search));
  const lowest = load<i32>(search, 4);
  const shift = load<i32>(search, 8);
  const bins = load<i32>(search, 12);
  const rows = node.rows;
  const size = node.size;
  const positions = keys;
  let end = positions;
  for (let position = 0; position < size; position += 4) {
    const four = binsOf(gatherRanks(ranks, width, rows + (position << 2)), lowest, shift, bins);
    end = keepIfPromising(end, position, i32x4.extract_lane(four, 0));
    end = keepIfPromising(end, position + 1, i32x4.extract_lane(four, 1));
    end = keepIfPromising(end, position + 2, i32x4.extract_lane(four, 2));
    end = keepIfPromising(end, position + 3, i32x4.extract_lane(four, 3));
  }

  const sorted = records;
  let count = 0;
  for (let at = positions; at < end && load<i32>(at) < size; at += 4) {
    const position = load<i32>(at);
    setRecord(sorted, count++, rankAt(ranks, width, load<i32>(rows + (position << 2))), position);
  }
  sortRecords(count);
  setRecord(sorted, count, -1, 0);
  return count;
}

/** @inline */
function keepIfPromising(end: usize, position: i32, bin: i32): usize {
  store<i32>(end, position);
  return end + (usize(load<u8>(bin, promising)) << 2);
}

/**
 * Aims at 4 to 8 rows a bin. Finer bins bound more tightly but take longer to scan, the more so
 * as each holds more classes. A bin for each rank is worth more, because it needs no second pass.
 */
function binShift(range: i32): i32 {
  const rowsPerBin = max(4, i32(node.tallyBytes >> 7));
  const bins = max(node.size / rowsPerBin, 1);
  if (range < min(min(3 * bins, node.size), MAX_BINS)) return 0;
  return 32 - clz(range / min(bins, MAX_BINS));
}
