import type { Dataset, Estimate, FitContext, LeftOutFit } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { randomStream } from "@bagwood/core/internal/math";
import { type RowSelection, splitFeatures } from "@bagwood/tree/internal";
import { asSparse } from "../../learners/bagging/voter.ts";
import { listNodes, type ModelNode, type NodeTable, visitNode } from "../../model/graph.ts";
import { findPredictorRoot } from "../../model/graph-predictor.ts";
import { PermutationTally, permutationSums } from "./permutation.ts";

/** Permutation importance of a whole model, on the rows that its own fits left out. */
export async function replayedImportance(
  data: Dataset,
  { predictor, leftOut, replay }: LeftOutFit,
  { path, checkpoint }: FitContext,
): Promise<Estimate[] | null> {
  if (!replay) return null;
  const { rows } = leftOut;
  const width = outputWidth(data);
  const atRows = (outputs: Float64Array) => {
    const values = new Float64Array(rows.length * width);
    for (let i = 0; i < values.length; i++) {
      values[i] = outputs[rows[Math.floor(i / width)]! * width + (i % width)]!;
    }
    return asSparse(values, data.task, width);
  };
  const outputsAt = async (_: Dataset, { replace }: RowSelection) => {
    await checkpoint();
    const column = data.columns[replace!.feature]!.slice();
    for (const [i, row] of rows.entries()) column[row] = replace!.values[i]!;
    return atRows(await replay(data.columns.with(replace!.feature, column)));
  };
  const root = findPredictorRoot(predictor);
  const features = root ? listUsedFeatures(root) : [...data.features.keys()];
  const random = randomStream(`${path}/permutation`);
  const tally = new PermutationTally(data.features.length);
  const unshuffled = { rows, outputs: atRows(leftOut.outputs) };
  tally.add(await permutationSums({ outputsAt }, data, unshuffled, { features, random }));
  return tally.estimates();
}

/** The features that a node reads itself, apart from its children. */
const featureListers: NodeTable<undefined, number[]> = {
  "tree-ensemble": ({ trees }) => trees.flatMap(splitFeatures),
  linear: ({ terms }) => terms.map(({ feature }) => feature),
  "weighted-sum": () => [],
  link: () => [],
  "prior-correction": () => [],
};

function listUsedFeatures(root: ModelNode): number[] {
  const features = listNodes(root).flatMap((node) => visitNode(featureListers, node, undefined));
  return [...new Set(features)];
}
