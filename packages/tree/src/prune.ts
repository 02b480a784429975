import { collapseNodes } from "./collapse.ts";
import { packTree, type Tree, unpackTree } from "./packed-tree.ts";
import type { TreeNode } from "./tree.ts";

/**
 * Returns the smallest subtree that minimises `impurity + alpha · leaves`, with impurity taken per
 * unit of training weight. For one alpha, a single pass up the tree finds it.
 *
 * @see Breiman, Friedman, Olshen and Stone (1984), chapter 3.
 */
export function prune(tree: Tree, alpha: number): Tree {
  const nodes = unpackTree(tree);
  const collapsed = collapseNodes(nodes);
  const costPerSplit = alpha * collapsed[0]!.leaf.weight;

  // What the best subtree under each node saves over making that node a leaf.
  const saving = new Float64Array(nodes.length);
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index]!;
    if (node.type === "leaf") continue;
    const below = saving[node.left]! + saving[node.left + 1]!;
    saving[index] = Math.max(0, collapsed[index]!.gain - costPerSplit + below);
  }

  const order = [0];
  const kept: TreeNode[] = [];
  for (const index of order) {
    const node = nodes[index]!;
    if (node.type === "leaf" || saving[index] === 0) {
      kept.push(collapsed[index]!.leaf);
    } else {
      kept.push({ ...node, left: order.length });
      order.push(node.left, node.left + 1);
    }
  }
  return packTree(kept);
}
