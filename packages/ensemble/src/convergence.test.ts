// No default tolerance or tuning range may end a fit that is still improving.
import { fromMatrix } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { range } from "../test/samples.ts";
import { boosting, evaluate, iteratedBagging, linear } from "./index.ts";
import { chooseWeights } from "./learners/blend/weights.ts";
import { chooseRounds, createStoppingRule } from "./learners/boosting/stopping.ts";

/** The first feature is discrete, and each unit of it adds 10,000. The noise has an RMSE of 0.1. */
function drawTable(rowCount, featureCount, seed, discretize = (value) => Number(value > 0)) {
  const random = randomStream(seed);
  const x = range(rowCount).map(() => range(featureCount).map(() => randomNormal(random)));
  for (const row of x) row[0] = discretize(row[0]);
  return fromMatrix(
    x,
    x.map(([a, b, c]) => 10_000 * a + b + c / 2 + randomNormal(random) / 10),
  );
}

const getRmse = (model, data) => Math.sqrt(evaluate(model, data).error);

test.each([
  ["binary", undefined],
  ["rare", (value) => Number(value > 1.9)],
  ["five-level", (value) => Math.round(2 * Math.tanh(value))],
])("boosting learns small effects beside a huge %s one", async (_, discretize) => {
  const model = await boosting().fit(drawTable(1000, 5, "train", discretize));
  expect(getRmse(model, drawTable(1000, 5, "test", discretize))).toBeLessThan(0.25);
});

test("boosting goes past 3,000 rounds while the error falls, and ends on a plateau", () => {
  const curve = range(9000).map((round) => Math.exp(-Math.min(round, 4999) / 1000));
  expect(chooseRounds([curve], createStoppingRule("regression")).rounds).toBeGreaterThan(4980);
  expect(chooseRounds([curve], createStoppingRule("regression")).needed).toBeLessThan(6100);
});

test("the small gains of a small learning rate count as improvements", () => {
  const curve = range(2000).map((round) => 1 + 0.01 * Math.exp(-round / 5000));
  expect(chooseRounds([curve], createStoppingRule("regression", 1e-4)).rounds).toBeGreaterThan(
    1900,
  );
});

test("linear tries penalties below its first grid, on a table too large for the fine one", async () => {
  const model = await linear().fit(drawTable(1100, 100, "train"));
  // Least squares has an RMSE of 0.1 · √(1 + 100 / 1000).
  expect(getRmse(model, drawTable(1000, 100, "test"))).toBeLessThan(0.115);
});

test("the blend keeps a small weight that cancels most of the error", () => {
  // The errors are e and −99e, plus independent noise of variance 0.01.
  const products = [
    [1.01, -99],
    [-99, 9801.01],
  ].map((row) => Float64Array.from(row));
  expect(chooseWeights([products], 2)[1]).toBeCloseTo(0.01, 5);
});

test("iterated bagging goes past ten stages while each lowers the error", async () => {
  const random = randomStream("additive");
  const x = range(400).map(() => range(16).map(() => Number(randomNormal(random) > 0)));
  const data = fromMatrix(
    x,
    x.map((row) => row.reduce((total, bit, j) => total + bit * 1.5 ** j)),
  );
  const learner = iteratedBagging(decisionTree({ maxDepth: 1 }), { nEstimators: 20 });
  const exhaustive = await learner.with({ maxStages: 60 }).fit(data);
  expect(exhaustive.chosen.stages).toBeGreaterThan(10);
  expect((await learner.fit(data)).chosen).toEqual(exhaustive.chosen);
});
