// Statistical properties of trees and bagging that are often misstated, each checked by simulation.
import { ridge } from "@bagwood/baselines";
import { defineLearner, defineSource, fromMatrix } from "@bagwood/core";
import { randomNormal } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { bagging, randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { computeMean, expectAgreement } from "../test/helpers.ts";
import reference from "../test/reference.json";
import { checkRegression, checkRho } from "../test/reference-checks.ts";
import { compare, correlation, decompose, sweep } from "./index.ts";

const small = { replicates: 20, testSize: 300 };
const tree = decisionTree();

test("more trees lower the variance, and do not change the bias", async () => {
  const options = { ...small, vary: "nEstimators", values: [2, 30] };
  const { change } = (await sweep(bagging(tree), friedman1(), options)).results[1];
  expect(change.variance.high).toBeLessThan(-3);
  // For scale: the bias is 4, and the variance falls by over 3.
  expectAgreement(change, { bias: [0, 0, 0.15] });
});

test("sampling features lowers ρ, but raises σ² and the bias", async () => {
  const [one, , all] = await checkRho([1, 3, 10], "quick");
  expect(one.rho.high).toBeLessThan(all.rho.low);
  expect(one.memberVariance.low).toBeGreaterThan(all.memberVariance.high);
  expect(one.bias.low).toBeGreaterThan(all.bias.high);
});

test("ρ does not depend on the number of trees", async () => {
  for (const nEstimators of [4, 30]) {
    const result = await correlation(bagging(tree, { nEstimators }), friedman1(), small);
    // The reference has 20 trees. With 4, ρσ² is the small difference of two large terms.
    const [rho, referenceError, runError] = reference.correlation[10].rho;
    expectAgreement(result, {
      rho: [rho, referenceError, runError * (nEstimators < 20 ? 1.5 : 1)],
    });
    expect(result.rho.low).toBeGreaterThan(0.05);
  }
});

test("the trees of one forest correlate far more than ρ", async () => {
  const source = friedman1();
  const points = source.draw(500, { seed: 1 });
  const forest = randomForest({ maxFeatures: 3, nEstimators: 10 });
  const members = forest.members(source.draw(200), { path: "0", checkpoint: async () => {} });
  const standardizedOutputs = [];
  for (let index = 0; index < 20; index++) {
    const outputs = (await members.member(index)).outputs(points);
    const mean = computeMean(outputs);
    const sd = Math.sqrt(computeMean(outputs.map((value) => (value - mean) ** 2)));
    standardizedOutputs.push(outputs.map((value) => (value - mean) / sd));
  }
  const pairs = standardizedOutputs
    .slice(1)
    .map((z, i) => computeMean(z.map((value, j) => value * standardizedOutputs[i][j])));
  expect(computeMean(pairs)).toBeGreaterThan(0.25);
  expect((await correlation(forest, source, small)).rho.high).toBeLessThan(0.08);
});

test("a depth of 3 allows seven splits, not three", async () => {
  const x = Array.from({ length: 64 }, (_, i) => [i]);
  const model = await decisionTree({ maxDepth: 3 }).fit(fromMatrix(x, x.flat()));
  expect(new Set(model.predict(x)).size - 1).toBe(7);
});

test("a bootstrap sample omits 36.8% of the rows, not 34%", async () => {
  const outOfBagFractions = [];
  const counter = defineLearner({
    name: "counter",
    fit(_x, y) {
      outOfBagFractions.push(1 - new Set(y).size / y.length);
      return () => 0;
    },
  });
  await bagging(counter, { nEstimators: 20, outOfBag: false }).fit(friedman1().draw(1000));
  expect(computeMean(outOfBagFractions)).toBeCloseTo(1 / Math.E, 2);
});

test("an unpruned tree has low bias and high variance, and bagging raises the bias", async () => {
  const learners = [tree, bagging(tree, { nEstimators: 20 }), decisionTree({ maxDepth: 2 })];
  const options = { replicates: 40, testSize: 1000 };
  const { results, differences, ideal } = await compare(learners, friedman1(), options);
  const [bagged, shallow] = differences;
  expect(results[0].variance.low).toBeGreaterThan(2 * results[0].bias.high);
  expect(shallow.bias.low).toBeGreaterThan(0);
  expect(shallow.variance.high).toBeLessThan(0);
  expect(bagged.bias.low).toBeGreaterThan(0);
  expect(bagged.variance.high).toBeLessThan(-6);
  expect(ideal.bias).toEqual(results[0].bias);
  expect(ideal.error.high).toBeLessThan(results[1].error.low);
});

test("bagging can raise squared error", async () => {
  const plane = defineSource({
    name: "plane",
    featureNames: Array.from({ length: 10 }, (_, j) => `x${j}`),
    drawRow: (random) => Array.from({ length: 10 }, () => randomNormal(random)),
    truth: (row) => 10 * computeMean(row),
  });
  const exact = ridge({ alpha: 0 });
  const learners = [exact, bagging(exact, { nEstimators: 15 })];
  const options = { trainSize: 12, replicates: 12, testSize: 100 };
  const { results } = await compare(learners, plane, options);
  expect(results[0].error.value).toBeLessThan(1e-12);
  expect(results[1].error.low).toBeGreaterThan(0.3);
});

test("a forest beats bagging on peak20, and loses on friedman1", async () => {
  const size = "quick";
  expect((await checkRegression("peak20", size)).differences[2].error.high).toBeLessThan(0);
  expect((await checkRegression("friedman1", size)).differences[2].error.low).toBeGreaterThan(0);
});

test("more data lowers a tree's bias and variance, and never the noise", async () => {
  const options = { ...small, vary: "trainSize", values: [200, 2000] };
  const { change, trainSize } = (await sweep(tree, friedman1(), options)).results[1];
  expect(trainSize).toBe(2000);
  expect(change.bias.high).toBeLessThan(0);
  expect(change.variance.high).toBeLessThan(0);
  expect(change.noise.value).toBe(0);
});

const oneHot = [0, 1, 2, 3].map((j) => [0, 1, 2, 3].map((k) => Number(j === k)));
const rows = [...oneHot, ...oneHot, ...Array.from({ length: 12 }, () => [0, 0, 0, 0])];
const anyHot = defineSource({
  name: "any hot",
  featureNames: ["a", "b", "c", "d"],
  classes: [0, 1],
  drawRow: (random) => rows[Math.floor(random() * rows.length)],
  truth: (row) => (row.includes(1) ? [0, 1] : [1, 0]),
});
const stump = decisionTree({ maxDepth: 1 });

test("one stump has an error rate of 30%, and the majority vote of bagged stumps 40%", async () => {
  const learners = [stump, bagging(stump, { nEstimators: 101, voting: "majority" })];
  const options = { trainInputs: rows, testInputs: rows, replicates: 21 };
  const { results } = await compare(learners, anyHot, options);
  expect(results[0].error.value).toBeCloseTo(0.3, 12);
  expect(results[1].error.value).toBeCloseTo(0.4, 12);
});

test("voting raises the error of stumps on fresh samples too", async () => {
  const learners = [stump, bagging(stump, { nEstimators: 51, voting: "majority" })];
  const options = { trainSize: 100, testInputs: rows, replicates: 100 };
  const [difference] = (await compare(learners, anyHot, options)).differences;
  expect(difference.error.low).toBeGreaterThan(0);
  expectAgreement(difference, { error: reference.stumps.difference });
});

test("majority voting raises the error of independent voters whose error rate is above 50%", async () => {
  const voter = defineLearner({
    name: "voter",
    fit:
      (_x, _y, { random }) =>
      () =>
        Number(random() < 0.6),
  });
  const options = { trainSize: 2, testInputs: Array(100).fill([0, 0, 0, 0]), replicates: 20 };
  for (const [size, error] of Object.entries(reference.voters)) {
    const majority = bagging(voter, { nEstimators: Number(size), voting: "majority" });
    // Each of the 2,000 votes is wrong independently.
    const runError = Math.sqrt((error * (1 - error)) / 2000);
    expectAgreement(await decompose(majority, anyHot, options), { error: [error, 0, runError] });
  }
});
