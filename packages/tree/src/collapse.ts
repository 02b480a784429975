import { packTree, type Tree, unpackTree } from "./packed-tree.ts";
import type { ClassShare, Leaf, TreeNode } from "./tree.ts";

/** A node as it would be if the tree stopped there, and what splitting it gained. */
export interface CollapsedNode {
  readonly leaf: Leaf;
  /**
   * The fall in weighted impurity (squared error, or Gini): `WₗWᵣ/W · |meanₗ − meanᵣ|²`, where for
   * classes the means are vectors of shares. It is 0 for a leaf.
   */
  readonly gain: number;
}

/** Works back from the leaves, which hold all that is known of the training rows. */
export function collapseNodes(nodes: readonly TreeNode[]): CollapsedNode[] {
  const collapsed = new Array<CollapsedNode>(nodes.length);
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index]!;
    collapsed[index] =
      node.type === "leaf"
        ? { leaf: node, gain: 0 }
        : merge(collapsed[node.left]!.leaf, collapsed[node.left + 1]!.leaf);
  }
  return collapsed;
}

function merge(left: Leaf, right: Leaf): CollapsedNode {
  const weight = left.weight + right.weight;
  const shares: ClassShare[] = [];
  let distance = (left.mean - right.mean) ** 2;
  for (let i = 0, j = 0; i < left.shares.length || j < right.shares.length; ) {
    const code = Math.min(left.shares[i]?.code ?? Infinity, right.shares[j]?.code ?? Infinity);
    const a = left.shares[i]?.code === code ? left.shares[i++]!.share : 0;
    const b = right.shares[j]?.code === code ? right.shares[j++]!.share : 0;
    shares.push({ code, share: (a * left.weight + b * right.weight) / weight });
    distance += (a - b) ** 2;
  }
  const mean = left.mean + (right.mean - left.mean) * (right.weight / weight);
  const gain = left.weight * (right.weight / weight) * distance;
  return { leaf: { type: "leaf", weight, mean, shares }, gain };
}

/** How much each feature's splits lowered the impurity, per unit of training weight. */
export function impurityDecrease(tree: Tree, featureCount: number): Float64Array {
  const nodes = unpackTree(tree);
  const collapsed = collapseNodes(nodes);
  const decrease = new Float64Array(featureCount);
  for (const [index, node] of nodes.entries()) {
    if (node.type !== "leaf") decrease[node.feature]! += collapsed[index]!.gain;
  }
  return decrease.map((gain) => gain / collapsed[0]!.leaf.weight);
}

/** A leaf's most likely class. A tie goes to the first. */
export function likeliest({ shares }: Leaf): ClassShare {
  return shares.reduce((best, next) => (next.share > best.share ? next : best));
}

/** The same tree with each leaf giving its whole vote to its most likely class. */
export function votingTree(tree: Tree): Tree {
  const vote = (leaf: Leaf): Leaf => ({ ...leaf, shares: [{ ...likeliest(leaf), share: 1 }] });
  const alreadyVotes = tree.shares.every((value, at) => at % 2 === 0 || value === 1);
  if (alreadyVotes) return tree;
  return packTree(unpackTree(tree).map((node) => (node.type === "leaf" ? vote(node) : node)));
}
