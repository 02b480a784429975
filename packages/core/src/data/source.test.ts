import { expect, test } from "vitest";
import { mean, sampleVariance } from "../math/moments.ts";
import { defineSource } from "./source.ts";

const line = {
  name: "line",
  featureNames: ["x"],
  drawRow: (random) => [random()],
  truth: ([x]) => 2 * x,
};
const classes = ["a", "b", "c"];

test("targets are the truth plus noise of the stated variance", () => {
  const source = defineSource({ ...line, noise: 3 });
  const data = source.draw(20_000);
  expect(source.truth(data)).toEqual(data.columns[0].map((x) => 2 * x));
  const noise = data.targets.map((y, row) => y - 2 * data.columns[0][row]);
  expect(source.noiseVariance).toBe(9);
  expect(Math.abs(mean(noise))).toBeLessThan(4 * Math.sqrt(9 / 20_000));
  expect(Math.abs(sampleVariance(noise) - 9)).toBeLessThan(4 * 9 * Math.sqrt(2 / 20_000));
});

test("classes are drawn with their probabilities", () => {
  const { targets } = defineSource({ ...line, classes, truth: () => [0.25, 0, 0.75] }).draw(20_000);
  expect(new Set(targets)).toEqual(new Set([0, 2]));
  expect(Math.abs(mean(targets) / 2 - 0.75)).toBeLessThan(4 * Math.sqrt(0.1875 / 20_000));
});

test("the seed decides a draw, and `label` redraws only the noise", () => {
  const source = defineSource({ ...line, noise: 1 });
  const data = source.draw(5, { seed: 1 });
  expect(source.draw(5, { seed: 1 })).toEqual(data);
  expect(source.draw(5, { seed: 2 }).columns).not.toEqual(data.columns);
  const relabelled = source.label(data, { seed: 2 });
  expect(relabelled.columns).toEqual(data.columns);
  expect(relabelled.targets).not.toEqual(data.targets);
});

test.each([
  [{ truth: undefined }, /truth must be a function/],
  [{ classes: ["b", "a"] }, /a sorted array/],
  [{ drawRow: () => [1, 2] }, /drawRow of source "line" must give 1 finite/],
  [{ truth: () => NaN }, /truth of source "line"/],
  [{ classes, truth: () => 1 }, /must give 3 finite/],
  [{ classes, truth: () => [1, 1, 1] }, /probabilities that add up to 1/],
  [{ classes, truth: () => [1.5, -0.5, 0] }, /probabilities that add up to 1/],
  [{ classes, truth: () => [1, 0, 0], noise: 1 }, /noise is for regression/],
])("a faulty definition is refused (%#)", (changes, message) => {
  expect(() => defineSource({ ...line, ...changes }).draw(1)).toThrow(message);
});

test("a bad number of rows is refused", () => {
  expect(() => defineSource(line).draw(0)).toThrow(/rowCount must be a whole number/);
  expect(() => defineSource(line).draw(1e9)).toThrow(
    /1,000,000,000 rows, but the limit is 10,000,000/,
  );
});
