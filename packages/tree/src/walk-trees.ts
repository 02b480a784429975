import type { Inputs } from "@bagwood/core";
import { RowInputs } from "@bagwood/core/internal/data";
import {
  flagBits,
  levelListFlag,
  levelMaskFlag,
  missingLeftFlag,
  type Tree,
  wordsOf,
} from "./packed-tree.ts";

/** Each tree's nodes as words. Looking one up costs as much as several steps, so the list is kept. */
const wordsByTrees = new WeakMap<readonly Tree[], Int32Array[]>();

/**
 * Sums the trees' outputs, in the trees' order, in plain JavaScript. It reads the trees where they
 * are, so for a few rows it is also faster than the kernel.
 */
export function walkTrees(trees: readonly Tree[], inputs: Inputs, width: number): Float64Array {
  if (!wordsByTrees.has(trees)) wordsByTrees.set(trees, trees.map(wordsOf));
  const words = wordsByTrees.get(trees)!;
  const totals = new Float64Array(inputs.rowCount * width);
  if (trees.length === 0) return totals;
  for (const { start, rowCount, cells } of RowInputs.runsOf(inputs)) {
    const featureCount = cells.length / rowCount;
    for (let first = 0; first < trees.length; first += 4) {
      for (let row = 0; row < rowCount; row++) {
        addFour(trees, words, first, cells, row * featureCount, totals, (start + row) * width);
      }
    }
  }
  return totals;
}

/**
 * Walks four trees in step, so that one's cache misses need not wait for another's. Where fewer are
 * left, the first stands in for the rest.
 */
function addFour(
  trees: readonly Tree[],
  words: readonly Int32Array[],
  first: number,
  cells: Float64Array,
  rowStart: number,
  totals: Float64Array,
  start: number,
): void {
  const count = trees.length - first;
  const [second, third, fourth] = [
    first + +(count > 1),
    first + 2 * +(count > 2),
    first + 3 * +(count > 3),
  ];
  const treeA = trees[first]!,
    wordsA = words[first]!,
    nodesA = treeA.nodes;
  const treeB = trees[second]!,
    wordsB = words[second]!,
    nodesB = treeB.nodes;
  const treeC = trees[third]!,
    wordsC = words[third]!,
    nodesC = treeC.nodes;
  const treeD = trees[fourth]!,
    wordsD = words[fourth]!,
    nodesD = treeD.nodes;
  let a = 0,
    b = 0,
    c = 0,
    d = 0;
  while (wordsA[4 * a + 3]! | wordsB[4 * b + 3]! | wordsC[4 * c + 3]! | wordsD[4 * d + 3]!) {
    a = step(treeA, wordsA, nodesA, a, cells, rowStart);
    b = step(treeB, wordsB, nodesB, b, cells, rowStart);
    c = step(treeC, wordsC, nodesC, c, cells, rowStart);
    d = step(treeD, wordsD, nodesD, d, cells, rowStart);
  }
  addLeaf(treeA, wordsA, a, totals, start);
  if (count > 1) addLeaf(treeB, wordsB, b, totals, start);
  if (count > 2) addLeaf(treeC, wordsC, c, totals, start);
  if (count > 3) addLeaf(treeD, wordsD, d, totals, start);
}

/** The node that a row goes on to, which from a leaf is that leaf. */
function step(
  tree: Tree,
  words: Int32Array,
  nodes: Float64Array,
  index: number,
  cells: Float64Array,
  rowStart: number,
): number {
  const left = words[4 * index + 3]!;
  if (left === 0) return index;
  const test = words[4 * index + 2]!;
  const value = cells[rowStart + (test >> flagBits)]!;
  if (test & (levelMaskFlag | levelListFlag) || Number.isNaN(value))
    return left + otherGoesRight(tree, words, index, value);
  return left + +(value > nodes[2 * index]!);
}

/** 1 or 0 for a category or a missing value. */
function otherGoesRight(tree: Tree, words: Int32Array, index: number, value: number): number {
  const missingRight = ~words[4 * index + 2]! & missingLeftFlag;
  return Number.isNaN(value) ? missingRight : +isListed(tree, words, index, value) ^ missingRight;
}

function isListed({ levels }: Tree, words: Int32Array, index: number, code: number): boolean {
  const at = 4 * index;
  if (words[at + 2]! & levelMaskFlag) {
    return code < 64 && ((words[at + (code >> 5)]! >>> (code & 31)) & 1) === 1;
  }
  let first = words[at]!;
  for (let count = words[at + 1]!; count > 1; count -= count >> 1) {
    if (levels[first + (count >> 1)]! <= code) first += count >> 1;
  }
  return levels[first] === code;
}

function addLeaf(
  { nodes, shares }: Tree,
  words: Int32Array,
  leaf: number,
  totals: Float64Array,
  start: number,
): void {
  if (shares.length === 0) {
    totals[start]! += nodes[2 * leaf]!;
    return;
  }
  const first = words[4 * leaf]!;
  for (let pair = first; pair < first + words[4 * leaf + 1]!; pair++) {
    totals[start + (shares[2 * pair]! | 0)]! += shares[2 * pair + 1]!;
  }
}
