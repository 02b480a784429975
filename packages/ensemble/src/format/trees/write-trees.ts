import { type Leaf, nodesOf, type Tree } from "@bagwood/tree/internal/plain";
import { type LeafKind, type TreeBlock, TreeBlockWriter } from "./tree-block.ts";

/** Writes trees as blocks, holding no more than one node at a time as an object. */
export function writeTrees(trees: readonly Tree[], leafKind: LeafKind): Iterable<TreeBlock> {
  const writer = new TreeBlockWriter();
  return writer.writeBlocks(trees, (tree) => writeTree(writer, tree, leafKind));
}

function writeTree(writer: TreeBlockWriter, tree: Tree, leafKind: LeafKind): void {
  const { codes, values } = writer;
  const getNode = nodesOf(tree);
  const queue = new Int32Array(tree.weights.length);
  for (let head = 0, tail = 1; head < tail; head++) {
    const node = getNode(queue[head]!);
    if (node.type === "leaf") {
      writeLeaf(writer, node, leafKind);
      continue;
    }
    codes.push(1 + 2 * node.feature + Number(node.missingLeft));
    if (node.type === "numeric") {
      values.push(node.threshold);
    } else {
      codes.push(node.levels.length);
      for (const level of node.levels) codes.push(level);
    }
    queue[tail++] = node.left;
    queue[tail++] = node.left + 1;
  }
}

function writeLeaf({ codes, values, weights }: TreeBlockWriter, leaf: Leaf, kind: LeafKind): void {
  codes.push(0);
  weights.push(leaf.weight);
  if (kind === "mean") {
    values.push(leaf.mean);
    return;
  }
  // The one score of a target with one class is held as a mean.
  const pairs = leaf.shares.length > 0 ? leaf.shares : [{ code: 0, share: leaf.mean }];
  const isPure = pairs.length === 1 && pairs[0]!.share === 1;
  codes.push(isPure ? 0 : pairs.length);
  for (const { code, share } of pairs) {
    codes.push(code);
    if (!isPure) values.push(share);
  }
}
