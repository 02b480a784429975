import type { Inputs } from "@bagwood/core";
import type { JobTask } from "@bagwood/core/internal/execution";
import { explainTrees, type Tree } from "@bagwood/tree/internal";

/** Some trees to explain, for some rows and classes. */
export interface ShapJob {
  readonly trees: readonly Tree[];
  readonly inputs: Inputs;
  readonly codes: readonly number[];
}

export function runShapJob({ trees, inputs, codes }: ShapJob): Float64Array {
  return explainTrees(trees, inputs, codes);
}

export const shapTask: JobTask<ShapJob, Float64Array> = {
  name: "shap",
  run: async ({ params }) => runShapJob(params),
};

/** Few enough that a job is short, and enough that sending its rows and values costs little. */
const nodesPerJob = 2 ** 15;

/** Cuts trees into the groups that are added up apart. The bits depend on nothing else. */
export function groupsOf(trees: readonly Tree[]): Tree[][] {
  const groups: Tree[][] = [];
  let room = 0;
  for (const tree of trees) {
    if (room <= 0) {
      groups.push([]);
      room = nodesPerJob;
    }
    groups.at(-1)!.push(tree);
    room -= tree.weights.length;
  }
  return groups;
}
