import { mean, randomNormal, randomStream, sampleVariance, sum } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { resamples } from "../resampling/resample.ts";
import { bootstrap } from "./bootstrap.ts";

const hours = [3, 5, 7, 18, 43, 85, 91, 98, 100, 130, 230, 487];

function expectNear({ low, high }, expected, tolerance) {
  expect(Math.abs(low - expected[0])).toBeLessThan(tolerance);
  expect(Math.abs(high - expected[1])).toBeLessThan(tolerance);
}

/** The exact bootstrap standard error of a mean. */
const exactError = (values) =>
  Math.sqrt(sampleVariance(values) * (values.length - 1)) / values.length;

/** The acceleration of a statistic whose rows have these influences. */
const skew = (influences) =>
  sum(influences.map((l) => l ** 3)) / (6 * sum(influences.map((l) => l ** 2)) ** 1.5);
const centred = (values, centre = mean(values)) => values.map((value) => value - centre);

test("the intervals of a skewed mean match the reference at 400,000 resamples", async () => {
  const result = await bootstrap(hours, "mean", { resamples: 400_000 });
  expect(result).toMatchObject({ method: "bca", warnings: [], ...result.intervals.bca });
  expect(result.acceleration).toBeCloseTo(0.093798, 6);
  expectNear(result.intervals.percentile, [46.4, 191.3], 1);
  expectNear(result.intervals.basic, [2 * mean(hours) - 191.3, 2 * mean(hours) - 46.4], 1);
  // The upper end is the 99.6th percentile, whose standard error here is about 0.35 in each run.
  expectNear(result.intervals.bca, [56.7, 226.3], 2);
  expect(result.standardError / exactError(hours)).toBeCloseTo(1, 2);
});

test("the bias of the sample variance on resamples is −s²/n", async () => {
  const { value, bias, standardError } = await bootstrap(hours, "variance");
  expect(Math.abs(bias + value / 12)).toBeLessThan((4 * standardError) / 100);
});

test.each([
  ["mean", 1297 / 12],
  ["median", 88],
  ["variance", (344335 - 1297 ** 2 / 12) / 11],
  ["sd", Math.sqrt((344335 - 1297 ** 2 / 12) / 11)],
  ["iqr", 107.5 - 15.25],
  ["trimmed-mean", 80.7],
  ["p90", 220],
  ["p2.5", 3.55],
])("%s is %d", async (name, expected) => {
  expect((await bootstrap(hours.toReversed(), name, { resamples: 2 })).value).toBeCloseTo(
    expected,
    8,
  );
});

test("a named statistic sees the resamples that a function sees, and that `resamples` gives", async () => {
  const values = [9, 1, 4, 4, 30, 2, 17, 8, 5];
  const options = { seed: 5, groups: [..."abcabdeea"] };
  const median = (sample) => {
    sample.sort((a, b) => a - b);
    return (sample[(sample.length - 1) >> 1] + sample[sample.length >> 1]) / 2;
  };
  const named = await bootstrap(values, "median", { ...options, resamples: 300 });
  expect(await bootstrap(values, median, { ...options, resamples: 300 })).toEqual(named);
  const drawn = resamples(values, { ...options, count: 300 });
  expect(Float64Array.from(drawn, ({ sample }) => median(sample)).sort()).toEqual(named.replicates);
});

test("copies of a row in one group add no precision", async () => {
  const copies = hours.flatMap((value) => [value, value, value, value]);
  const grouped = await bootstrap(copies, "mean", { groups: copies });
  expect(grouped.standardError / exactError(hours)).toBeCloseTo(1, 1);
  expect(grouped.acceleration).toBeCloseTo(0.093798, 6);
});

test("strata give the standard error and acceleration of a difference of means", async () => {
  const other = [10, 20, 300, 35, 50];
  const rows = [...hours.map((y) => ({ arm: "a", y })), ...other.map((y) => ({ arm: "b", y }))];
  const armMean = (sample, arm) => mean(sample.filter((row) => row.arm === arm).map(({ y }) => y));
  const difference = (sample) => armMean(sample, "a") - armMean(sample, "b");
  const result = await bootstrap(rows, difference, { strata: rows.map(({ arm }) => arm) });
  expect(result.standardError / Math.hypot(exactError(hours), exactError(other))).toBeCloseTo(1, 1);
  const influences = [...centred(hours).map((l) => l / 12), ...centred(other).map((l) => -l / 5)];
  expect(result.acceleration).toBeCloseTo(skew(influences), 10);
});

test("on 50,000 rows the jackknife takes 1,000 evaluations and keeps the acceleration", async () => {
  const random = randomStream("lognormal");
  const values = Array.from({ length: 50_000 }, () => Math.exp(1.5 * randomNormal(random))).sort(
    (a, b) => a - b,
  );
  const reports = [];
  const result = await bootstrap(values, "mean", {
    resamples: 50,
    onProgress: (p) => reports.push(p),
  });
  expect(reports.at(-1)).toEqual({ completed: 1050, total: 1050 });
  expect(skew(centred(values))).toBeGreaterThan(0.008);
  expect(Math.abs(result.acceleration - skew(centred(values)))).toBeLessThan(0.003);
});

test.each([7, 0.1])("BCa of constant %d is undefined, and says why", async (constant) => {
  const result = await bootstrap(Array(12).fill(constant), "mean");
  expect(result).toMatchObject({
    low: result.value,
    high: result.value,
    standardError: 0,
    method: "percentile",
  });
  expect(result).toMatchObject({ acceleration: null, intervals: { bca: null } });
  expect(result.warnings).toMatchObject([
    { code: "bca-undefined", message: expect.stringMatching(/every resample gives the same/) },
  ]);
});

test("BCa of a median that no single row moves is undefined, and an error if asked for", async () => {
  const values = [1, 2, 3, 5, 5, 5, 7, 8, 9];
  const result = await bootstrap(values, "median");
  expect(result).toMatchObject({ low: 2, high: 8, method: "percentile" });
  expect(result.standardError).toBeCloseTo(1.19, 1);
  await expect(bootstrap(values, "median", { method: "bca" })).rejects.toMatchObject({
    code: "undefined-result",
    message: expect.stringMatching(/never changes the statistic/),
  });
});

test.each([
  [[...Array(40).keys()], (sample) => sum([...new Set(sample)]), {}, /a lower value than the data/],
  [[...Array(39).fill(0), 1], "mean", { level: 1 - 1e-12 }, /too skewed/],
  [[1, 2], "sd", {}, /leaves it undefined/],
])("other undefined BCa intervals say why (%#)", async (values, statistic, options, reason) => {
  const { warnings } = await bootstrap(values, statistic, { resamples: 300, ...options });
  expect(warnings[0].message).toMatch(reason);
});

test.each([
  [200, 1.2],
  [9999, 0.25],
])(
  "BCa of 300 rows at %d resamples is within %d of the reference",
  async (resamples, tolerance) => {
    const values = Array.from({ length: 300 }, (_, i) => (i + 1) ** 2 / 1000);
    expectNear(
      await bootstrap(values, "mean", { resamples, method: "bca" }),
      [27.25, 33.28],
      tolerance,
    );
  },
);

test.each([1e-200, 1e200])("results scale with data × %d", async (scale) => {
  const plain = await bootstrap(hours, "mean", { resamples: 500 });
  const scaled = await bootstrap(
    hours.map((value) => value * scale),
    "mean",
    { resamples: 500 },
  );
  expect(scaled.standardError / scale).toBeCloseTo(plain.standardError, 8);
  expect(scaled.acceleration).toBeCloseTo(plain.acceleration, 8);
});

test("level and method choose the interval", async () => {
  const result = await bootstrap(hours, "mean", {
    resamples: 101,
    level: 0.8,
    method: "percentile",
  });
  expectNear(result, [result.replicates[10], result.replicates[90]], 1e-9);
});

test("too few resamples and strata of one row are warned of", async () => {
  const strata = hours.map((value) => value > 400);
  const { warnings } = await bootstrap(hours, "mean", { resamples: 50, strata });
  expect(warnings.map(({ code }) => code)).toEqual(["extreme-replicates", "single-row-stratum"]);
});

test("a signal stops the run", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  await expect(bootstrap(hours, "mean", options)).rejects.toBe("enough");
});

test.each([
  [[1], "mean", {}, /at least two rows/],
  [[1, 2], "mean", { groups: [0, 0] }, /at least two groups/],
  [[1, NaN, 3], "mean", {}, /row 2 \(index 1\) is NaN/],
  [[1, "2"], "mean", {}, /row 2 \(index 1\) is "2"/],
  [hours, "average", {}, /no statistic "average". Choose from "mean"/],
  [hours, "p100", {}, /below 100/],
  [hours, () => undefined, {}, /is undefined on the data/],
  [[0, 1], (sample) => 1 / sum(sample), {}, /is Infinity on resample \d+/],
  [hours, "mean", { level: 95 }, /level must be a number between 0 and 1/],
  [hours, "mean", { resample: 5 }, /Did you mean "resamples"/],
])("bad input is refused (%#)", async (data, statistic, options, message) => {
  await expect(bootstrap(data, statistic, options)).rejects.toThrow(message);
});
