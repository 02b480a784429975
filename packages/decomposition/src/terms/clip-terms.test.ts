import { breastCancer, iris } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { decompose, decomposePredictions } from "../index.ts";

test.for(["zero-one", "brier", "log"])(
  "no term of a table, or end of its interval, is negative under %s loss",
  async (loss) => {
    for (const data of [iris(), breastCancer()]) {
      const { error, variance, biasPlusNoise } = await decompose(decisionTree(), data, { loss });
      for (const { low, value, high } of [error, variance, biasPlusNoise]) {
        expect(low).toBeGreaterThanOrEqual(0);
        expect(value).toBeGreaterThanOrEqual(low);
        expect(high).toBeGreaterThan(value);
      }
      expect(variance.value + biasPlusNoise.value).toBeCloseTo(error.value, 10);
    }
  },
);

test("the interval of an error rate stays within [0, 1]", () => {
  const targets = ["a", "b", "a", "b"];
  const inverted = ["b", "a", "b", "a"];
  const rare = decomposePredictions([targets, targets, ["b", "b", "a", "b"]], targets).error;
  const common = decomposePredictions([inverted, inverted, ["a", "a", "b", "a"]], targets).error;

  expect(rare).toMatchObject({ value: expect.closeTo(1 / 12), low: 0 });
  expect(common).toMatchObject({ value: expect.closeTo(11 / 12), high: 1 });
});
