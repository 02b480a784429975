import { fromMatrix, fromRows } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { range } from "../../../test/samples.ts";
import { linear, load, predictionIntervals, predictionQuantiles, save } from "../../index.ts";

/** Fits a line to 400 rows whose one feature is evenly spaced from 0 to 1. */
async function fitLine(computeTarget) {
  const random = randomStream("bounds");
  const x = range(400).map((row) => [row / 399]);
  const y = x.map(([value]) => computeTarget(value, randomNormal(random)));
  return load(save(await linear().fit(fromMatrix(x, y))));
}

const computePrice = (x, noise) => 1000 * x * x * Math.exp(0.2 * noise) + 5;
const computeRisingTrend = (x, noise) => 10 + 87 * x + 0.5 * noise;

test.each([
  ["a price", computePrice, [0, Infinity]],
  ["a loss", (x, noise) => -computePrice(x, noise), [-Infinity, 0]],
  ["a change", (x, noise) => x + noise, [-Infinity, Infinity]],
  ["a percentage", (x, noise) => 100 / (1 + Math.exp(5 - 10 * x + noise)), [0, 100]],
  ["a rating", (x, noise) => Math.min(5, Math.max(1, Math.round(1 + 4 * x + noise))), [1, 5]],
  ["a capped value", (x, noise) => Math.min(300 + 100 * x + noise, 390), [-Infinity, 390]],
])("the bounds of %s are found", async (_, computeTarget, [low, high]) => {
  expect((await fitLine(computeTarget)).spread).toMatchObject({ low, high });
});

test.each([
  ["rises to 97", computeRisingTrend],
  ["rises to 0.97", (x, noise) => computeRisingTrend(x, noise) / 100],
  ["falls to 3", (x, noise) => 100 - computeRisingTrend(x, noise)],
  ["is rounded, so that its maximum is repeated", (x, noise) => Math.round(30 * x + 0.1 * noise)],
])("a trend that %s has no bound", async (_, computeTarget) => {
  const [{ low, high }] = predictionIntervals(await fitLine(computeTarget), [[1.1]]);
  expect(low).toBeLessThan(computeTarget(1.1, -1));
  expect(high).toBeGreaterThan(computeTarget(1.1, 1));
});

test("an interval includes a negative prediction of a price, and the quantiles stay at 0 or more", async () => {
  const model = await fitLine(computePrice);
  const rows = [[-0.4], [0], [0.2], [0.9]];
  const intervals = predictionIntervals(model, rows);
  const quantiles = predictionQuantiles(model, rows, { quantiles: [0.05, 0.95] });
  expect(intervals.map(({ value }) => value)).toEqual(model.predict(rows));
  expect(intervals[1].value).toBeLessThan(0);
  for (const [row, { value, low, high }] of intervals.entries()) {
    const [lowQuantile, highQuantile] = quantiles[row];
    expect(lowQuantile).toBeGreaterThanOrEqual(0);
    expect(highQuantile).toBeGreaterThan(5);
    expect(low).toBeCloseTo(Math.min(value, lowQuantile), 9);
    expect(high).toBeCloseTo(Math.max(value, highQuantile), 9);
  }
});

test("a prediction overrides the untested bound of a format 2 model", async () => {
  const model = await fitLine(computeRisingTrend);
  const spread = { ...model.spread, low: 0, high: 100, hasTestedBounds: undefined };
  const rows = [[1.1], [-0.3]];
  expect(predictionIntervals({ ...model, spread }, rows)).toEqual(predictionIntervals(model, rows));
});

test("40 noisy prices are enough to show the bound at 0", async () => {
  for (const seed of range(10)) {
    const random = randomStream(`bounds/${seed}`);
    const x = range(40).map(() => [random()]);
    const y = x.map(([size]) => 100 * Math.exp(size + 0.4 * randomNormal(random)));
    expect((await linear().fit(fromMatrix(x, y))).spread.low).toBe(0);
  }
});

test("a linear trend in time continues, with its interval, far past the training range", async () => {
  const random = randomStream("bounds/time");
  const rows = range(200).map((day) => ({ day, y: 10 + 0.4 * day + randomNormal(random) }));
  const model = await linear().fit(fromRows(rows, { target: "y", time: "day" }));
  const [{ low, high }] = predictionIntervals(load(save(model)), [{ day: 400 }]);
  expect(low).toBeLessThan(170);
  expect(high).toBeGreaterThan(170);
  expect(high - low).toBeLessThan(20);
});
