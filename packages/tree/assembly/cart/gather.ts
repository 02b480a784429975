// Fetches the ranks of the node's rows.

import { greatestOfLanes, leastOfLanes } from "../basics/lanes";
import { gatherRanks, MISSING, ranksOf, widthOf } from "../data/ranks";
import { keys } from "./buffers";
import * as node from "./node";

// What `gatherKeys` found. With no value present, `high` is MISSING.
export let low: i32 = 0;
export let high: i32 = 0;
export let anyMissing = false;

/** Copies the node's ranks to `keys`, and finds their range. The node has at least four rows. */
export function gatherKeys(feature: i32): void {
  const ranks = ranksOf(feature);
  const width = widthOf(feature);
  const rows = node.rows;
  const gathered = keys;
  const last = (node.size - 4) << 2;
  let lows = i32x4.splat(MISSING);
  let highs = lows;
  let signs = i32x4.splat(0);
  for (let next = 0; next < last + 16; next += 16) {
    // The last vector overlaps the one before it, in place of running past the node.
    const at = min(next, last);
    const four = gatherRanks(ranks, width, rows + at);
    v128.store(gathered + at, four);
    lows = i32x4.min_u(lows, four);
    highs = i32x4.max_s(highs, four);
    signs = v128.or(signs, four);
  }
  low = leastOfLanes(lows);
  high = greatestOfLanes(highs);
  anyMissing = i32x4.bitmask(signs) !== 0;
}

export function keysVary(): bool {
  return high !== MISSING && (low !== high || anyMissing);
}
