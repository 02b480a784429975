import type { Feature } from "@bagwood/core";
import type { ClassShare, Leaf, TreeNode } from "@bagwood/tree/internal/plain";
import { type CheckedTree, nodesPerIndexEntry } from "./check-tree.ts";

/** Reads the nodes of a checked tree, from any position. */
export class NodeReader {
  readonly nodeCount: number;
  readonly #tree: CheckedTree;
  readonly #features: readonly Feature[];
  #codeOffset = 0;
  #valueOffset = 0;
  #weightOffset = 0;
  #nextLeft = 1;

  constructor(tree: CheckedTree, features: readonly Feature[]) {
    this.nodeCount = tree.nodeCount;
    this.#tree = tree;
    this.#features = features;
  }

  /** Reads one node, after which `readNext` reads those that follow it. */
  readAt(nodeIndex: number): TreeNode {
    const { index, weightOffset } = this.#tree;
    const entry = Math.floor(nodeIndex / nodesPerIndexEntry);
    const firstNode = entry * nodesPerIndexEntry;
    this.#codeOffset = index[3 * entry]!;
    this.#valueOffset = index[3 * entry + 1]!;
    this.#nextLeft = index[3 * entry + 2]!;
    // Each earlier split has added 2 to `nextLeft`, and every other earlier node is a leaf.
    this.#weightOffset = weightOffset + firstNode - (this.#nextLeft - 1) / 2;
    for (let node = firstNode; node < nodeIndex; node++) this.readNext();
    return this.readNext();
  }

  readNext(): TreeNode {
    const test = this.#readCode();
    if (test === 0) return this.#readLeaf();
    const feature = (test - 1) >> 1;
    const missingLeft = test % 2 === 0;
    const left = this.#nextLeft;
    this.#nextLeft += 2;
    if (this.#features[feature]!.type === "numeric") {
      return { type: "numeric", feature, left, missingLeft, threshold: this.#readValue() };
    }
    const levels: number[] = [];
    for (let count = this.#readCode(); count > 0; count--) levels.push(this.#readCode());
    return { type: "categorical", feature, left, missingLeft, levels };
  }

  #readLeaf(): Leaf {
    const weight = this.#tree.weights[this.#weightOffset++]!;
    const shares: ClassShare[] = [];
    if (this.#tree.leafKind === "mean") {
      return { type: "leaf", weight, mean: this.#readValue(), shares };
    }
    const valueCount = this.#readCode();
    if (valueCount === 0) shares.push({ code: this.#readCode(), share: 1 });
    for (let i = 0; i < valueCount; i++) {
      shares.push({ code: this.#readCode(), share: this.#readValue() });
    }
    return { type: "leaf", weight, mean: 0, shares };
  }

  #readCode(): number {
    return this.#tree.codes[this.#codeOffset++]!;
  }

  #readValue(): number {
    return this.#tree.values[this.#valueOffset++]!;
  }
}
