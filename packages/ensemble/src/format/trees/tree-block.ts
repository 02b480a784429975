import type { Schema } from "@bagwood/core";
import * as v from "valibot";
import type { Link } from "../../model/link.ts";
import { count } from "../value-records.ts";
import {
  createArraySchema,
  integerTypes,
  type NumberArrayRecord,
  NumberArrayWriter,
  numberTypes,
} from "./number-array.ts";

/**
 * Consecutive trees in a model file. Each lists its nodes in breadth-first order, so no child needs
 * an index, a file cannot describe a cycle, and a tree ends at its last leaf.
 *
 * | Node | `codes` | `values` | `weights` |
 * | --- | --- | --- | --- |
 * | Numeric split | 1 + 2 · feature + missingLeft | threshold | |
 * | Categorical split | the same, n, then n levels | | |
 * | Leaf of a mean | 0 | mean | weight |
 * | Leaf of class values | 0, n, then n classes | n values | weight |
 * | Leaf of one class, with value 1 | 0, 0, class | | weight |
 */
export interface TreeBlock {
  readonly treeCount: number;
  readonly codes: NumberArrayRecord;
  readonly values: NumberArrayRecord;
  readonly weights: NumberArrayRecord;
}

export const treeBlockRecord: v.GenericSchema<TreeBlock> = v.object({
  treeCount: count,
  codes: createArraySchema(integerTypes),
  values: createArraySchema(numberTypes),
  weights: createArraySchema(numberTypes),
});

/** What a tree's leaves hold. A file does not store it: it follows from the task and the links above. */
export type LeafKind = "mean" | "probabilities" | "scores";

/** Returns the kind of leaf that adds directly to a model's outputs. */
export function getOutputLeafKind({ task }: Pick<Schema, "task">): LeafKind {
  return task === "regression" ? "mean" : "probabilities";
}

/** Returns the kind of leaf below a link. */
export function getScoreLeafKind(link: Link): LeafKind {
  return link === "softmax" ? "scores" : "mean";
}

/** Returns the bytes that a block takes in a file, apart from its keys. */
export function getBlockSize({ codes, values, weights }: TreeBlock): number {
  return codes.bytes.length + values.bytes.length + weights.bytes.length;
}

/** A block ends with the tree that reaches this many codes, which bounds the writer's own memory. */
const codesPerBlock = 2 ** 18;

/** Collects the nodes of consecutive trees into blocks. */
export class TreeBlockWriter {
  readonly codes: NumberArrayWriter = new NumberArrayWriter();
  readonly values: NumberArrayWriter = new NumberArrayWriter();
  readonly weights: NumberArrayWriter = new NumberArrayWriter();

  /** Calls `writeTree` to push the nodes of each of `trees`, and yields each block as it fills. */
  *writeBlocks<Tree>(
    trees: readonly Tree[],
    writeTree: (tree: Tree) => void,
  ): Generator<TreeBlock> {
    let treeCount = 0;
    for (const [index, tree] of trees.entries()) {
      writeTree(tree);
      treeCount++;
      if (this.codes.length < codesPerBlock && index < trees.length - 1) continue;
      const { codes, values, weights } = this;
      yield { treeCount, codes: codes.flush(), values: values.flush(), weights: weights.flush() };
      treeCount = 0;
    }
  }
}
