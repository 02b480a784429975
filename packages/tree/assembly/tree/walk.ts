// Finds the leaf that each row reaches.
//
// While many rows share a node, they are divided as in growing: one column and one threshold for a
// whole run of rows. Once they have scattered, they walk on in step, each from its own node.

import { columns, rowCount } from "../data/columns";
import { divide, goesRight, useLevels } from "./branch";
import { FLAG_BITS, LEFT, TEST } from "./layout";

/** A shorter run is not worth the misprediction at its end. */
const SHORTEST_RUN = 8;

/**
 * Between this many rows and twice as many go down the tree in step. Their loads do not wait for
 * one another, and no branch depends on a comparison.
 */
const BLOCK = 64;

/** Two i32 for each row still walking: the row, and the address of the node it is at. */
const walkers = memory.data((2 * BLOCK + SHORTEST_RUN) << 3, 16);

/** Three i32 for each run still to divide: its node, its address and its length in bytes. */
const runs = memory.data(32 * 12, 4);

/** The tree being walked. */
let nodes: usize = 0;
/** For each row that was walked, the address of its leaf. */
export let leafByRow: usize = 0;

/** Walks the `count` distinct rows listed at `spare`, which has room for `2 * count + rowCount` i32. */
export function walk(tree: usize, levels: usize, count: i32, spare: usize): void {
  const bytes = usize(count << 2);
  nodes = tree;
  useLevels(levels);
  leafByRow = spare + 2 * bytes;

  let top = pushRun(runs, tree, spare, bytes);
  let end = walkers;
  while (top > runs) {
    top -= 12;
    const node = load<usize>(top);
    const run = load<usize>(top, 4);
    const length = load<usize>(top, 8);
    if (length < usize(SHORTEST_RUN << 2)) {
      for (let at = run; at < run + length; at += 4, end += 8) {
        store<i32>(end, load<i32>(at));
        store<usize>(end, node, 4);
      }
      if (end >= walkers + (BLOCK << 4)) while (end > walkers + (BLOCK << 3)) end = step(end);
    } else if (load<i32>(node, LEFT) === 0) {
      for (let at = run; at < run + length; at += 4) arrive(load<i32>(at), node);
    } else {
      // Runs move back and forth between the two halves of `spare`. The shorter child is taken
      // first, so that the stack stays shallow.
      const to = run < spare + bytes ? run + bytes : run - bytes;
      const leftLength = divide(node, run, length, to);
      const left = tree + (load<i32>(node, LEFT) << 4);
      const leftIsShorter = usize(2 * leftLength < length);
      pushRun(top + 12 * leftIsShorter, left, to, leftLength);
      pushRun(top + 12 - 12 * leftIsShorter, left + 16, to + leftLength, length - leftLength);
      top += 24;
    }
  }
  while (end > walkers) end = step(end);
}

function pushRun(frame: usize, node: usize, run: usize, length: usize): usize {
  store<usize>(frame, node);
  store<usize>(frame, run, 4);
  store<usize>(frame, length, 8);
  return frame + 12;
}

function arrive(row: i32, node: usize): void {
  store<usize>(leafByRow + (row << 2), node);
}

/** Moves every walker down one level, drops those that had arrived, and returns the new end. */
function step(end: usize): usize {
  const tree = nodes;
  const values = columns;
  const columnBytes = usize(rowCount) << 3;
  let kept = walkers;
  for (let walker = walkers; walker < end; walker += 8) {
    const row = load<i32>(walker);
    const node = load<usize>(walker, 4);
    const test = load<i32>(node, TEST);
    const left = load<i32>(node, LEFT);
    // A leaf names feature 0, so this load is safe there too.
    const value = load<f64>(values + (test >> FLAG_BITS) * columnBytes + (row << 3));
    arrive(row, node);
    store<i32>(kept, row);
    store<usize>(kept, tree + ((left + goesRight(node, test, value)) << 4), 4);
    kept += i32(left !== 0) << 3;
  }
  return kept;
}
