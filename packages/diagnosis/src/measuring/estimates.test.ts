import { expect, test } from "vitest";
import { gainOf } from "./estimates.ts";

const scoring = { data: { weights: null }, design: { gainClusters: null } };
const wrongIn = (count) => Float64Array.from({ length: 150 }, (_, row) => Number(row < count));

// By the sign test, k rows mended and none spoilt has a chance of 2 × 2⁻ᵏ.
test.each([
  [1, false],
  [2, false],
  [3, false],
  [6, true],
])("mending %i of 150 rows is a clear gain: %s", (count, isClear) => {
  expect(gainOf(scoring, wrongIn(count), wrongIn(0)).low > 0).toBe(isClear);
  expect(gainOf(scoring, wrongIn(0), wrongIn(count)).high < 0).toBe(isClear);
});
