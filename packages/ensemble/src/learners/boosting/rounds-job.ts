import type { JobTask } from "@bagwood/core/internal/execution";
import { randomStream } from "@bagwood/core/internal/math";
import {
  type BoostedTrees,
  type BoostingStart,
  boostTrees,
  type Tree,
} from "@bagwood/tree/internal";
import { getLowNoiseOverride } from "./low-noise.ts";
import { scheduleFor } from "./schedule.ts";

/** This many rounds share a grid of bins and a random stream. A job begins at a multiple of it. */
export const roundsPerGrid = 8;

/** Some consecutive rounds of one fit. */
interface Instalment extends BoostingStart {
  readonly first: number;
  readonly end: number;
}

/** Carries a fit on by some rounds. How a fit is cut into instalments changes none of its bits. */
export const roundsTask: JobTask<Instalment, BoostedTrees> = {
  name: "boosting-rounds",
  async run({ learner, datasets, path, params }, checkpoint) {
    const data = datasets[0]!;
    const settingsOf = scheduleFor(learner.spec.options, data, params.train.length);
    const override = getLowNoiseOverride(learner.spec.options, data);
    const trees: Tree[] = [];
    const errors: number[] = [];
    let { scores, explainedFraction } = params;
    for (let first = params.first; first < params.end; first += roundsPerGrid) {
      await checkpoint();
      const length = Math.min(roundsPerGrid, params.end - first);
      const rounds = Array.from({ length }, (_, i) => settingsOf(first + i));
      const random = randomStream(`${path}/rounds/${first}`);
      const start = { ...params, scores, explainedFraction };
      const added = boostTrees(data, start, rounds, random, override);
      trees.push(...added.trees);
      errors.push(...added.errors);
      scores = added.scores;
      explainedFraction = added.explainedFraction;
    }
    return { trees, errors, scores: scores!, explainedFraction: explainedFraction! };
  },
};
