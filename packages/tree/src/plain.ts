// For Bagwood's own packages: all that reads a tree without WebAssembly. It may change in any release.
export { collapseNodes, impurityDecrease, likeliest, votingTree } from "./collapse.ts";
export { nodesOf, packTree, splitFeatures, type Tree, unpackTree } from "./packed-tree.ts";
export type { ClassShare, Leaf, TreeNode } from "./tree.ts";
export { goesLeft } from "./tree.ts";
export { walkTrees } from "./walk-trees.ts";
