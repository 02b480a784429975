// Numeric features in extra trees (Geurts, Ernst and Wehenkel 2006).

import { randomBits, randomShare } from "../basics/random";
import { between, columnOf, isMissing } from "../data/columns";
import { MISSING, rankAt, ranksOf, widthOf } from "../data/ranks";
import * as best from "./best";
import { binOrder, emptyTally, histograms, keys } from "./buffers";
import * as node from "./node";
import { scanTallies } from "./scan";
import { fillTallies } from "./tally";

/**
 * Tries one threshold, uniform over the node's values, with missing values on a random side.
 * Returns false if the feature is constant in the node.
 */
export function searchRandom(feature: i32): bool {
  const column = columnOf(feature);
  const ranks = ranksOf(feature);
  const width = widthOf(feature);
  const rows = node.rows;
  const bytes = node.size << 2;
  let low = Infinity;
  let high = -Infinity;
  let missingCount = 0;
  for (let at = 0; at < bytes; at += 4) {
    const value = load<f64>(column + (load<i32>(rows + at) << 3));
    if (value < low) low = value;
    if (value > high) high = value;
    missingCount += i32(isMissing(value));
  }
  if (low > high || (low === high && missingCount === 0)) return false;

  // Where the values present are all equal, only missingness is left to split on.
  const threshold = low === high ? Infinity : between(low, high, randomShare());
  const missingLeft = low < high && randomBits() >> 31 === 1;
  let cut = MISSING;
  for (let at = 0; at < bytes; at += 4) {
    const row = load<i32>(rows + at);
    const value = load<f64>(column + (row << 3));
    const left = i32(value <= threshold);
    store<i32>(keys + at, 1 - (left | (i32(isMissing(value)) & i32(missingLeft))));
    cut = max(cut, rankAt(ranks, width, row) | (left - 1));
  }
  fillTallies(histograms, 0, 0, 1);
  if (scanTallies(histograms, binOrder, 1, emptyTally) === 0) {
    best.takeRank(feature, cut, missingLeft);
    best.takeThreshold(threshold);
  }
  return true;
}
