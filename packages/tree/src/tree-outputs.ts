import type { Inputs } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { floatsAt, integersAt, type Kernel, withMemory } from "./kernel.ts";
import type { Tree } from "./packed-tree.ts";
import { withSpareKernel } from "./spare-kernel.ts";
import type { SparseOutputs } from "./sparse-outputs.ts";
import { walkTrees } from "./walk-trees.ts";
import { loadColumns, workspaceFor } from "./workspace.ts";

/** Which rows to send down a tree. */
export interface RowSelection {
  /** No row twice. */
  readonly rows: Int32Array;
  /** Stands in for one feature, with one value for each selected row. */
  readonly replace?: { readonly feature: number; readonly values: Float64Array };
}

/** Copying a node into the kernel costs about this share of walking one row there and not here. */
const nodeCopyCost = 1 / 64;
const fewestKernelRows = 16;
/** Rows are walked in runs whose cells stay in the cache from one tree to the next. */
const cellsPerRun = 300_000;
/** A run is longer than that if it would not repay copying each column and each tree. */
const [fewestRunRows, runRowsPerNode] = [256, 1 / 4];
/** A workspace's memory never shrinks, so it takes no more outputs than this. */
const mostKeptOutputs = 1_000_000;

/** Sums the trees' outputs in the trees' order: the bits of `walkTrees`, by the faster way. */
export function sumTrees(trees: readonly Tree[], inputs: Inputs, width: number): Float64Array {
  const { rowCount } = inputs;
  const nodeCount = trees[0]?.weights.length ?? 0;
  if (trees.length === 0 || rowCount < fewestKernelRows + nodeCount * nodeCopyCost)
    return walkTrees(trees, inputs, width);

  // A lone tree is often one of many that are given the same rows, which a workspace keeps.
  if (trees.length === 1 && rowCount * width <= mostKeptOutputs) {
    const { kernel } = workspaceFor(inputs);
    return withMemory(kernel, () => addOutputs(kernel, trees, rowCount, width).slice());
  }
  const { columns } = inputs;
  const totals = new Float64Array(rowCount * width);
  const size = Math.ceil(
    Math.max(cellsPerRun / (columns.length + width), fewestRunRows, runRowsPerNode * nodeCount),
  );
  withSpareKernel((kernel) => {
    for (let start = 0; start < rowCount; start += size) {
      const count = Math.min(size, rowCount - start);
      const run = columns.map((column) => column.subarray(start, start + count));
      loadColumns(kernel, { rowCount: count, columns: run });
      totals.set(addOutputs(kernel, trees, count, width), start * width);
    }
  });
  return totals;
}

/** One tree's outputs for the selected rows. */
export function treeOutputs(
  tree: Tree,
  inputs: Inputs,
  { rows, replace }: RowSelection,
): SparseOutputs {
  const { kernel } = workspaceFor(inputs);
  const walk = (): SparseOutputs => withMemory(kernel, () => listOutputs(kernel, tree, rows));
  if (!replace) return walk();

  const { feature, values } = replace;
  const overwrite = (source: Float64Array): void => {
    const address = kernel.columns.value + 8 * feature * inputs.rowCount;
    const column = floatsAt(kernel, address, inputs.rowCount);
    for (let i = 0; i < rows.length; i++) column[rows[i]!] = source[i]!;
  };
  overwrite(values);
  try {
    return walk();
  } finally {
    overwrite(gather(inputs.columns[feature]!, rows));
  }
}

/** Sums the trees' outputs for all the loaded rows, in scratch space that the next call overwrites. */
function addOutputs(
  kernel: Kernel,
  trees: readonly Tree[],
  rowCount: number,
  width: number,
): Float64Array {
  const length = rowCount * width;
  const totals = kernel.scratch(8 * length);
  floatsAt(kernel, totals, length).fill(0);
  for (const tree of trees) {
    loadTree(kernel, tree, rowCount, 8 * length);
    kernel.addOutputs(totals, width);
  }
  return floatsAt(kernel, totals, length);
}

function listOutputs(kernel: Kernel, tree: Tree, rows: Int32Array): SparseOutputs {
  const endsAt = loadTree(kernel, tree, rows.length, rows.byteLength);
  integersAt(kernel, kernel.givenRows.value, rows.length).set(rows);
  const total = kernel.countOutputs(rows.length, endsAt);
  const valuesAt = kernel.listOutputs(rows.length, total);
  const values = floatsAt(kernel, valuesAt, total).slice();
  if (tree.shares.length === 0) return { values };
  const ends = integersAt(kernel, endsAt, rows.length).slice();
  const codes = integersAt(kernel, valuesAt + values.byteLength, total).slice();
  return { values, classes: { ends, codes } };
}

/** Copies a tree in, with room for some rows to walk it. Returns the address of their outputs. */
function loadTree(kernel: Kernel, tree: Tree, rowCount: number, outputBytes: number): number {
  const { nodes, shares, levels } = tree;
  const sizes = [nodes.length / 2, shares.length / 2, levels.length] as const;
  const outputs = kernel.admitTree(outputBytes, ...sizes, rowCount);
  floatsAt(kernel, kernel.givenNodes.value, nodes.length).set(nodes);
  if (shares.length > 0) floatsAt(kernel, kernel.givenShares.value, shares.length).set(shares);
  if (levels.length > 0) integersAt(kernel, kernel.givenLevels.value, levels.length).set(levels);
  return outputs;
}
