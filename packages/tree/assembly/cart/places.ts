// Orders a small node's rows by counting. That is quadratic, but has no branch to mispredict.

import { gatherRanks, rankAt, ranksOf, widthOf } from "../data/ranks";
import { keys } from "./buffers";
import * as node from "./node";

export const POSITION_BITS = 6;
export const SMALL_NODE = 1 << POSITION_BITS;

/** Ranks are below this, as rows are. It stands for a missing rank, which so comes last. */
const LAST_RANK = (1 << 24) - 1;

/** i32 per position: one less than the number of keys that are at most its own. */
export const places = memory.data(SMALL_NODE << 2, 16);

/** Whether the ranks that `gatherSmall` found differ. */
export let smallKeysVary: bool = false;

/** Copies the node's ranks to `keys`, with `LAST_RANK` past its end. Returns how many are missing. */
export function gatherSmall(feature: i32): i32 {
  const ranks = ranksOf(feature);
  const width = widthOf(feature);
  const rows = node.rows;
  const gathered = keys;
  const first = i32x4.splat(rankAt(ranks, width, load<i32>(rows)));
  let differences = i32x4.splat(0);
  let missing = 0;
  let remaining = i32x4.sub(i32x4.splat(node.size), i32x4(1, 2, 3, 4));
  for (let at = 0, bytes = node.size << 2; at < bytes; at += 16) {
    const outside = i32x4.shr_s(remaining, 31);
    const four = gatherRanks(ranks, width, rows + at);
    differences = v128.or(differences, v128.andnot(v128.xor(four, first), outside));
    missing += popcnt(i32x4.bitmask(v128.andnot(four, outside)));
    v128.store(gathered + at, v128.and(v128.or(four, outside), i32x4.splat(LAST_RANK)));
    remaining = i32x4.sub(remaining, i32x4.splat(4));
  }
  smallKeysVary = v128.any_true(differences);
  return missing;
}

/** Fills `places` from `keys`, eight at a time. */
export function countPlaces(): void {
  const gathered = keys;
  const size = node.size;
  const end = gathered + (size << 2);
  for (let at = 0; at < size << 2; at += 32) {
    const first = v128.load(gathered + at);
    const second = v128.load(gathered + at, 16);
    let firstPlaces = i32x4.splat(size - 1);
    let secondPlaces = firstPlaces;
    for (let key = gathered; key < end; key += 4) {
      const other = v128.load32_splat(key);
      // A true comparison is −1.
      firstPlaces = i32x4.add(firstPlaces, i32x4.gt_s(other, first));
      secondPlaces = i32x4.add(secondPlaces, i32x4.gt_s(other, second));
    }
    v128.store(places + at, firstPlaces);
    v128.store(places + at, secondPlaces, 16);
  }
}
