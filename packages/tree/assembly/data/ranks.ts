// Trees compare integer ranks, never values: no tolerance and no float32 can merge two of them.
// Each feature's are stored in as few bytes as they need, so that more of them stay in the cache.

import { releaseFrom, reserve, scratch } from "../basics/memory";
import { columnOf, endOfColumns, featureCount, isMissing, rowCount } from "./columns";
import { rankValues, reserveValueRanking } from "./rank-values";

/** Signed it is below every rank, and unsigned above, so a minimum or maximum can skip it. */
export const MISSING = -1;

/** i32 per feature: 0 if it is numeric, else at least its number of levels. The host fills it. */
export let levelCounts: usize = 0;
/** Per feature and row: one more than the value's dense rank, a category's code or `MISSING`. */
let ranks: usize = 0;
/** i32 per feature: its number of distinct values, or of levels. */
let rankCounts: usize = 0;
/** u8 per feature: the bytes of each of its ranks. */
let widths: usize = 0;

/** i32 per row: the ranks of the feature that is being ranked. */
let wide: usize = 0;

/** Enough for the most rows that a table may have. */
const MOST_BYTES = 3;

export let endOfRanks: usize = 0;

/** Forgets all but the columns, and makes room to rank them. */
export function reserveRanks(): void {
  releaseFrom(endOfColumns);
  levelCounts = reserve(featureCount, 4);
  ranks = reserve(f64(rowCount + 1) * featureCount, MOST_BYTES);
  rankCounts = reserve(featureCount, 4);
  widths = reserve(featureCount, 1);
  endOfRanks = scratch(0);
  wide = reserve(rowCount, 4);
  reserveValueRanking();
}

export function ranksOf(feature: i32): usize {
  return ranks + usize(feature) * (rowCount + 1) * MOST_BYTES;
}

export function widthOf(feature: i32): i32 {
  return load<u8>(widths + feature);
}

/** Reads one row's rank, given the `ranksOf` and `widthOf` a feature. @inline */
export function rankAt(ranks: usize, width: i32, row: i32): i32 {
  return (load<i32>(ranks + row * width) & maskOf(width)) - 1;
}

/** The same for four consecutive entries of a list of rows. @inline */
export function gatherRanks(ranks: usize, width: i32, rows: usize): v128 {
  let four = v128.load32_zero(ranks + load<i32>(rows) * width);
  four = v128.load32_lane(ranks + load<i32>(rows, 4) * width, four, 1);
  four = v128.load32_lane(ranks + load<i32>(rows, 8) * width, four, 2);
  four = v128.load32_lane(ranks + load<i32>(rows, 12) * width, four, 3);
  return i32x4.add(v128.and(four, i32x4.splat(maskOf(width))), i32x4.splat(-1));
}

function maskOf(width: i32): i32 {
  return (1 << (width << 3)) - 1;
}

export function rankCountOf(feature: i32): i32 {
  return load<i32>(rankCounts + (feature << 2));
}

export function levelCountOf(feature: i32): i32 {
  return load<i32>(levelCounts + (feature << 2));
}

export function isCategorical(feature: i32): bool {
  return levelCountOf(feature) > 0;
}

/** The host loops over the features, because V8 switches to optimised code only between calls. */
export function rankColumn(feature: i32): void {
  if (isCategorical(feature)) {
    copyCodes(columnOf(feature), wide);
    setRankCount(feature, levelCountOf(feature));
  } else {
    memory.fill(wide, u8(MISSING), rowCount << 2);
    setRankCount(feature, rankValues(columnOf(feature), wide));
  }
  narrow(ranksOf(feature), widthOf(feature));
}

/** The host calls this too, before it writes ranks that another thread has found. */
export function setRankCount(feature: i32, count: i32): void {
  store<i32>(rankCounts + (feature << 2), count);
  store<u8>(widths + feature, 4 - (clz(count | 1) >> 3));
}

/** Each store overruns into the next rank's place, and a feature has a spare place for the last. */
function narrow(ranks: usize, width: i32): void {
  for (let at = wide, end = wide + (rowCount << 2), to = ranks; at < end; at += 4, to += width) {
    store<i32>(to, load<i32>(at) + 1);
  }
}

function copyCodes(column: usize, ranks: usize): void {
  for (let row = 0; row < rowCount; row++) {
    const code = load<f64>(column + (row << 3));
    store<i32>(ranks + (row << 2), isMissing(code) ? MISSING : i32(code));
  }
}
