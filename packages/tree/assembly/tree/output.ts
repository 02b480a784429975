// The tree being written, which the host copies out when it is complete.

import { reserve, scratch } from "../basics/memory";
import { keyAt, records, sortCodes } from "../basics/sort";
import { FLAG_BITS, LEFT, LEVEL_LIST, LEVEL_MASK, MISSING_LEFT, TEST } from "./layout";

export let nodes: usize = 0;
export let nodeCount: i32 = 0;
/** f64 per node: a leaf's weight, or 0. */
export let leafWeights: usize = 0;
/** Pairs of f64: a class and its share of a leaf. */
export let shares: usize = 0;
export let shareCount: i32 = 0;
/** i32 codes. Their number has no small bound, so they go in the scratch space, which can grow. */
export let levels: usize = 0;
export let levelCount: i32 = 0;

export function reserveOutput(mostLeaves: i32, mostShares: f64): void {
  nodes = reserve(2 * f64(mostLeaves), 16);
  leafWeights = reserve(2 * f64(mostLeaves), 8);
  shares = reserve(mostShares, 16);
}

export function beginTree(): void {
  nodeCount = 1;
  shareCount = 0;
  levels = scratch(0);
  levelCount = 0;
}

export function writeValueLeaf(index: i32, value: f64, weight: f64): void {
  store<f64>(writeLinks(index, 0, 0, weight), value);
}

/** Begins a leaf with no classes yet, and returns its address. */
export function writeClassLeaf(index: i32, weight: f64): usize {
  const leaf = writeLinks(index, 0, 0, weight);
  writeRange(leaf, shareCount, 0);
  return leaf;
}

/** Adds a class to the leaf that was begun last. Classes come in ascending order. */
export function addShare(leaf: usize, code: i32, share: f64): void {
  v128.store(shares + (shareCount++ << 4), f64x2(f64(code), share));
  store<i32>(leaf, load<i32>(leaf, 4) + 1, 4);
}

export function writeNumericSplit(index: i32, feature: i32, value: f64, missingLeft: bool): void {
  store<f64>(writeSplit(index, feature, 0, missingLeft), value);
}

/** `codes` are the levels that go opposite to missing values. */
export function writeCategoricalSplit(
  index: i32,
  feature: i32,
  codes: usize,
  count: i32,
  missingLeft: bool,
): void {
  let mask: u64 = 0;
  let highest = 0;
  for (let i = 0; i < count; i++) {
    const code = load<i32>(codes + (i << 2));
    mask |= u64(1) << code;
    highest = max(highest, code);
  }
  if (highest < 64) {
    store<u64>(writeSplit(index, feature, LEVEL_MASK, missingLeft), mask);
    return;
  }
  writeRange(writeSplit(index, feature, LEVEL_LIST, missingLeft), levelCount, count);
  scratch(4 * f64(levelCount + count));
  sortCodes(codes, count);
  for (let i = 0; i < count; i++) store<i32>(levels + (levelCount++ << 2), i32(keyAt(records, i)));
}

/** Adds the two children, as the last two nodes. */
function writeSplit(index: i32, feature: i32, kind: i32, missingLeft: bool): usize {
  const test = (feature << FLAG_BITS) | kind | (missingLeft ? MISSING_LEFT : 0);
  nodeCount += 2;
  return writeLinks(index, test, nodeCount - 2, 0);
}

function writeLinks(index: i32, test: i32, left: i32, weight: f64): usize {
  const address = nodes + (index << 4);
  store<i32>(address, test, TEST);
  store<i32>(address, left, LEFT);
  store<f64>(leafWeights + (index << 3), weight);
  return address;
}

function writeRange(address: usize, start: i32, count: i32): void {
  store<i32>(address, start);
  store<i32>(address, count, 4);
}
