// Numeric features.
import { randomIndex } from "../basics/random";
import { minSamplesLeaf, randomCuts } from "../settings";
import { bestCut, bestGain, cutAmong, gainsFrom, mostGoLeft, rowsUpTo, tipRows } from "./cuts";
import { lastBinOf } from "./positions";
import { lineBytes, runOf } from "./sheet";
import { gainToBeat, NO_FEATURE, takeSplit } from "./splits";
import { tipCount } from "./tips";

/** With random cuts, a tip tries one, and another for each of this many rows. */
const ROWS_PER_CUT: f32 = 50;

/** Tries cuts between the bins, for each `sharing` tips that are to share one. */
export function searchBins(feature: i32, sharing: i32): void {
  const last = lastBinOf(feature);
  cutAmong(runOf(feature, 0), lineBytes);
  for (let tip = 0; tip < tipCount; tip += sharing) {
    if (randomCuts) trySomeCuts(feature, tip, last);
    else tryCuts(feature, tip, tip + sharing, 1, last, 1);
  }
}

/** Tries the cuts after every `step`th bin from `low` to `high`, with missing values on either side. */
function tryCuts(feature: i32, firstTip: i32, endTip: i32, low: i32, high: i32, step: i32): void {
  let anyMissing = false;
  for (let tip = firstTip; tip < endTip; tip++) if (rowsUpTo(tip, 0) > 0) anyMissing = true;

  for (let side = 0; side <= i32(anyMissing); side++) {
    const cut = bestCut(firstTip, endTip, low, high, step, side === 1);
    if (bestGain <= gainToBeat(firstTip)) continue;
    for (let tip = firstTip; tip < endTip; tip++) {
      const missingLeft = rowsUpTo(tip, 0) > 0 ? side === 1 : mostGoLeft(tip, cut, false);
      const taken = endTip - firstTip === 1 || gainsFrom(tip, cut, side === 1);
      const mostLeft = mostGoLeft(tip, cut, missingLeft);
      takeSplit(tip, bestGain, taken ? feature : NO_FEATURE, cut, missingLeft, mostLeft);
    }
  }
}

/**
 * Tries evenly spaced cuts from a random start, across the bins that one tip fills. Among few rows
 * the best of many cuts is mostly luck, so a small tip gets one, as in extra trees.
 */
function trySomeCuts(feature: i32, tip: i32, last: i32): void {
  if (tipRows(tip) < 2 * f32(minSamplesLeaf)) return;
  const present = rowsUpTo(tip, last);
  const low = firstBinWith(tip, last, 1);
  // A cut after the highest bin parts the missing values from the rest.
  const high = firstBinWith(tip, last, present) - i32(rowsUpTo(tip, 0) === 0);
  if (high < low) return;
  const step = 1 + (high - low) / (1 + i32(present / ROWS_PER_CUT));
  tryCuts(feature, tip, tip + 1, low + randomIndex(step), high, step);
}

/** The first bin that brings the rows up to this many, or one past the last. @inline */
function firstBinWith(tip: i32, last: i32, rows: f32): i32 {
  let before = 0;
  for (let count = last + 1; count > 1; count -= count >> 1) {
    const middle = before + (count >> 1);
    before = select(middle, before, rowsUpTo(tip, middle) < rows);
  }
  return before + 1;
}
