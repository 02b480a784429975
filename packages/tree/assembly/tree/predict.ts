// What a fitted tree says of the loaded rows.

import { scratch } from "../basics/memory";
import { codeOf, rowCount } from "../data/columns";
import { leafByRow, walk } from "./walk";

// The host copies a tree to these, which lie in the scratch space.
export let givenNodes: usize = 0;
export let givenShares: usize = 0;
export let givenLevels: usize = 0;
/** i32: the rows that `countOutputs` walks, and then their leaves. The host fills it. */
export let givenRows: usize = 0;

let hasShares: bool = false;
let spare: usize = 0;

/** Makes room for a tree and for `count` rows to walk it, after `outputBytes` at the returned address. */
export function admitTree(
  outputBytes: f64,
  nodes: i32,
  shares: i32,
  levels: i32,
  count: i32,
): usize {
  const aligned = 16 * ceil(outputBytes / 16);
  const outputs = scratch(
    aligned + 16 * f64(nodes + shares) + 4 * (levels + 3.0 * count + rowCount),
  );
  givenNodes = outputs + usize(aligned);
  givenShares = givenNodes + (nodes << 4);
  givenLevels = givenShares + (shares << 4);
  givenRows = givenLevels + (levels << 2);
  spare = givenRows + (count << 2);
  hasShares = shares > 0;
  return outputs;
}

/** Adds every row's outputs to its `width` f64 of `totals`. */
export function addOutputs(totals: usize, width: i32): void {
  for (let row = 0; row < rowCount; row++) store<i32>(spare + (row << 2), row);
  walk(givenNodes, givenLevels, rowCount, spare);
  const shares = givenShares;
  for (let at = leafByRow, end = at + (rowCount << 2), own = totals; at < end; at += 4) {
    const leaf = load<usize>(at);
    if (hasShares) {
      const first = shares + (load<i32>(leaf) << 4);
      for (let pair = first, last = first + (load<i32>(leaf, 4) << 4); pair < last; pair += 16) {
        addTo(own + (i32(codeOf(load<f64>(pair))) << 3), load<f64>(pair, 8));
      }
    } else {
      addTo(own, load<f64>(leaf));
    }
    own += width << 3;
  }
}

function addTo(total: usize, value: f64): void {
  store<f64>(total, load<f64>(total) + value);
}

/** Walks the given rows. It writes, as i32, where each row's values will end, and returns the last. */
export function countOutputs(count: i32, ends: usize): i32 {
  memory.copy(spare, givenRows, count << 2);
  walk(givenNodes, givenLevels, count, spare);
  let total = 0;
  for (let at = 0; at < count << 2; at += 4) {
    const leaf = load<usize>(leafByRow + (load<i32>(givenRows + at) << 2));
    store<usize>(givenRows + at, leaf);
    total += hasShares ? load<i32>(leaf, 4) : 1;
    store<i32>(ends + at, total);
  }
  return total;
}

/** Writes the `total` values that were counted as f64, and then their classes as i32, and returns where. */
export function listOutputs(count: i32, total: i32): usize {
  const values = (spare + 7) & ~7;
  scratch(f64(values - scratch(0)) + 12.0 * total);
  const codes = values + (total << 3);
  const shares = givenShares;
  for (let at = givenRows, end = at + (count << 2), to = 0; at < end; at += 4) {
    const leaf = load<usize>(at);
    if (hasShares) {
      const first = shares + (load<i32>(leaf) << 4);
      for (let pair = first, last = first + (load<i32>(leaf, 4) << 4); pair < last; pair += 16) {
        store<i32>(codes + (to << 2), i32(codeOf(load<f64>(pair))));
        store<f64>(values + (to++ << 3), load<f64>(pair, 8));
      }
    } else {
      store<f64>(values + (to++ << 3), load<f64>(leaf));
    }
  }
  return values;
}
