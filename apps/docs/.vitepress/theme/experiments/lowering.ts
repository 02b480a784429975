import type { Learner, Source } from "@bagwood/core";
import { friedman1 } from "@bagwood/datasets";
import { type Sweep, sweep } from "@bagwood/decomposition";
import { bagging, boosting, iteratedBagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { bagSizes, effort, roundCounts, stageCounts } from "./effort.ts";
import { regressions } from "./problems.ts";

/** A way to lower the bias, step by step, and bagging of the same trees on the same training sets. */
export type Lowering = Readonly<Record<"steps" | "bagging", Sweep<number>>>;

function alongBag(
  tree: Learner,
  source: Source,
  run: { seed: number; signal: AbortSignal },
): Promise<Sweep<number>> {
  const options = { vary: "nEstimators", values: bagSizes, ...effort.forests, ...run };
  return sweep(bagging(tree), source, options);
}

/** Decomposes iterated bagging at each limit on its stages. The first stage is the largest bag. */
export async function stages(
  { problem, depth, seed }: { problem: keyof typeof regressions; depth: number; seed: number },
  signal: AbortSignal,
): Promise<Lowering> {
  const [tree, source] = [decisionTree({ maxDepth: depth }), regressions[problem]()];
  const learner = iteratedBagging(tree, { nEstimators: bagSizes.at(-1)! });
  const options = { vary: "maxStages", values: stageCounts, ...effort.forests, seed, signal };
  return {
    steps: await sweep(learner, source, options),
    bagging: await alongBag(tree, source, { seed, signal }),
  };
}

/** Decomposes boosting as its rounds go by. */
export async function rounds(
  { rate, levels, noise, seed }: Record<"rate" | "levels" | "noise" | "seed", number>,
  signal: AbortSignal,
): Promise<Lowering> {
  const source = friedman1({ noise });
  const learner = boosting({ growth: "greedy", refit: true, maxDepth: levels, learningRate: rate });
  const options = { vary: "nEstimators", values: roundCounts, ...effort.forests, seed, signal };
  return {
    steps: await sweep(learner, source, options),
    bagging: await alongBag(decisionTree({ maxDepth: levels }), source, { seed, signal }),
  };
}
