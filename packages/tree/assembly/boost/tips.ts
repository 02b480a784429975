// The tips of the growing tree: its leaves so far, numbered in the order that they appeared.
//
// Rows are never moved. Each holds the number of its tip, so one pass in the rows' own order
// tallies a feature for every tip at once, and another sends all the rows down a level.
import { clear, reserve } from "../basics/memory";
import { rowCount } from "../data/columns";
import { placeCount } from "./rows";

/** The host allows a depth of 12. */
const MAX_TIPS = 1 << 12;

export let tipCount: i32 = 0;
/** The tips from this one on are the smaller children of the last depth's splits. */
export let firstNewTip: i32 = 0;
/** u16 per place. */
export let placeTips: usize = 0;
/** i32 per tip: its index among the tree's nodes. */
let tipNodes: usize = 0;
/** i32 per new tip: the larger child, which has their parent's number. */
let siblings: usize = 0;

/** Every tip holds a row. */
export function mostTips(): i32 {
  return min(MAX_TIPS, rowCount);
}

export function reserveTips(): void {
  placeTips = reserve(rowCount, 2);
  tipNodes = reserve(mostTips(), 4);
  siblings = reserve(mostTips(), 4);
}

export function beginTips(): void {
  clear(placeTips, placeCount << 1);
  store<i32>(tipNodes, 0);
  tipCount = 1;
}

export function nodeOf(tip: i32): i32 {
  return load<i32>(tipNodes + (tip << 2));
}

export function siblingOf(tip: i32): i32 {
  return load<i32>(siblings + (tip << 2));
}

export function beginForks(): void {
  firstNewTip = tipCount;
}

/** The larger child keeps the tip's number. Returns the smaller child's. */
export function forkTip(tip: i32, largerNode: i32, smallerNode: i32): i32 {
  store<i32>(tipNodes + (tip << 2), largerNode);
  store<i32>(tipNodes + (tipCount << 2), smallerNode);
  store<i32>(siblings + (tipCount << 2), tip);
  return tipCount++;
}
