import { type Comparison, compare } from "@bagwood/decomposition";
import { bagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { effort } from "./effort.ts";
import { regressions } from "./problems.ts";

interface Settings extends Record<"trees" | "depth" | "seed", number> {
  readonly problem: keyof typeof regressions;
}

/** Sets bagging beside the tree that it bags, and beside that tree's ideal aggregate. */
export function ideal(
  { problem, trees, depth, seed }: Settings,
  signal: AbortSignal,
): Promise<Comparison> {
  const tree = decisionTree({ maxDepth: depth });
  const learners = [tree, bagging(tree, { nEstimators: trees })];
  return compare(learners, regressions[problem](), { ...effort.differences, seed, signal });
}
