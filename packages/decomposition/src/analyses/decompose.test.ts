import { defineLearner, defineSource, fromMatrix } from "@bagwood/core";
import { friedman1, iris, waveform } from "@bagwood/datasets";
import { bagging, randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { describe, expect, test } from "vitest";
import {
  computeMean,
  createCloningExecutor,
  createCurveSource,
  createGrid,
  expectAgreement,
  expectTermsToAddUp,
  leastSquares,
  sampleMean,
} from "../../test/helpers.ts";
import { compare, correlation, decompose, sweep } from "../index.ts";

const tree = decisionTree();
const smallExperiment = { trainSize: 30, replicates: 9, testSize: 40 };

test("the terms at each point are those of the fits, and average to the result", async () => {
  const testInputs = createGrid(5, -1, 1);
  const options = { testInputs, replicates: 8, perPoint: true };
  const result = await decompose(tree, createCurveSource(Math.sin), options);
  const { inputs, truth, mean, fits, variance, error } = result.points;
  expect(inputs).toEqual(testInputs);
  expect(truth).toEqual(testInputs.map(([x]) => Math.sin(x)));
  for (const i of truth.keys()) {
    const predictions = fits.map((fit) => fit[i]);
    expect(mean[i]).toBeCloseTo(computeMean(predictions), 12);
    expect(variance[i]).toBeCloseTo(
      (computeMean(predictions.map((h) => (h - mean[i]) ** 2)) * 8) / 7,
      12,
    );
    expect(error[i]).toBeCloseTo(1 + computeMean(predictions.map((h) => (h - truth[i]) ** 2)), 12);
  }
  expect(computeMean(result.points.bias)).toBeCloseTo(result.bias.value, 12);
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
});

/** A sample variance of normal values has this standard error. */
const getVarianceReference = (variance, count) => [
  variance,
  0,
  variance * Math.sqrt(2 / (count - 1)),
];

test("at one point, least squares has its textbook variance", async () => {
  const trainInputs = createGrid(10, -1, 1);
  const options = { trainInputs, testInputs: [[2]], replicates: 1000 };
  const result = await decompose(leastSquares, createCurveSource(Number), options);
  const leverage = 1 / 10 + 2 ** 2 / (10 * computeMean(trainInputs.map(([x]) => x ** 2)));
  expect(result).toMatchObject({ method: "fixed-design", trainSize: 10, testSize: 1 });
  expectAgreement(result, {
    variance: getVarianceReference(leverage, 1000),
    bias: [0, 0, (Math.SQRT2 * leverage) / 1000],
  });
});

test("a fixed design redraws only the noise", async () => {
  const options = { trainSize: 20, replicates: 500, testSize: 10 };
  const source = createCurveSource((x) => 3 * x);
  const fixed = await decompose(sampleMean, source, { ...options, method: "fixed-design" });
  expectAgreement(fixed, { variance: getVarianceReference(1 / 20, 500) });
  expectAgreement(await decompose(sampleMean, source, options), {
    variance: getVarianceReference(4 / 20, 500),
  });
});

test("the error on fresh targets is the sum of the terms, with cross terms near 0", async () => {
  const result = await decompose(tree, friedman1(), {
    ...smallExperiment,
    replicates: 60,
    crossTerms: true,
  });
  const { measuredError, ...parts } = result.crossTerms;
  const total = [result.bias, result.variance, ...Object.values(parts)].map(({ value }) => value);
  expect(measuredError.value).toBeCloseTo(computeMean(total) * total.length, 10);
  expect(measuredError.value).not.toBe(result.error.value);
  // Each is a mean of 2,400 products. The tree's variance is about 17, and its bias² about 7.
  const [noise, overFits, overBias] = [2, 4 * 17 * (7 + 1), 4 * 7].map((v) => Math.sqrt(v / 2400));
  expectAgreement(parts, {
    measuredNoise: [1, 0, noise],
    varianceCross: [0, 0, overFits],
    biasCross: [0, 0, overBias],
  });
});

test.each([
  { definition: "kohavi-wolpert" },
  { definition: "james" },
  { definition: "domingos" },
  { loss: "brier" },
  { loss: "log", smoothing: 0.1 },
])("with %o the terms add up, on a source and on a table", async (loss) => {
  const onSource = await compare([tree], waveform(), { ...smallExperiment, ...loss });
  const onTable = await compare([tree], iris(), {
    ...smallExperiment,
    ...loss,
    method: "bootstrap",
  });
  for (const { results, ideal } of [onSource, onTable]) {
    expect(results[0]).toMatchObject(loss);
    expectTermsToAddUp(results[0]);
    expectTermsToAddUp(ideal);
    expect(ideal.variance).toEqual({ value: 0, standardError: 0, low: 0, high: 0 });
  }
});

test("0-1 loss follows a model's own threshold", async () => {
  const coin = defineSource({
    name: "coin",
    featureNames: ["x"],
    classes: ["heads", "tails"],
    drawRow: (random) => [random()],
    truth: () => [0.8, 0.2],
  });
  const constantLearner = defineLearner({ name: "guess", fit: () => () => [0.7, 0.3] });
  const options = { ...smallExperiment, vary: "nEstimators", values: [2] };
  const lowThreshold = bagging(constantLearner, { nEstimators: 2, threshold: 0.25 });
  expect((await decompose(constantLearner, coin, smallExperiment)).error.value).toBeCloseTo(
    0.2,
    12,
  );
  expect((await decompose(lowThreshold, coin, smallExperiment)).error.value).toBeCloseTo(0.8, 12);
  expect((await sweep(lowThreshold, coin, options)).results[0].error.value).toBeCloseTo(0.8, 12);
});

describe("running", () => {
  const forest = randomForest({ nEstimators: 3 });
  const table = friedman1().draw(60);
  const calls = {
    source: (run) =>
      compare([tree, forest, sampleMean], friedman1(), { ...smallExperiment, ...run }),
    halves: (run) => decompose(forest, table, { replicates: 10, ...run }),
    bootstrap: (run) => decompose(tree, table, { method: "bootstrap", replicates: 3, ...run }),
    correlation: (run) =>
      correlation(forest, friedman1(), { ...smallExperiment, replicates: 40, ...run }),
  };

  test.each(Object.keys(calls))("%s gives identical results on an executor", async (name) => {
    const executor = createCloningExecutor();
    const inline = await calls[name]({ seed: 1 });
    expect(await calls[name]({ seed: 1, executor })).toEqual(inline);
    expect(executor.signals.length).toBeGreaterThan(1);
    expect(await calls[name]({ seed: 2 })).not.toEqual(inline);
  });

  test("progress counts the fits of all the learners", async () => {
    const seen = [];
    await calls.source({ onProgress: (progress) => seen.push(progress) });
    expect(seen.length).toBeGreaterThan(3);
    expect(seen.at(-1)).toEqual({ completed: 27, total: 27 });
  });

  test("a signal stops the run with its reason", async () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort("enough");
    await expect(calls.source({ signal: controller.signal, onProgress })).rejects.toBe("enough");
  });
});

describe("a learner that fails on its third training set", () => {
  const fail = () => {
    throw new Error("out of ideas");
  };

  test.each([
    ["throws while fitting", friedman1, fail, /out of ideas/],
    ["throws while predicting", friedman1, () => fail, /out of ideas/],
    ["returns NaN", friedman1, () => () => NaN, /NaN/],
    ["returns an unknown label", waveform, () => () => 7, /7/],
    ["returns the wrong shape", waveform, () => () => [0.5, 0.5], /3 probabilities/],
  ])("and %s is named with the replicate", async (_, source, failure, detail) => {
    const third = source().draw(30, { seed: "0/train/2" }).columns[0][0];
    const failingLearner = defineLearner({
      name: "mine",
      fit: (x) => (x[0][0] === third ? failure() : () => 0),
    });
    const executor = createCloningExecutor(failingLearner);
    for (const run of [{}, { executor }]) {
      const error = await decompose(failingLearner, source(), { ...smallExperiment, ...run }).catch(
        (error) => error,
      );
      expect(error.code).toBe("learner-failed");
      expect(error.message).toMatch(/^In replicate 3: Learner "mine"/);
      expect(error.message).toMatch(detail);
    }
    expect(executor.signals.length).toBeLessThan(smallExperiment.replicates);
    expect(executor.signals.every(({ aborted }) => aborted)).toBe(true);
  });

  test("is named once if it was made by another copy of core", async () => {
    const message = 'Learner "mine" failed while fitting: no.';
    const prepare = () => {
      throw Object.assign(new Error(message), { name: "InputError", code: "learner-failed" });
    };
    const failingLearner = { ...defineLearner({ name: "mine", fit: fail }), prepare };
    await expect(decompose(failingLearner, friedman1(), smallExperiment)).rejects.toMatchObject({
      message: `In replicate 1: ${message}`,
    });
  });

  test("is named inside an ensemble too", async () => {
    const ensemble = bagging(defineLearner({ name: "mine", fit: fail }));
    await expect(decompose(ensemble, friedman1(), smallExperiment)).rejects.toThrow(
      /replicate 1.*"mine"/,
    );
    await expect(correlation(ensemble, friedman1(), smallExperiment)).rejects.toThrow(
      /replicate 1.*"mine"/,
    );
  });
});

test("errors too large to square are rejected, not returned as NaN", async () => {
  const diverging = defineLearner({ name: "wild", fit: () => () => 1e200 });
  await expect(decompose(diverging, friedman1(), smallExperiment)).rejects.toThrow(/too large/);
});

const fourRows = fromMatrix([[1], [2], [3], [4]], [2, 3, 4, 5]);

test.each([
  [friedman1(), { replicate: 5 }, /Did you mean "replicates"/],
  [friedman1(), { replicates: 1 }, /replicates must be a whole number/],
  [friedman1(), { loss: "log" }, /is a classification loss/],
  [friedman1(), { definition: "james" }, /applies only to loss: "zero-one"/],
  [friedman1(), { method: "halves" }, /is for tables/],
  [friedman1(), { replicates: 100_000, testSize: 10_000 }, /limit is 200,000,000/],
  [friedman1(), { testInputs: [] }, /is empty/],
  [createCurveSource(Number), { testInputs: [[NaN]] }, /missing value for "x" in row 1/],
  [createCurveSource(Number), { testInputs: [[1]], testSize: 5 }, /Omit one/],
  [createCurveSource(Number), { trainInputs: [[1]], method: "fresh" }, /Omit one/],
  [waveform(), { loss: "squared" }, /is a regression loss/],
  [waveform(), { crossTerms: true }, /numeric targets/],
  [iris(), { definition: "domingos" }, /Use method: "bootstrap"/],
  [iris(), { method: "fixed-design" }, /needs a source/],
  [iris(), { trainSize: 61 }, /at most 60/],
  [fourRows, {}, /at least 5 rows/],
  [friedman1, {}, /needs a source, such as friedman1\(\), or a dataset/],
])("bad input %# is rejected with a specific message", async (data, options, message) => {
  const error = await decompose(tree, data, options).catch((error) => error);
  expect(error.name).toBe("InputError");
  expect(error.message).toMatch(message);
});
