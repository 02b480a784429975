// The rows that a tree grows on, and how a split divides them.

import { rowCount } from "../data/columns";
import { rowWeights, targets } from "../data/targets";
import { halfLength, keys, sampleRows, samples } from "./buffers";
import * as node from "./node";

/** The least weight of any sampled row. */
export let lightestWeight: f64 = 0;

/** 2²⁶. */
export const COUNTS_LIMIT: f64 = 67108864;
/** Whether the weights are whole numbers with a total below that, as a resample's are. */
export let weightsAreCounts: bool = false;

/** The weight that the last `partition` sent left. */
export let leftWeight: f64 = 0;

/** Lists the rows of positive weight, and returns their count. */
export function collectSample(): i32 {
  const rows = sampleRows;
  const pairs = samples;
  let count = 0;
  for (let row = 0, end = rowCount; row < end; row++) {
    const weight = load<f64>(rowWeights + (row << 3));
    store<i32>(rows + (count << 2), row);
    v128.store(pairs + (count << 4), f64x2(load<f64>(targets + (row << 3)), weight));
    count += i32(weight > 0);
  }

  let lightest = f64x2.splat(Infinity);
  let total = f64x2.splat(0);
  let fractions = total;
  for (let i = 0; i < count; i++) {
    const pair = v128.load(pairs + (i << 4));
    lightest = f64x2.pmin(lightest, pair);
    total = f64x2.add(total, pair);
    fractions = v128.or(fractions, f64x2.ne(pair, f64x2.floor(pair)));
  }
  lightestWeight = f64x2.extract_lane(lightest, 1);
  weightsAreCounts =
    !i64x2.extract_lane(fractions, 1) && f64x2.extract_lane(total, 1) < COUNTS_LIMIT;
  return count;
}

/** Where the node's range begins in the other half of the sample, which is where its children go. */
export function childrenStart(): i32 {
  return node.start < halfLength ? node.start + halfLength : node.start - halfLength;
}

/** Sends left the `leftCount` rows whose key is 1. There is no branch, and both sides keep their order. */
export function partition(leftCount: i32): void {
  const start = childrenStart();
  const toRows = sampleRows + (start << 2);
  const toPairs = samples + (start << 4);
  const rows = node.rows;
  const pairs = node.rowSamples;
  const sides = keys;
  // All three count bytes of an i32 array.
  let left = 0;
  let right = leftCount << 2;
  let weight = 0.0;
  for (let at = 0, bytes = node.size << 2; at < bytes; at += 4) {
    const goesLeft = load<i32>(sides + at);
    const pair = v128.load(pairs + (at << 2));
    const to = select(left, right, goesLeft);
    store<i32>(toRows + to, load<i32>(rows + at));
    v128.store(toPairs + (to << 2), pair);
    weight += f64(goesLeft) * f64x2.extract_lane(pair, 1);
    left += goesLeft << 2;
    right += 4 - (goesLeft << 2);
  }
  leftWeight = weight;
}
