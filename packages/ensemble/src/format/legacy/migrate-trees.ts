import type { Feature } from "@bagwood/core";
import * as v from "valibot";
import { CborReader } from "../cbor-reader.ts";
import { type LeafKind, type TreeBlock, TreeBlockWriter } from "../trees/tree-block.ts";

/**
 * One tree in formats 1 and 2, with its nodes in breadth-first order. `numbers` is a sequence of
 * CBOR numbers, and `floats` holds little-endian float64.
 *
 * | Node | `numbers` | `floats` |
 * | --- | --- | --- |
 * | Numeric split | 1 + 2 · feature + missingLeft | threshold |
 * | Categorical split | the same, n, then n levels | |
 * | Leaf of a mean | 0, weight | mean |
 * | Leaf of class values | 0, weight, n, then n pairs of class and value | |
 */
export const legacyTreeRecord = v.object({
  numbers: v.instance(Uint8Array),
  floats: v.instance(Uint8Array),
});

export type LegacyTree = v.InferOutput<typeof legacyTreeRecord>;

/** Rewrites trees as blocks. Their contents are validated afterwards, like those of any block. */
export function migrateTrees(
  trees: readonly LegacyTree[],
  leafKind: LeafKind,
  features: readonly Pick<Feature, "type">[],
): TreeBlock[] {
  const writer = new TreeBlockWriter();
  const isNumeric = features.map(({ type }) => type === "numeric");
  return [...writer.writeBlocks(trees, (tree) => migrateTree(writer, tree, leafKind, isNumeric))];
}

function migrateTree(
  writer: TreeBlockWriter,
  tree: LegacyTree,
  leafKind: LeafKind,
  isNumeric: readonly boolean[],
): void {
  const { codes, values, weights } = writer;
  const numbers = new CborReader(tree.numbers);
  const floats = new DataView(tree.floats.buffer, tree.floats.byteOffset, tree.floats.length);
  let floatCount = 0;
  while (!numbers.finished) {
    const test = numbers.number();
    codes.push(test);
    if (test === 0) weights.push(numbers.number());
    if (test === 0 ? leafKind === "mean" : isNumeric[(test - 1) >> 1]) {
      values.push(floats.getFloat64(8 * floatCount++, true));
    } else if (test === 0) {
      migrateClassValues(writer, numbers);
    } else {
      const levelCount = numbers.number();
      codes.push(levelCount);
      for (let i = 0; i < levelCount; i++) codes.push(numbers.number());
    }
  }
}

function migrateClassValues({ codes, values }: TreeBlockWriter, numbers: CborReader): void {
  const classCount = numbers.number();
  for (let i = 0; i < classCount; i++) {
    const code = numbers.number();
    const value = numbers.number();
    const isPure = classCount === 1 && value === 1;
    if (i === 0) codes.push(isPure ? 0 : classCount);
    codes.push(code);
    if (!isPure) values.push(value);
  }
}
