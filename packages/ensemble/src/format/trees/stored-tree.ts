// A packed tree takes two to five times the memory of its part of a block. So a loaded tree stays in
// its block, where traversal is slow, until packing it would cost less than the traversals have.
import type { Inputs, Schema } from "@bagwood/core";
import { goesLeft, type Leaf, likeliest, packTree, type Tree } from "@bagwood/tree/internal/plain";
import type { TreeSum } from "../../model/combine.ts";
import type { TreeSumCompiler } from "../../model/predict-graph.ts";
import { getSummedTrees } from "../../model/tree-ensemble.ts";
import { checkTrees } from "./check-tree.ts";
import { NodeReader } from "./node-reader.ts";
import type { LeafKind, TreeBlock } from "./tree-block.ts";

/** The approximate number of nodes that one row reads on its way down a large tree. */
const readsPerRow = 128;

/** A tree that is packed when any of its arrays is first read. */
class StoredTree implements Tree {
  declare readonly nodes: Tree["nodes"];
  declare readonly weights: Tree["weights"];
  declare readonly levels: Tree["levels"];
  declare readonly shares: Tree["shares"];
  readonly #nodeCount: number;
  #form: NodeReader | Tree;

  constructor(reader: NodeReader) {
    this.#nodeCount = reader.nodeCount;
    this.#form = reader;
    Object.defineProperties(this, lazyArrays);
  }

  get nodeCount(): number {
    return this.#nodeCount;
  }

  get isPacked(): boolean {
    return !(this.#form instanceof NodeReader);
  }

  pack(): Tree {
    const form = this.#form;
    if (!(form instanceof NodeReader)) return form;
    this.#form = packTree({
      length: this.#nodeCount,
      at: (index) => (index === 0 ? form.readAt(0) : form.readNext()),
    });
    return this.#form;
  }

  /** Finds the leaf that a row reaches, in a tree that is not yet packed. */
  findLeaf({ columns }: Inputs, row: number): Leaf {
    const reader = this.#form as NodeReader;
    let node = reader.readAt(0);
    while (node.type !== "leaf") {
      node = reader.readAt(node.left + Number(!goesLeft(node, columns[node.feature]![row]!)));
    }
    return node;
  }
}

/** Own enumerable getters, so that a structured clone of a stored tree is a packed tree. */
const lazyArrays: PropertyDescriptorMap = Object.fromEntries(
  (["nodes", "weights", "levels", "shares"] as const).map((name) => {
    function get(this: StoredTree): Tree[typeof name] {
      return this.pack()[name];
    }
    return [name, { enumerable: true, get }];
  }),
);

/** Validates blocks, and returns their trees. */
export function readTrees(blocks: readonly TreeBlock[], kind: LeafKind, schema: Schema): Tree[] {
  return blocks
    .flatMap((block) => checkTrees(block, kind, schema))
    .map((tree) => new StoredTree(new NodeReader(tree, schema.features)));
}

/** Sums trees from `readTrees`: for the first rows in their blocks, and then packed, by `sumTrees`. */
export function createStoredTreeCompiler(sumTrees: TreeSum): TreeSumCompiler {
  return (node, width) => {
    const trees = node.trees as readonly StoredTree[];
    const nodeCount = trees.reduce((total, tree) => total + tree.nodeCount, 0);
    let rowsBeforePacking = Math.ceil(nodeCount / trees.length / readsPerRow);
    let packedTrees: readonly Tree[] | undefined;
    return (inputs) => {
      rowsBeforePacking -= inputs.rowCount;
      if (rowsBeforePacking >= 0 && !trees.some((tree) => tree.isPacked)) {
        return sumUnpackedTrees(trees, inputs, width, node.aggregation === "vote");
      }
      packedTrees ??= getSummedTrees({ ...node, trees: trees.map((tree) => tree.pack()) });
      return sumTrees(packedTrees, inputs, width);
    };
  };
}

function sumUnpackedTrees(
  trees: readonly StoredTree[],
  inputs: Inputs,
  width: number,
  countsVotes: boolean,
): Float64Array {
  const totals = new Float64Array(inputs.rowCount * width);
  for (const tree of trees) {
    for (let row = 0; row < inputs.rowCount; row++) {
      const leaf = tree.findLeaf(inputs, row);
      if (leaf.shares.length === 0) totals[row]! += leaf.mean;
      else if (countsVotes) totals[row * width + likeliest(leaf).code]!++;
      else for (const { code, share } of leaf.shares) totals[row * width + code]! += share;
    }
  }
  return totals;
}
