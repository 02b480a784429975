import { expect, test } from "vitest";
import { resample, resamples } from "./resample.ts";

const letters = [..."abcdefghijkl"];

test("the sample and the rows left out follow from the counts", () => {
  const { sample, leftOut, counts } = resample(letters);
  expect(sample.join("")).toBe(letters.map((letter, row) => letter.repeat(counts[row])).join(""));
  expect(leftOut).toEqual(letters.filter((letter) => !sample.includes(letter)));
});

test("the seed decides the resamples, and they differ from each other", () => {
  const drawn = resamples(letters, { count: 20, seed: 3 });
  expect([...drawn]).toEqual([...drawn]);
  expect([...drawn][0]).toEqual(resample(letters, { seed: 3 }));
  expect([...drawn][0]).not.toEqual(resample(letters, { seed: 4 }));
  expect(new Set([...drawn].map(({ sample }) => String(sample))).size).toBe(20);
});

test("labels may be any text, and 1 is not the same as '1'", () => {
  const strata = ["__proto__", "constructor", 1, "1", true];
  for (const { sample } of resamples(strata, { strata })) expect(sample).toEqual(strata);
});

test.each([
  [[], {}, /no rows/],
  ["abc", {}, /data must be an array/],
  [[1, 2], { weights: [1] }, /2 rows but 1 weights/],
  [[1, 2], { weights: [1, -1] }, /row 2 \(index 1\) has -1/],
  [[1, 2], { groups: ["a", null] }, /groups .* row 2 \(index 1\) has null/],
  [[1, 2], { size: 0.5 }, /size must be .* fraction/],
  [[1, 2], { stratas: [1, 2] }, /Did you mean "strata"/],
])("%j with %j is refused", (data, options, message) => {
  expect(() => resample(data, options)).toThrow(message);
  expect(() => resamples(data, options)).toThrow(message);
});
