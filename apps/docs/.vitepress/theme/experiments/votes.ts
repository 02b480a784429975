import type { Learner } from "@bagwood/core";
import { type Comparison, compare, type Definition } from "@bagwood/decomposition";
import { bagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { effort } from "./effort.ts";
import { classifications } from "./problems.ts";

interface Settings extends Record<"trees" | "depth" | "seed", number> {
  readonly problem: keyof typeof classifications;
}

function treeAndVote(maxDepth: number, nEstimators: number): Learner[] {
  const tree = decisionTree({ maxDepth });
  return [tree, bagging(tree, { nEstimators, voting: "majority" })];
}

/** Finds how often a tree, and a vote of bagged trees, err at each test point. */
export function votes(
  { problem, trees, depth, seed }: Settings,
  signal: AbortSignal,
): Promise<Comparison> {
  const options = { ...effort.ensembles, perPoint: true, seed, signal };
  return compare(treeAndVote(depth, trees), classifications[problem](), options);
}

/** Splits the error rates of the same two by one of the definitions. */
export function split(
  { definition, height, seed }: { definition: Definition; height: number; seed: number },
  signal: AbortSignal,
): Promise<Comparison> {
  const options = { ...effort.ensembles, definition, seed, signal };
  return compare(treeAndVote(height, 21), classifications.ringnorm(), options);
}
