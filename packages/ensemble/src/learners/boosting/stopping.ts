import type { Task } from "@bagwood/core";
import { sum } from "@bagwood/core/internal/math";

/** For a fit that has no validation rows. */
const defaultRounds = 100;
/** A memory limit: five folds of this many trees take several hundred megabytes. */
const maxRounds = 50_000;
/** The first learning rate of the default schedule, which the relative tolerances assume. */
const referenceLearningRate = 0.05;
/** Beyond `lateRounds`, a fifth more trees must lower the error by `late`, to be worth their size. */
const relativeTolerances = { early: 3e-4, late: 0.01 };
const lateRounds = 3000;

/** What counts as an improvement of the validation error. */
interface StoppingRule {
  /** Multiplies the relative tolerances, since the gain of a round is proportional to its rate. */
  readonly toleranceScale: number;
  /** A gain below this fraction of the first error is ignored. */
  readonly resolution: number;
}

/**
 * A regression's first error says nothing of its noise, so only float64 rounding bounds its gains.
 * The Brier score has an absolute scale, and on separable classes it approaches 0 without end.
 */
export function createStoppingRule(task: Task, learningRate = referenceLearningRate): StoppingRule {
  return {
    toleranceScale: Math.min(1, learningRate / referenceLearningRate),
    resolution: task === "regression" ? 1e-28 : 1e-6,
  };
}

/** How many rounds must pass without improvement on `bestRounds`. Late rounds gain less. */
function getEarlyStoppingRounds(bestRounds: number): number {
  return Math.ceil(bestRounds / 5) + 40;
}

/** The best number of rounds so far, and how many must be seen before it is final. */
interface Choice {
  readonly rounds: number;
  readonly needed: number;
}

/**
 * Chooses the rounds from the total of some folds' errors after each. It reads them in order up to
 * the early-stopping limit, so the choice is the same however far the folds were grown.
 */
export function chooseRounds(curves: readonly (readonly number[])[], rule: StoppingRule): Choice {
  if (curves.length === 0) return { rounds: defaultRounds, needed: defaultRounds };
  const getError = (rounds: number): number => sum(curves.map((curve) => curve[rounds - 1]!));
  const getNeededRounds = (rounds: number): number =>
    Math.min(rounds + getEarlyStoppingRounds(rounds), maxRounds);
  const minGain = getError(1) * rule.resolution;
  let best = 1;
  for (let rounds = 2; rounds <= Math.min(getNeededRounds(best), curves[0]!.length); rounds++) {
    const tolerance =
      rule.toleranceScale * relativeTolerances[rounds > lateRounds ? "late" : "early"];
    if (getError(rounds) < getError(best) * (1 - tolerance) - minGain) best = rounds;
  }
  return { rounds: best, needed: getNeededRounds(best) };
}
