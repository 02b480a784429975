import { defineLearner } from "@bagwood/core";
import { friedman1, iris, waveform } from "@bagwood/datasets";
import { bagging, randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { describe, expect, test } from "vitest";
import { decompose, sweep } from "../index.ts";

const tree = decisionTree();
const smallExperiment = { trainSize: 30, replicates: 9, testSize: 40 };

describe("sweep", () => {
  test.each([
    ["maxDepth", [3, 1], randomForest({ nEstimators: 3 }), friedman1()],
    ["nEstimators", [4, 1, 4, 2], randomForest(), friedman1()],
    ["nEstimators", [1, 4], bagging(tree, { voting: "majority" }), iris()],
    ["nEstimators", [1, 4], randomForest({ sampling: "balanced", maxDepth: 2 }), waveform()],
    ["trainSize", [10, 20], tree, iris()],
  ])("along %s at %j equals decompose at each value", async (vary, values, learner, data) => {
    const { results } = await sweep(learner, data, { ...smallExperiment, vary, values });
    for (const [i, { value, change, ...result }] of results.entries()) {
      const expected = await (vary === "trainSize"
        ? decompose(learner, data, { ...smallExperiment, trainSize: values[i] })
        : decompose(learner.with({ [vary]: values[i] }), data, smallExperiment));
      expect({ value, ...result }).toEqual({ value: values[i], ...expected });
      if (i === 0) expect(change).toBeNull();
      else
        expect(change.error.value).toBeCloseTo(
          expected.error.value - results[i - 1].error.value,
          9,
        );
    }
  });

  test("along nEstimators fits only the largest ensemble", async () => {
    let fits = 0;
    const counter = defineLearner({
      name: "counter",
      fit() {
        fits++;
        return () => 0;
      },
    });
    await sweep(bagging(counter), friedman1(), {
      ...smallExperiment,
      vary: "nEstimators",
      values: [2, 5, 7],
    });
    expect(fits).toBe(7 * smallExperiment.replicates);
  });

  test.each([
    [{ vary: "maxDept", values: [1] }, /Did you mean "maxDepth"/],
    [{ vary: "maxDepth", values: [] }, /values must be/],
    [{ vary: "maxDepth", values: [2, -1] }, /maxDepth must be/],
    [{ vary: "nEstimators", values: [0] }, /nEstimators must be/],
    [{ vary: "trainSize", values: [2.5] }, /trainSize must be/],
    [{ values: [1] }, /vary must be/],
  ])("rejects %j", (options, message) =>
    expect(sweep(randomForest(), friedman1(), options)).rejects.toThrow(message),
  );
});
