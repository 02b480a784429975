// A scan moves rows or tallies to the left side one by one, and scores the cut after each. It
// starts from the tally `before`, and returns where it last beat the best score, or −1.

import { keyAt } from "../basics/sort";
import { minSamplesLeaf } from "../settings";
import * as best from "./best";
import * as node from "./node";
import * as classes from "./scan-classes";
import * as residuals from "./scan-residuals";
import { countOf } from "./tally";

/**
 * Scans records of rank and position, in rank order, and takes the cut if it is the best yet. The
 * record after the last has another rank, unless the last is the node's.
 */
export function scanRows(
  feature: i32,
  sorted: usize,
  count: i32,
  before: usize,
  missingLeft: bool,
): void {
  const rowsBefore = countOf(before);
  const first = minSamplesLeaf - rowsBefore - 1;
  const end = min(count, node.size - minSamplesLeaf - rowsBefore);
  const found = node.byClass
    ? classes.scanRows(sorted, first, end, before)
    : residuals.scanRows(sorted, first, end, before);
  if (found >= 0) best.takeRank(feature, i32(keyAt(sorted, found)), missingLeft);
}

/** Scans the first `count` tallies that the records in `order` point to. */
export function scanTallies(tallies: usize, order: usize, count: i32, before: usize): i32 {
  return node.byClass
    ? classes.scanTallies(tallies, order, count, before)
    : residuals.scanTallies(tallies, order, count, before);
}
