import { expect, test } from "vitest";
import { combineSpreads, computeTrainingVariance } from "./standard-errors.ts";

test("the variance that a table's folds share does not shrink with more folds", () => {
  const testSet = { folds: [], sharedVarianceFraction: 0.1 };
  // These have a sample variance of 4.
  const replicateValues = Float64Array.of(1, 1, 1, 5);
  expect(computeTrainingVariance(testSet, { replicateValues }).variance).toBeCloseTo(
    4 * (1 / 4 + 0.1),
    12,
  );
});

// From scipy.stats.t.ppf(0.975, degrees).
test.each([
  [1, 12.706204736],
  [2, 4.30265273],
  [2.5, 3.574654842],
  [30, 2.042272456],
  [Infinity, 1.959963985],
])("on %d degrees of freedom the half-width is %d standard errors", (degrees, quantile) => {
  expect(combineSpreads(0, [{ variance: 1, degrees }]).high).toBeCloseTo(quantile, 7);
});
