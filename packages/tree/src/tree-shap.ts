import type { Inputs } from "@bagwood/core";
import { gaussLegendre } from "./gauss-legendre.ts";
import { floatsAt, integersAt, type Kernel } from "./kernel.ts";
import { type Tree, wordsOf } from "./packed-tree.ts";
import { withSpareKernel } from "./spare-kernel.ts";
import { loadColumns } from "./workspace.ts";

/**
 * The sum of the trees' Shapley values, for each row, feature and class in turn. A row's values do
 * not depend on the other rows or classes. Trees without classes take the one code 0.
 */
export function explainTrees(
  trees: readonly Tree[],
  { rowCount, columns }: Inputs,
  codes: readonly number[],
): Float64Array {
  return withSpareKernel((kernel) => {
    const cellCount = rowCount * columns.length;
    loadColumns(kernel, { rowCount, columns });

    const totalsAt = kernel.reserve(cellCount * codes.length, 8);
    floatsAt(kernel, totalsAt, cellCount * codes.length).fill(0);
    const treeAt = kernel.scratch(0);
    for (const tree of trees) {
      loadTree(kernel, treeAt, tree, columns.length);
      for (const [k, code] of codes.entries())
        kernel.explainTree(code, totalsAt + 8 * k * cellCount);
    }

    const totals = floatsAt(kernel, totalsAt, cellCount * codes.length);
    const values = new Float64Array(totals.length);
    for (let row = 0, at = 0; row < rowCount; row++) {
      for (let cell = row; cell < cellCount; cell += rowCount) {
        for (let k = 0; k < codes.length; k++) values[at++] = totals[k * cellCount + cell]!;
      }
    }
    return values;
  });
}

/** By their number: some points of quadrature, and then their weights. */
const quadratures: number[][] = [];

function loadTree(kernel: Kernel, start: number, tree: Tree, featureCount: number): void {
  const { nodes, weights, levels, shares } = tree;
  kernel.reserveShapTree(start, weights.length, levels.length, shares.length / 2);
  floatsAt(kernel, kernel.shapNodes.value, nodes.length).set(nodes);
  floatsAt(kernel, kernel.shapWeights.value, weights.length).set(weights);
  integersAt(kernel, kernel.shapLevels.value, levels.length).set(levels);
  floatsAt(kernel, kernel.shapShares.value, shares.length).set(shares);
  kernel.surveyTree();

  // A point serves two features, and a vector holds two points.
  const count = 2 * Math.ceil(Math.min(kernel.mostPathFeatures.value || 1, featureCount) / 4);
  if (!quadratures[count]) {
    const points = gaussLegendre(count);
    quadratures[count] = [...points.map(({ t }) => t), ...points.map(({ weight }) => weight)];
  }
  kernel.reserveShapFrames(count);
  floatsAt(kernel, kernel.quadrature.value, 2 * count).set(quadratures[count]);
}

/** A tree's mean output over its training rows. */
export function meanOutputs(tree: Tree, width: number): Float64Array {
  const [{ nodes, weights, shares }, words] = [tree, wordsOf(tree)];
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += weights[index]!;
  const means = new Float64Array(width);
  for (let index = 0; index < weights.length; index++) {
    if (words[4 * index + 3] !== 0) continue;
    const part = weights[index]! / total;
    if (shares.length === 0) {
      means[0]! += part * nodes[2 * index]!;
      continue;
    }
    const first = words[4 * index]!;
    for (let pair = first; pair < first + words[4 * index + 1]!; pair++) {
      means[shares[2 * pair]!]! += part * shares[2 * pair + 1]!;
    }
  }
  return means;
}
