import { fromMatrix } from "@bagwood/core";
import { randomStream } from "@bagwood/core/internal/math";
import { iris } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { average, range } from "../../../test/samples.ts";
import { chooseThreshold, evaluate, load, randomForest, save, withThreshold } from "../../index.ts";
import { findMinCostThreshold } from "./min-cost-threshold.ts";

/** The one feature is the chance of "yes". */
function table(rowCount, seed) {
  const random = randomStream(`decisions/${seed}`);
  const x = range(rowCount).map(() => [random()]);
  return fromMatrix(
    x,
    x.map(([chance]) => (random() < chance ? "yes" : "no")),
  );
}

const data = table(3000, 0);
const model = await randomForest({ minSamplesLeaf: 100, nEstimators: 40 }).fit(data);

test("the threshold and its cost are near their closed forms", () => {
  const { threshold, cost, costAtHalf, saving, ...decision } = chooseThreshold(model, data, {
    yes: 4,
  });
  // At threshold t, a row costs 4t²/2 + (1 − t)²/2 on average, which is least at 1/5.
  expect(Math.abs(threshold - 0.2)).toBeLessThan(0.08);
  expect(Math.abs(cost.value - 0.4)).toBeLessThan(0.04);
  const atHalf = model.outOfBag.predictions.map((said, row) => {
    const truth = data.classes[data.targets[row]];
    return said === truth ? 0 : { yes: 4, no: 1 }[truth];
  });
  expect(costAtHalf.value).toBeCloseTo(average(atHalf), 12);
  expect(saving.value).toBeCloseTo(costAtHalf.value - cost.value, 12);
  expect(saving.low).toBeGreaterThan(0);

  const { predictions, probabilities, error } = decision.model.outOfBag;
  expect(predictions).toEqual(probabilities.map((p) => (p > threshold ? "yes" : "no")));
  expect(error).toBeGreaterThan(model.outOfBag.error);
  expect(load(save(decision.model)).predict([[0.05], [0.35]])).toEqual(["no", "yes"]);
});

test("the cost is measured apart from the rows that chose the threshold", async () => {
  const gaps = [];
  for (const seed of range(30)) {
    const random = randomStream(`luck/${seed}`);
    const noise = fromMatrix(
      range(40).map(() => [random()]),
      range(40).map(() => random() < 0.5),
    );
    const fitted = await randomForest({ nEstimators: 20 }).fit(noise);
    // With equal costs, the error on the rows that chose it is the same figure, but flattered.
    const { cost, model: tuned } = chooseThreshold(fitted, noise, {});
    gaps.push(cost.value - tuned.outOfBag.error);
  }
  expect(average(gaps)).toBeGreaterThan(0.025);
});

test("miscalibrated probabilities move the threshold, and sampling error does not", () => {
  const findThreshold = (classes) => {
    const probabilities = Float64Array.from(classes, (_, i) => (i + 1) / 20);
    const inputs = { probabilities, targets: Float64Array.from(classes), classCosts: [1, 1] };
    return findMinCostThreshold(inputs, Int32Array.from(classes.keys()));
  };
  expect(findThreshold(range(19).map((i) => Number(i >= 3)))).toBeCloseTo(0.175, 12);
  expect(findThreshold(range(19).map((i) => Number(i >= 9)))).toBe(0.5);
});

/** The one feature is independent of the class. */
function drawUninformativeTable(rowCount, seed, yesProbability) {
  const random = randomStream(`uninformative/${seed}`);
  return fromMatrix(
    range(rowCount).map(() => [random()]),
    range(rowCount).map(() => (random() < yesProbability ? "yes" : "no")),
  );
}

test.each([
  { yesProbability: 0.1, costs: { yes: 20, no: 1 }, hasTimes: false },
  { yesProbability: 0.9, costs: { yes: 1, no: 20 }, hasTimes: false },
  { yesProbability: 0.1, costs: { yes: 20, no: 1 }, hasTimes: true },
])("an uninformative feature costs what the constant rule costs: %j", async (scenario) => {
  const { yesProbability, costs, hasTimes } = scenario;
  const testData = drawUninformativeTable(2000, "test", yesProbability);
  const reportedCosts = [];
  const trueCosts = [];
  for (const seed of range(12)) {
    const times = hasTimes ? Float64Array.from(range(400)) : undefined;
    const trainingData = { ...drawUninformativeTable(400, seed, yesProbability), times };
    const fitted = await randomForest({ nEstimators: 30 }).fit(trainingData);
    const decision = chooseThreshold(fitted, trainingData, costs);
    const predictions = load(save(decision.model)).predict(testData);
    const yesRate = average(predictions.map((label) => Number(label === "yes")));
    trueCosts.push(
      yesProbability * (1 - yesRate) * costs.yes + (1 - yesProbability) * yesRate * costs.no,
    );
    reportedCosts.push(decision.cost.value);
  }
  // Always predicting the rare class costs 0.9.
  expect(Math.max(...trueCosts)).toBeLessThan(1);
  expect(Math.abs(average(reportedCosts) - average(trueCosts))).toBeLessThan(0.1);
});

test("thresholds 0 and 1 predict one class, even where its probability is 0", async () => {
  const separable = fromMatrix([[0], [0], [0], [1], [1], [1]], [0, 0, 0, 1, 1, 1].map(Boolean));
  const tree = load(save(await decisionTree().fit(separable)));
  expect(withThreshold(tree, 0).predict([[0], [1]])).toEqual([true, true]);
  expect(withThreshold(tree, 1).predict([[0], [1]])).toEqual([false, false]);
});

test("a weight counts as a cost does", () => {
  const weights = data.targets.map((code) => (code ? 4 : 1));
  const { costAtHalf } = chooseThreshold(model, { ...data, weights }, {});
  const byCost = chooseThreshold(model, data, { yes: 4 }).costAtHalf;
  expect(costAtHalf.value * average([...weights])).toBeCloseTo(byCost.value, 10);
});

test("a loaded model takes another threshold, and the first is unchanged", () => {
  const loaded = load(save(model));
  const wary = withThreshold(loaded, 0.9);
  expect([loaded, wary].map((one) => one.predict([[0.7]])[0])).toEqual(["yes", "no"]);
  expect(evaluate(wary, data).error).toBeGreaterThan(evaluate(loaded, data).error);
});

test("what has no threshold is refused with the reason", async () => {
  const flowers = await randomForest({ nEstimators: 3 }).fit(iris());
  expect(() => withThreshold(flowers, 0.3)).toThrow("has 3");
  expect(() => chooseThreshold(model, data, { yess: 2 })).toThrow('Did you mean "yes"?');
  expect(() => chooseThreshold(model, data, { yes: 0 })).toThrow("above 0");
  expect(() => chooseThreshold(load(save(model)), data, {})).toThrow("has none");
});
