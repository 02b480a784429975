// The tree to be explained, and what can be known of it without a row.
import { releaseFrom, reserve, scratch } from "../basics/memory";
import { useLevels } from "../tree/branch";
import { FLAG_BITS, LEFT, TEST } from "../tree/layout";

// The host fills these four, as `Tree` in src/packed-tree.ts describes them.
export let shapNodes: usize = 0;
export let shapWeights: usize = 0;
export let shapLevels: usize = 0;
export let shapShares: usize = 0;

let nodeCount: i32 = 0;
let hasShares: bool = false;

/** The most splits on any path, and a bound on the distinct features among them. */
export let longestPath: i32 = 0;
export let mostPathFeatures: i32 = 0;

/** f64 per node: the output that all the leaves below it share, or NaN if they differ. */
let outputs: usize = 0;

/** Replaces the last tree, which began at `start`, by room for another. */
export function reserveShapTree(start: usize, nodes: i32, levels: i32, shares: i32): void {
  releaseFrom(start);
  nodeCount = nodes;
  hasShares = shares > 0;
  shapNodes = reserve(nodes, 16);
  shapWeights = reserve(nodes, 8);
  shapLevels = reserve(levels, 4);
  shapShares = reserve(shares, 16);
  outputs = reserve(nodes, 8);
}

/** Gives each split the weight of its leaves, and measures the paths. Children follow their parent. */
export function surveyTree(): void {
  useLevels(shapLevels);
  for (let index = nodeCount - 1; index >= 0; index--) {
    const left = leftOf(index);
    if (left !== 0) store<f64>(shapWeights + (index << 3), weightOf(left) + weightOf(left + 1));
  }

  // Per node: a bit for each of the first 64 features above it, then its depth and feature count.
  // Any later feature counts each time it is met.
  const paths = scratch(16 * f64(nodeCount));
  v128.store(paths, i32x4.splat(0));
  longestPath = mostPathFeatures = 0;
  for (let index = 0; index < nodeCount; index++) {
    if (leftOf(index) === 0) continue;
    const path = paths + (index << 4);
    const feature = featureOf(index);
    const bit = u64(feature < 64) << feature;
    const depth = load<i32>(path, 8) + 1;
    const features = load<i32>(path, 12) + i32((load<u64>(path) & bit) === 0);
    const onward = i64x2.replace_lane(i32x4(0, 0, depth, features), 0, load<u64>(path) | bit);
    v128.store(paths + (leftOf(index) << 4), onward);
    v128.store(paths + (leftOf(index) << 4), onward, 16);
    longestPath = max(longestPath, depth);
    mostPathFeatures = max(mostPathFeatures, features);
  }
}

/** Makes the tree's output its leaves' value for one class, or their mean if they have no classes. */
export function chooseOutput(code: i32): void {
  for (let index = nodeCount - 1; index >= 0; index--) {
    const left = leftOf(index);
    const output = left === 0 ? leafOutput(index, code) : sharedOutput(left);
    store<f64>(outputs + (index << 3), output);
  }
}

function leafOutput(index: i32, code: i32): f64 {
  const leaf = shapNodes + (index << 4);
  if (!hasShares) return load<f64>(leaf);
  // Classes ascend, so this one is no later than its own code.
  const first = shapShares + (load<i32>(leaf) << 4);
  let pair = first + (min(code, load<i32>(leaf, 4) - 1) << 4);
  while (pair > first && load<f64>(pair) > code) pair -= 16;
  return load<f64>(pair) === code ? load<f64>(pair, 8) : 0;
}

function sharedOutput(left: i32): f64 {
  return select<f64>(outputOf(left), NaN, outputOf(left) === outputOf(left + 1));
}

/** @inline */
export function outputOf(index: i32): f64 {
  return load<f64>(outputs + (index << 3));
}

/** @inline */
export function weightOf(index: i32): f64 {
  return load<f64>(shapWeights + (index << 3));
}

/** @inline */
export function leftOf(index: i32): i32 {
  return load<i32>(shapNodes + (index << 4), LEFT);
}

/** @inline */
export function featureOf(index: i32): i32 {
  return load<i32>(shapNodes + (index << 4), TEST) >> FLAG_BITS;
}
