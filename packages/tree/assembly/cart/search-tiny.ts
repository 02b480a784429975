// Numeric features in nodes of two to four rows, which are about half of a grown tree's.
//
// Such a node can be divided in at most seven ways, so each way is scored once, for all features.
// A feature then only looks up the ways that its cuts make. A set of rows is a mask of positions.

import { gatherRanks, ranksOf, widthOf } from "../data/ranks";
import { minSamplesLeaf } from "../settings";
import * as best from "./best";
import { items } from "./buffers";
import * as node from "./node";
import { searchSmall } from "./search-small";

export const TINY_NODE = 4;

/** i64 per mask: the score of sending those rows left. */
const scores = memory.data(8 << TINY_NODE, 16);
store<i64>(scores, best.NO_SCORE);
/** Two f64 per mask without the last row: its Σr and its weight. */
const sums = memory.data(8 << TINY_NODE, 16);

/** Scores every way to divide the node, and returns the best gain among them. */
export function scoreSubsets(): f64 {
  const size = node.size;
  const all = (1 << size) - 1;
  let top = best.NO_SCORE;
  for (let mask = 1; mask <= all >> 1; mask++) {
    const rest = v128.load(sums + ((mask & (mask - 1)) << 4));
    const pair = f64x2.add(rest, v128.load(items + (ctz(mask) << 4)));
    v128.store(sums + (mask << 4), pair);
    const sum = f64x2.extract_lane(pair, 0);
    const legal = i32(min(popcnt(mask), size - popcnt(mask)) >= minSamplesLeaf);
    const left = f64x2.extract_lane(pair, 1);
    const score =
      best.scoreOf(sum * sum, left, node.weight, best.drawDither() << 16) | (i64(legal) - 1);
    store<i64>(scores + (mask << 3), score);
    store<i64>(scores + ((all ^ mask) << 3), score);
    top = max(top, score);
  }
  store<i64>(scores + (all << 3), best.NO_SCORE);
  return reinterpret<f64>(top);
}

/** Tries every cut. Returns false if the feature is constant in the node. */
export function searchTiny(feature: i32): bool {
  const ranks = gatherRanks(ranksOf(feature), widthOf(feature), node.rows);
  const all = (1 << node.size) - 1;
  if (i32x4.bitmask(ranks) & all) return searchSmall(feature);

  const first = i32x4.shuffle(ranks, ranks, 0, 0, 0, 0);
  if ((i32x4.bitmask(i32x4.eq(ranks, first)) & all) === all) return false;
  // A lane past the node holds some other row's rank, which makes a cut like any other.
  const byFirst = cutAt(ranks, first, all);
  const bySecond = cutAt(ranks, i32x4.shuffle(ranks, ranks, 1, 1, 1, 1), all);
  const byThird = cutAt(ranks, i32x4.shuffle(ranks, ranks, 2, 2, 2, 2), all);
  const byFourth = cutAt(ranks, i32x4.shuffle(ranks, ranks, 3, 3, 3, 3), all);
  const top = max(max(byFirst, bySecond), max(byThird, byFourth));
  if (top <= best.score) return true;

  let rank = select(i32x4.extract_lane(ranks, 2), i32x4.extract_lane(ranks, 3), top === byThird);
  rank = select(i32x4.extract_lane(ranks, 1), rank, top === bySecond);
  rank = select(i32x4.extract_lane(ranks, 0), rank, top === byFirst);
  best.finishScan(top, best.dither);
  best.takeRank(feature, rank, false);
  return true;
}

/** The score of sending left the rows whose rank is at most that in every lane of `cut`. @inline */
function cutAt(ranks: v128, cut: v128, all: i32): i64 {
  return load<i64>(scores + ((~i32x4.bitmask(i32x4.gt_s(ranks, cut)) & all) << 3));
}
