import {
  type Checkpoint,
  type Dataset,
  InputError,
  type Learner,
  type Predictor,
  type RunOptions,
  type Wording,
} from "@bagwood/core";
import { activeRows, checkScorable } from "@bagwood/core/internal/data";
import { runJobs, type Work } from "@bagwood/core/internal/execution";
import { mergePredictors } from "@bagwood/core/internal/learners";
import { sum } from "@bagwood/core/internal/math";
import { en, ja, option } from "@bagwood/core/internal/messages";
import { withDefaults } from "@bagwood/core/internal/options";
import { checkKernelRoom } from "@bagwood/tree/internal";
import { PermutationTally } from "../../analysis/importance/permutation.ts";
import { applyPriors, type Combination } from "../../model/combine.ts";
import { wrapInPriors } from "../../model/graph.ts";
import { createGraphPredictor } from "../../model/graph-predictor.ts";
import { createForestNode } from "../../model/tree-ensemble.ts";
import { convergence } from "../../validation/out-of-bag/out-of-bag.ts";
import { OutOfBagTally } from "../../validation/out-of-bag/out-of-bag-tally.ts";
import { PairTally } from "../../validation/out-of-bag/pair-tally.ts";
import type { EnsembleOptions } from "./ensemble-options.ts";
import { ensembleRules } from "./ensemble-options.ts";
import { disposeMembers, isGraph, isTree, type Member } from "./member.ts";
import { type MemberBatch, type MemberResult, memberTask } from "./member-job.ts";
import { voter } from "./voter.ts";

/** One ensemble to grow. */
export interface Plan {
  readonly base: Learner;
  readonly data: Dataset;
  readonly options: EnsembleOptions;
  readonly path: string;
  /** The first members, if they have been fitted before. */
  readonly fitted?: readonly Member[];
  /** Whether to compare pairs of rows, which an AUC needs. */
  readonly comparesPairs?: boolean;
  /** Sees each member, in order, as it is taken in. */
  readonly onMember?: (result: MemberResult) => void;
}

export interface Grown {
  readonly members: readonly Member[];
  readonly combination: Combination;
  readonly tally: OutOfBagTally | null;
  readonly pairs: PairTally | null;
  readonly permutations: PermutationTally | null;
}

/** When `"auto"` looks at the error, and when it stops. */
const auto = { least: 20, step: 10, most: 10_000, removableShare: 0.01 };

const skipScoring: Wording = {
  en: en`A model can also be trained unscored, with ${option("outOfBag", false)}.`,
  ja: ja`${option("outOfBag", false)} を指定すれば、評価せずに学習できます。`,
};

/** Fits the members wherever the executor says, and takes them in in order. */
export async function growEnsemble(
  plan: Plan,
  runOptions: RunOptions,
  checkpoint?: Checkpoint,
): Promise<Grown> {
  const { base, data, options } = plan;
  const {
    nEstimators,
    outOfBag = true,
    importance = false,
  } = withDefaults<EnsembleOptions, "outOfBag" | "importance">(options, ensembleRules);
  const needsTally = outOfBag || nEstimators === "auto";
  if (needsTally) checkScorable(data, nEstimators === "auto" ? undefined : skipScoring);
  if (base.fitsAs === "tree") checkKernelRoom(data);
  const combination = combinationFor(data, options);
  const tally = needsTally ? new OutOfBagTally(data, combination) : null;
  const ranks = plan.comparesPairs && outOfBag && data.task === "classification";
  const pairs = ranks ? new PairTally(data, plan.path) : null;
  const permutations = importance ? new PermutationTally(data.features.length) : null;
  const most = nEstimators === "auto" ? auto.most : nEstimators;
  const work = batches(plan, most, needsTally || importance);
  // Only plain data can be sent back from a worker.
  const executor = base.fitsAs ? runOptions.executor : undefined;

  const members: Member[] = [];
  let total = nEstimators === "auto" ? auto.least : most;
  for await (const results of runJobs(memberTask, work, { ...runOptions, executor }, checkpoint)) {
    for (const result of results) {
      if (members.length === total) {
        await disposeMembers([result.member]);
        continue;
      }
      members.push(result.member);
      plan.onMember?.(result);
      tally?.add(result.leftOut!);
      pairs?.add(result.leftOut!);
      permutations?.add(result.permutations!);
      if (members.length === total && total < most && !hasConverged(tally!, data)) {
        total += auto.step;
      }
    }
    runOptions.onProgress?.({ completed: members.length, total });
    if (members.length === total) break;
  }
  return { members, combination, tally, pairs, permutations };
}

/** A job should outweigh the cost of sending it: this many cells take some ten milliseconds. */
const cellsPerJob = 300_000;
const mostMembersPerJob = 25;

function* batches(plan: Plan, total: number, leftOut: boolean): Generator<Work<MemberBatch>> {
  const { base: learner, data, options, path, fitted = [] } = plan;
  const cells = data.rowCount * data.features.length;
  const size = learner.leaveOut ? 1 : Math.min(mostMembersPerJob, Math.ceil(cellsPerJob / cells));
  for (let first = 0; first < total; first += size) {
    const count = Math.min(size, total - first);
    const params = { first, count, options, leftOut, fitted: fitted.slice(first, first + count) };
    yield { learner, datasets: [data], path, params };
  }
}

function hasConverged(tally: OutOfBagTally, data: Dataset): boolean {
  const state = convergence(tally, data);
  if (!state) {
    throw new InputError("invalid-option", {
      en: en`${option("nEstimators", "auto")} needs rows that members leave out, and there are none.
        Give a number, draw with replacement, or draw a smaller sample.`,
      ja: ja`${option("nEstimators", "auto")} には学習に使われない行が必要ですが、1 行もありません。
        本数を指定するか、復元抽出にするか、抽出する行数を減らしてください。`,
    });
  }
  const removable = state.spread / tally.curve.length;
  return removable === 0 || removable < auto.removableShare * (state.limit + removable);
}

export function combinationFor(data: Dataset, options: EnsembleOptions): Combination {
  const { voting = "average", sampling, threshold } = options;
  const priors = sampling === "balanced" ? classShares(data) : null;
  return { voting, priors, ...(threshold !== undefined && { threshold }) };
}

/** Balancing evens out what is drawn. With groups that is whole groups, each by its mean weight. */
function classShares(data: Dataset): number[] {
  const { classes, targets, weights, groups } = data;
  const rows = activeRows(data);
  const sizes = new Map<number, number>();
  if (groups) for (const row of rows) sizes.set(groups[row]!, (sizes.get(groups[row]!) ?? 0) + 1);
  const totals = classes.map(() => 0);
  for (const row of rows) {
    totals[targets[row]!]! += (weights?.[row] ?? 1) / (groups ? sizes.get(groups[row]!)! : 1);
  }
  const total = sum(totals);
  return totals.map((weight) => weight / total);
}

/** The ensemble of these members. It keeps nothing of the training rows. */
export function ensemblePredictor(data: Dataset, { members, combination }: Grown): Predictor {
  const { voting, priors, threshold } = combination;
  if (members.every(isTree)) {
    return createGraphPredictor(data, createForestNode(members, combination), threshold);
  }
  if (members.every(isGraph) && (voting === "average" || data.task === "regression")) {
    const children = members.map(({ root }) => ({ weight: 1, node: root }));
    const mean = { kind: "weighted-sum", children, divisor: children.length } as const;
    return createGraphPredictor(data, wrapInPriors(mean, priors), threshold);
  }
  const voters = members.map((member) => voter(member, data, combination));
  const merged = mergePredictors(voters, {
    add(totals, outputs) {
      for (let i = 0; i < totals.length; i++) totals[i]! += outputs[i]!;
    },
    finish: (totals) =>
      applyPriors(
        totals.map((total) => total / voters.length),
        priors,
      ),
  });
  return { ...merged, threshold };
}
