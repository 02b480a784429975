import { type Dataset, type Predictor, selectRows, type Task } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { chooseClasses, mapOutputs, outputsOf } from "@bagwood/core/internal/learners";
import {
  type RowSelection,
  type SparseOutputs,
  sumTrees,
  type Tree,
  treeOutputs,
} from "@bagwood/tree/internal";
import { countedTrees } from "../../model/combine.ts";
import { createGraphPredictor } from "../../model/graph-predictor.ts";
import type { EnsembleOptions } from "./ensemble-options.ts";
import { isGraph, isTree, type Member } from "./member.ts";

/** What a member adds to the ensemble's mean: under majority voting, its vote. */
export interface Voter extends Predictor {
  /** The same for some of the rows, perhaps with one feature replaced. */
  outputsAt(data: Dataset, selection: RowSelection): Promise<SparseOutputs>;
}

export function voter(
  member: Member,
  data: Dataset,
  { voting = "average" }: Pick<EnsembleOptions, "voting">,
): Voter {
  const width = outputWidth(data);
  if (isTree(member)) return treeVoter(countedTrees([member], { voting })[0]!, width);
  const votes = voting === "majority" && data.task === "classification";
  const own = isGraph(member) ? createGraphPredictor(data, member.root, member.threshold) : member;
  const counted = votes ? votesOf(own, width) : mapOutputs(own, (outputs) => outputs);
  return { ...counted, outputsAt: selecting(counted, data.task, width) };
}

function treeVoter(tree: Tree, width: number): Voter {
  const trees = [tree];
  return {
    outputs: (inputs) => sumTrees(trees, inputs, width),
    outputsAt: async (data, selection) => treeOutputs(tree, data, selection),
  };
}

function votesOf(predictor: Predictor, width: number): Predictor {
  return mapOutputs(predictor, (outputs) => {
    const chosen = chooseClasses(outputs, width, predictor.threshold);
    const votes = new Float64Array(chosen.length * width);
    for (const [row, code] of chosen.entries()) votes[row * width + code] = 1;
    return votes;
  });
}

function selecting(predictor: Predictor, task: Task, width: number): Voter["outputsAt"] {
  return async (data, { rows, replace }) => {
    const inputs = selectRows(data, rows);
    const columns = replace ? inputs.columns.with(replace.feature, replace.values) : inputs.columns;
    return asSparse(await outputsOf(predictor, { rowCount: rows.length, columns }), task, width);
  };
}

/** Outputs in the form that a tree gives them, but with every class listed. */
export function asSparse(values: Float64Array, task: Task, width: number): SparseOutputs {
  if (task === "regression") return { values };
  const ends = new Int32Array(values.length / width).map((_, i) => (i + 1) * width);
  return {
    values,
    classes: { ends, codes: new Int32Array(values.length).map((_, at) => at % width) },
  };
}
