import { expect, test } from "vitest";
import { mean, sampleVariance } from "./moments.ts";

test("a weighted mean is that of repeated values", () => {
  expect(mean([0, 10], [9, 1])).toBe(1);
});

test.each([0, 1e9, 1e12])("the variance survives an offset of %d", (offset) => {
  expect(sampleVariance([0, 0, 0, 0, 0, 1, 1, 1].map((value) => value + offset))).toBe(1.875 / 7);
});
