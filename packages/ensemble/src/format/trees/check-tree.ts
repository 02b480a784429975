import type { Schema } from "@bagwood/core";
import { type NumberArray, readArray } from "./number-array.ts";
import type { LeafKind, TreeBlock } from "./tree-block.ts";

/** Reading a node starts from the last index entry before it. */
export const nodesPerIndexEntry = 16;

/** A tree of a block, in which every node has been validated. */
export interface CheckedTree {
  readonly codes: NumberArray;
  readonly values: NumberArray;
  readonly weights: NumberArray;
  readonly leafKind: LeafKind;
  readonly nodeCount: number;
  /** The offset of its first leaf in `weights`. */
  readonly weightOffset: number;
  /** Three numbers for each entry: the offsets in `codes` and `values`, and the next left child. */
  readonly index: Uint32Array;
}

/** Validates every node of a block without allocating one, and indexes each tree. */
export function checkTrees(block: TreeBlock, leafKind: LeafKind, schema: Schema): CheckedTree[] {
  const checker = new BlockChecker(block, leafKind, schema);
  const trees: CheckedTree[] = [];
  while (trees.length < block.treeCount) trees.push(checker.checkNextTree());
  if (!checker.isAtEnd()) throw new Error("a block of trees continues after its last leaf");
  return trees;
}

/** Reading past the end of an array gives `undefined`, which fails every comparison below. */
class BlockChecker {
  readonly #codes: NumberArray;
  readonly #values: NumberArray;
  readonly #weights: NumberArray;
  readonly #leafKind: LeafKind;
  readonly #classCount: number;
  /** For each feature; −1 if it is numeric. */
  readonly #levelCounts: Int32Array;
  readonly #index: Uint32Array;
  #codeOffset = 0;
  #valueOffset = 0;
  #weightOffset = 0;

  constructor(block: TreeBlock, leafKind: LeafKind, { features, classes }: Schema) {
    this.#codes = readArray(block.codes);
    this.#values = readArray(block.values);
    this.#weights = readArray(block.weights);
    this.#leafKind = leafKind;
    this.#classCount = classes.length;
    this.#levelCounts = Int32Array.from(features, (feature) =>
      feature.type === "numeric" ? -1 : feature.levels.length,
    );
    // Every node has at least one code.
    this.#index = new Uint32Array(3 * Math.ceil(this.#codes.length / nodesPerIndexEntry));
  }

  isAtEnd(): boolean {
    return (
      this.#codeOffset === this.#codes.length &&
      this.#valueOffset === this.#values.length &&
      this.#weightOffset === this.#weights.length
    );
  }

  checkNextTree(): CheckedTree {
    const weightOffset = this.#weightOffset;
    const index = this.#index;
    let indexLength = 0;
    // The root, and two children for each split read so far.
    let nodeCount = 1;
    for (let node = 0; node < nodeCount; node++) {
      if (node % nodesPerIndexEntry === 0) {
        index[indexLength++] = this.#codeOffset;
        index[indexLength++] = this.#valueOffset;
        index[indexLength++] = nodeCount;
      }
      const test = this.#codes[this.#codeOffset++]!;
      if (test === 0) {
        this.#checkLeaf();
      } else {
        this.#checkSplit(test);
        nodeCount += 2;
      }
    }
    return {
      codes: this.#codes,
      values: this.#values,
      weights: this.#weights,
      leafKind: this.#leafKind,
      nodeCount,
      weightOffset,
      index: index.slice(0, indexLength),
    };
  }

  #checkSplit(test: number): void {
    const levelCount = this.#levelCounts[(test - 1) >> 1];
    if (!(test > 0) || levelCount === undefined) throw createTreeError("feature");
    if (levelCount >= 0) {
      this.#checkAscendingCodes(this.#codes[this.#codeOffset++]!, levelCount, "level");
    } else if (!(this.#values[this.#valueOffset++]! >= -Infinity)) {
      throw createTreeError("threshold");
    }
  }

  #checkLeaf(): void {
    const weight = this.#weights[this.#weightOffset++]!;
    if (!(weight > 0 && weight < Infinity)) throw createTreeError("leaf weight");
    if (this.#leafKind === "mean") {
      if (!Number.isFinite(this.#values[this.#valueOffset++])) throw createTreeError("mean");
      return;
    }
    const valueCount = this.#codes[this.#codeOffset++]!;
    this.#checkAscendingCodes(Math.max(1, valueCount), this.#classCount, "class");
    for (let i = 0; i < valueCount; i++) {
      const value = this.#values[this.#valueOffset++]!;
      const isValid =
        this.#leafKind === "scores" ? Number.isFinite(value) : value > 0 && value <= 1;
      if (!isValid) throw createTreeError("value for a class");
    }
  }

  #checkAscendingCodes(count: number, limit: number, field: string): void {
    if (!(count <= limit)) throw createTreeError(`${field} count`);
    for (let i = 0, previous = -1; i < count; i++) {
      const code = this.#codes[this.#codeOffset++]!;
      if (!(code > previous && code < limit)) throw createTreeError(field);
      previous = code;
    }
  }
}

function createTreeError(field: string): Error {
  return new Error(`a tree has an invalid ${field}`);
}
