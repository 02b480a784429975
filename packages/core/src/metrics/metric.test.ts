import { expect, test } from "vitest";
import {
  computeRowLosses,
  getDefaultMetric,
  getMetric,
  getPointPredictionMetric,
} from "./metric.ts";

const regression = { task: "regression", classes: [], targets: Float64Array.of(1, 5, 2) };
const predictions = Float64Array.of(3, 2, NaN);
const binary = { task: "classification", classes: ["a", "b"], targets: Float64Array.of(0, 1, 1) };
const probabilities = Float64Array.of(0.75, 0.25, 0.5, 0.5, NaN, NaN);

test.each([
  ["squared", {}, regression, predictions, [4, 9]],
  ["mae", {}, regression, predictions, [2, 3]],
  ["brier", {}, binary, probabilities, [0.125, 0.5]],
  ["log", {}, binary, probabilities, [Math.log(4 / 3), Math.LN2]],
  ["log", { smoothing: 0.5 }, binary, probabilities, [Math.log(8 / 5), Math.LN2]],
  ["zero-one", {}, binary, probabilities, [0, 1]],
  ["zero-one", { threshold: 0.2 }, binary, probabilities, [1, 0]],
])("%s with %j matches a worked example", (name, options, data, outputs, expected) => {
  expect([...computeRowLosses(getMetric(name, options), data, outputs)]).toEqual([
    ...expected.map((loss) => expect.closeTo(loss, 14)),
    NaN,
  ]);
});

test("a quadratic metric is the squared distance from the encoded target", () => {
  for (const [data, outputs] of [
    [regression, [3]],
    [binary, [0.75, 0.25]],
  ]) {
    const metric = getDefaultMetric(data);
    const squares = outputs.map((output, k) => (output - metric.encodeTarget(1, k)) ** 2);
    expect(metric.computeRowLoss(Float64Array.from(outputs), 0, outputs.length, 1)).toBe(
      squares.reduce((total, square) => total + square),
    );
  }
});

test("the metric of point predictions applies the decision threshold", () => {
  expect(getPointPredictionMetric(regression).name).toBe("squared");
  expect(getPointPredictionMetric(binary, 0.2).computeRowLoss(probabilities, 0, 2, 0)).toBe(1);
});
