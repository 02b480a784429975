import { createSampler, type Sampler } from "@bagwood/bootstrap/internal";
import type { Dataset, FitContext, Learner, Predictor } from "@bagwood/core";
import { disposeAll } from "@bagwood/core/internal/learners";
import { randomStream } from "@bagwood/core/internal/math";
import type { Tree, TreePredictor } from "@bagwood/tree/internal";
import { findPredictorRoot, type GraphPredictor } from "../../model/graph-predictor.ts";
import type { EnsembleOptions } from "./ensemble-options.ts";

/** A fitted member. A tree or a graph is plain data, and can come back from a worker. */
export type Member = Tree | GraphMember | Predictor;

type GraphMember = Omit<GraphPredictor, "outputs">;

export function isTree(member: Member): member is Tree {
  return !("outputs" in member || "root" in member);
}

export function isGraph(member: Member): member is GraphMember {
  return "root" in member;
}

/** Draws and fits the members of one ensemble on one dataset. Member i depends on i alone. */
export interface MemberFactory {
  /** How often each row is in the member's sample. */
  bag(index: number): Uint32Array;
  fit(index: number, bag: Uint32Array): Promise<Member>;
}

export function memberFactory(
  base: Learner,
  data: Dataset,
  options: EnsembleOptions,
  { path, checkpoint }: FitContext,
): MemberFactory {
  const train = base.prepare(data);
  const draw = samplerOf(data, options);
  return {
    bag: (index) => draw(randomStream(`${memberPath(path, index)}/sample`)),
    async fit(index, bag) {
      await checkpoint();
      const predictor = await train(bag, { path: memberPath(path, index), checkpoint });
      if (base.fitsAs === "tree") return (predictor as TreePredictor).tree;
      return base.fitsAs
        ? { root: findPredictorRoot(predictor)!, threshold: predictor.threshold }
        : predictor;
    },
  };
}

/** Each dataset's last sampler. On a large table every member is a job, and would build it again. */
const samplers = new WeakMap<Dataset, { scheme: string; draw: Sampler }>();

function samplerOf(
  data: Dataset,
  { sampleSize, replace, sampling = "plain" }: EnsembleOptions,
): Sampler {
  const scheme = JSON.stringify([sampleSize, replace, sampling]);
  if (samplers.get(data)?.scheme !== scheme) {
    const draw = createSampler(data.rowCount, {
      weights: data.weights,
      groups: data.groups,
      strata: sampling === "plain" ? null : data.targets,
      balanced: sampling === "balanced",
      size: sampleSize,
      replace,
    });
    samplers.set(data, { scheme, draw });
  }
  return samplers.get(data)!.draw;
}

export function memberPath(path: string, index: number): string {
  return `${path}/member/${index}`;
}

/** Frees what these members hold elsewhere. */
export function disposeMembers(members: readonly Member[]): Promise<void> {
  return disposeAll(members.filter((member): member is Predictor => "outputs" in member));
}
