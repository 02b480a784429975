import { defineLearner, defineSource } from "@bagwood/core";
import { runJob } from "@bagwood/core/internal/execution";
import { registry as ensembles } from "@bagwood/ensemble/internal";
import { expect } from "vitest";
import { registry } from "../src/internal.ts";

export const computeMean = (values) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const sampleMean = defineLearner({
  name: "mean",
  fit(_x, y) {
    const mean = computeMean(y);
    return () => mean;
  },
});

/** Least squares on one input, with an intercept. */
export const leastSquares = defineLearner({
  name: "line",
  fit(x, y) {
    const meanX = computeMean(x.map(([value]) => value));
    const meanY = computeMean(y);
    const slope =
      computeMean(x.map(([value], i) => (value - meanX) * y[i])) /
      computeMean(x.map(([value]) => (value - meanX) ** 2));
    return ([value]) => meanY + slope * (value - meanX);
  },
});

/** y = f(x) + N(0, 1), with x uniform on (−1, 1). */
export const createCurveSource = (f) =>
  defineSource({
    name: "curve",
    featureNames: ["x"],
    noise: 1,
    drawRow: (random) => [2 * random() - 1],
    truth: ([x]) => f(x),
  });

/** The midpoints of equal steps. */
export const createGrid = (count, low, high) =>
  Array.from({ length: count }, (_, i) => [low + ((i + 0.5) * (high - low)) / count]);

/**
 * Each entry of `expectedTerms` is [value, its standard error, the standard error of a run of this
 * size]. The result must be within four joint standard errors of the value. The result's own
 * standard error does not affect that tolerance, and must be of the expected size.
 */
export function expectAgreement(result, expectedTerms, label = "") {
  for (const [term, [value, referenceError, runError]] of Object.entries(expectedTerms)) {
    const actual = result[term] ?? result.varianceParts[term];
    const message = `${label} ${term}: ${actual.value} ± ${actual.standardError} against ${value}`;
    expect(Math.abs(actual.value - value), message).toBeLessThanOrEqual(
      4 * Math.hypot(referenceError, runError),
    );
    expect(actual.standardError, message).toBeLessThanOrEqual(2 * runError);
  }
}

export function expectTermsToAddUp({ error, variance, biasPlusNoise, bias, noise }) {
  expect((biasPlusNoise.value + variance.value) / error.value).toBeCloseTo(1, 10);
  if (bias) expect((noise.value + bias.value + variance.value) / error.value).toBeCloseTo(1, 10);
}

/** Clones each job and result as a worker thread would, and completes jobs out of order. */
export function createCloningExecutor(...custom) {
  const { kinds } = ensembles;
  for (const learner of custom) kinds.set(learner.spec.kind, (options) => learner.with(options));
  const signals = [];
  return {
    signals,
    capacity: 3,
    offers: async (kind) => kinds.has(kind),
    async execute(job, signal) {
      await new Promise((resolve) => setTimeout(resolve, signals.push(signal) % 3));
      return structuredClone(await runJob(structuredClone(job), { tasks: registry.tasks, kinds }));
    },
  };
}
