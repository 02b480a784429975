import type { Inputs } from "@bagwood/core";
import { type Tree, votingTree } from "@bagwood/tree/internal/plain";

/** How the members' outputs become the ensemble's. */
export interface Combination {
  /** Whether the members' probabilities are averaged, or their votes counted. */
  readonly voting: "average" | "majority";
  /** After balanced sampling, each class's share of the rows or groups. Otherwise `null`. */
  readonly priors: readonly number[] | null;
  readonly threshold?: number;
}

/** Adds up trees' outputs in order. The kernel and plain JavaScript each have one, with equal bits. */
export type TreeSum = (trees: readonly Tree[], inputs: Inputs, width: number) => Float64Array;

/**
 * Corrects, in place, probabilities learned from equally frequent classes. By Bayes' rule the
 * true ones are proportional to `learned × prior`.
 */
export function applyPriors(outputs: Float64Array, priors: Combination["priors"]): Float64Array {
  if (!priors) return outputs;
  for (let start = 0; start < outputs.length; start += priors.length) {
    let total = 0;
    for (let k = 0; k < priors.length; k++) total += outputs[start + k]! * priors[k]!;
    for (let k = 0; k < priors.length; k++) outputs[start + k]! *= priors[k]! / total;
  }
  return outputs;
}

/** The trees whose outputs are averaged: under majority voting, each leaf holds just its vote. */
export function countedTrees(
  trees: readonly Tree[],
  { voting }: Pick<Combination, "voting">,
): readonly Tree[] {
  return voting === "majority" ? trees.map(votingTree) : trees;
}
