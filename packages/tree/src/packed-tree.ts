import type { ClassShare, TreeNode } from "./tree.ts";

/**
 * A fitted tree, packed for speed. Treat it as opaque: it is plain data that can be sent to a
 * worker, but its layout may change.
 */
export interface Tree {
  /**
   * 16 bytes per node. The last two i32 are the test (feature × 8 + flags) and the left child,
   * both 0 in a leaf. The first 8 bytes are a threshold, a leaf's mean, a bit mask of levels below
   * 64, or two i32 giving the start and length of the node's run in `levels` or `shares`.
   */
  readonly nodes: Float64Array;
  /** Per node: a leaf's weight, or 0. */
  readonly weights: Float64Array;
  /** Runs of ascending codes. */
  readonly levels: Int32Array;
  /** Runs of pairs: a class and its share of a leaf. Empty for regression. */
  readonly shares: Float64Array;
}

// The kernel has the same constants, in assembly/tree/layout.ts.
export const missingLeftFlag = 1;
export const levelMaskFlag = 2;
export const levelListFlag = 4;
export const flagBits = 3;

const wordViews = new WeakMap<Tree, Int32Array>();

/** The nodes as four i32 each. Making a view costs as much as walking a row, so it is kept. */
export function wordsOf(tree: Tree): Int32Array {
  let words = wordViews.get(tree);
  if (!words) {
    words = new Int32Array(tree.nodes.buffer, tree.nodes.byteOffset, 2 * tree.nodes.length);
    wordViews.set(tree, words);
  }
  return words;
}

/** Spells a tree's nodes out. */
export function unpackTree(tree: Tree): TreeNode[] {
  const nodeAt = nodesOf(tree);
  return Array.from(tree.weights, (_, index) => nodeAt(index));
}

/** Returns a function that spells one node out, for work that must not hold them all as objects. */
export function nodesOf(tree: Tree): (index: number) => TreeNode {
  // A loaded tree's arrays are behind getters, which are too slow to call for every node.
  const [arrays, words] = [{ ...tree }, wordsOf(tree)];
  return (index) => spellNode(arrays, words, index);
}

function spellNode(tree: Tree, words: Int32Array, index: number): TreeNode {
  const first = words[4 * index]!;
  const second = words[4 * index + 1]!;
  const test = words[4 * index + 2]!;
  const left = words[4 * index + 3]!;
  const value = tree.nodes[2 * index]!;
  if (left === 0) {
    const weight = tree.weights[index]!;
    const pairs = tree.shares;
    if (pairs.length === 0) return { type: "leaf", weight, mean: value, shares: [] };
    const shares: ClassShare[] = [];
    for (let pair = first; pair < first + second; pair++) {
      shares.push({ code: pairs[2 * pair]!, share: pairs[2 * pair + 1]! });
    }
    return { type: "leaf", weight, mean: 0, shares };
  }
  const feature = test >> flagBits;
  const missingLeft = (test & missingLeftFlag) !== 0;
  if (!(test & (levelMaskFlag | levelListFlag))) {
    return { type: "numeric", feature, left, missingLeft, threshold: value };
  }
  const levels =
    test & levelMaskFlag
      ? [...setBits(first, 0), ...setBits(second, 32)]
      : Array.from(tree.levels.subarray(first, first + second));
  return { type: "categorical", feature, left, missingLeft, levels };
}

function setBits(word: number, offset: number): number[] {
  const bits: number[] = [];
  for (let bit = 0; bit < 32; bit++) if ((word >>> bit) & 1) bits.push(offset + bit);
  return bits;
}

/** Packs nodes that are already known to form a tree. It asks for each once, in order. */
export function packTree(nodes: Pick<readonly TreeNode[], "length" | "at">): Tree {
  const values = new Float64Array(2 * nodes.length);
  const words = new Int32Array(values.buffer);
  const weights = new Float64Array(nodes.length);
  const levels: number[] = [];
  const shares: number[] = [];
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes.at(index)!;
    const at = 4 * index;
    if (node.type === "leaf") {
      weights[index] = node.weight;
      if (node.shares.length === 0) values[2 * index] = node.mean;
      else [words[at], words[at + 1]] = [shares.length / 2, node.shares.length];
      for (const { code, share } of node.shares) shares.push(code, share);
      continue;
    }
    let flags = node.missingLeft ? missingLeftFlag : 0;
    if (node.type === "numeric") {
      values[2 * index] = node.threshold;
    } else if (node.levels.every((code) => code < 64)) {
      flags |= levelMaskFlag;
      for (const code of node.levels) words[at + (code >> 5)]! |= 1 << (code & 31);
    } else {
      flags |= levelListFlag;
      [words[at], words[at + 1]] = [levels.length, node.levels.length];
      for (const code of node.levels) levels.push(code);
    }
    words[at + 2] = (node.feature << flagBits) | flags;
    words[at + 3] = node.left;
  }
  return {
    nodes: values,
    weights,
    levels: Int32Array.from(levels),
    shares: Float64Array.from(shares),
  };
}

/** The features that a tree splits on, ascending. */
export function splitFeatures(tree: Tree): number[] {
  const words = wordsOf(tree);
  const features = new Set<number>();
  for (let at = 0; at < words.length; at += 4) {
    if (words[at + 3] !== 0) features.add(words[at + 2]! >> flagBits);
  }
  return [...features].sort((a, b) => a - b);
}
