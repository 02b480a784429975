import type { Estimate } from "@bagwood/core";
import { estimate } from "@bagwood/core/internal/math";
import { decompose, sweep } from "@bagwood/decomposition";
import type { DiagnosedModel, Parts } from "../facts.ts";
import type { Step } from "../inquiry/agenda.ts";
import { ensembleOf, forestOf, scaled } from "../inquiry/forest.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { costOfFit } from "../inquiry/learners.ts";
import { alongInverse } from "./loss-tally.ts";

/** Each half holds this share of the rows, since a fifth is held out. */
const halfShare = 0.4;
/** With times, the first period's halves hold this fraction. */
const earliestHalfFraction = 0.25;

/** The number of fits in one pass: two halves for each of five folds, or for each period. */
function countHalvesPerPass({ design }: Inquiry): number {
  return 2 * (design.method === "forward" ? design.folds.length : 5);
}

/** Splits the error on disjoint halves. With times, they are halves of the rows before each period. */
export function measureParts(inquiry: Inquiry): Step<Parts> {
  const { learner, loss } = inquiry;
  const forest = forestOf(learner, inquiry.data);
  if (forest) return forestParts(inquiry, forest);
  const halvesPerPass = countHalvesPerPass(inquiry);
  return {
    cost: halvesPerPass * halfShare * costOfFit(learner),
    fits: halvesPerPass,
    async run({ path, checkpoint, ...run }) {
      const options = { ...run, seed: path, loss, replicates: halvesPerPass };
      const terms = await decompose(learner, inquiry.data, options);
      const { trainSize, error, variance, biasPlusNoise } = terms;
      return { trainSize, error, removable: estimate(0, 0), variance, biasPlusNoise };
    },
  };
}

const treesPerHalf = 24;

/**
 * Measures with few trees and with more. Each term is taken to be linear in 1/B, which gives it for
 * the forest's own B and for endlessly many.
 */
function forestParts(inquiry: Inquiry, forest: DiagnosedModel): Step<Parts> {
  const { data, loss } = inquiry;
  const { nEstimators } = forest.options;
  // Log loss is too far from linear to be carried a long way.
  const many = loss === "log" ? Math.min(100, Math.max(treesPerHalf, nEstimators)) : treesPerHalf;
  const few = Math.min(nEstimators, Math.ceil(many / 3));
  // As in `decompose`: four passes over the table, and fewer once its many rows steady the terms.
  const replicates = countHalvesPerPass(inquiry) * Math.min(4, Math.ceil(20_000 / data.rowCount));
  const learner = ensembleOf(scaled(forest, data.times ? earliestHalfFraction : halfShare));
  return {
    cost: replicates * halfShare * many,
    fits: replicates,
    async run({ path, checkpoint, ...run }) {
      const options = {
        ...run,
        seed: path,
        loss,
        replicates,
        vary: "nEstimators",
        values: [many, few],
      };
      const { results } = await sweep(learner, data, options);
      const [measured, change] = [results[0]!, results[1]!.change!];
      const own = alongInverse(nEstimators, few, many);
      const endless = alongInverse(Infinity, few, many);
      return {
        trainSize: measured.trainSize,
        error: shifted(measured.error, own * change.error.value),
        removable: times(change.error, own - endless),
        variance: shifted(measured.variance, endless * change.variance.value),
        biasPlusNoise: shifted(measured.biasPlusNoise, endless * change.biasPlusNoise.value),
      };
    },
  };
}

function shifted({ value, standardError, low, high }: Estimate, by: number): Estimate {
  return { value: value + by, standardError, low: low + by, high: high + by };
}

function times({ value, standardError, low, high }: Estimate, by: number): Estimate {
  return { value: value * by, standardError: standardError * by, low: low * by, high: high * by };
}
