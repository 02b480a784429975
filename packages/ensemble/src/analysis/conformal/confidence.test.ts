import { readFileSync } from "node:fs";
import { fromMatrix, selectRows } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { waveform } from "@bagwood/datasets";
import { expect, test } from "vitest";
import { average, range } from "../../../test/samples.ts";
import {
  linear,
  load,
  predictionIntervals,
  predictionQuantiles,
  predictionSets,
  randomForest,
  save,
} from "../../index.ts";
import * as plain from "../../predict.ts";
import { lowerTail, readTail } from "./tails.ts";

/** Rows of two uniform features, with the target that `draw` gives them. */
function table(rowCount, seed, draw) {
  const random = randomStream(`confidence/${seed}`);
  const x = range(rowCount).map(() => [random(), random()]);
  const y = x.map((row) => draw(row, random));
  return fromMatrix(x, y);
}

/** The noise is five times as large where the second feature is high. */
const uneven = ([a, b], random) => 10 * a + (b > 0.5 ? 5 : 1) * randomNormal(random);
const forest = randomForest({ minSamplesLeaf: 10, maxFeatures: 2 });
const holds = ({ low, high }, target) => Number(low <= target && target <= high);

test.each([forest, linear()])("$name's intervals follow the noise of each row", async (learner) => {
  const model = await learner.fit(table(2000, 0, uneven));
  const fresh = table(4000, 1, uneven);
  const intervals = predictionIntervals(model, fresh);
  for (const sd of [1, 5]) {
    const rows = range(4000).filter((row) => fresh.columns[1][row] > 0.5 === (sd === 5));
    const coverage = average(rows.map((row) => holds(intervals[row], fresh.targets[row])));
    const width = average(rows.map((row) => intervals[row].high - intervals[row].low));
    expect(Math.abs(coverage - 0.9)).toBeLessThan(0.04);
    expect(width / (2 * 1.645 * sd)).toBeGreaterThan(0.85);
    expect(width / (2 * 1.645 * sd)).toBeLessThan(1.35);
  }
});

test("skew follows the row, though the prediction does not show it", async () => {
  const skewed = ([, b], random) => (b > 0.5 ? 1 : -1) * (-Math.log(1 - random()) - 1);
  const model = await linear().fit(table(3000, 0, skewed));
  const reach = (b) => {
    const rows = range(400).map((i) => [(i % 20) / 20, b + Math.floor(i / 20) / 50]);
    const intervals = predictionIntervals(model, rows);
    return average(intervals.map(({ value, low, high }) => (high - value) / (value - low)));
  };
  // One skew for all rows would make these equal.
  const [right, left] = [reach(0.6), reach(0)];
  expect(left).toBeLessThan(1);
  expect(right / left).toBeGreaterThan(1.5);
});

test("quantiles ascend, split new rows as they say, and stop at 0", async () => {
  const price = ([a], random) => Math.exp(3 * a + randomNormal(random));
  const model = await forest.fit(table(2000, 0, price));
  const fresh = table(4000, 1, price);
  const quantiles = [0.001, 0.1, 0.33, 0.5, 0.9, 0.999];
  const rows = predictionQuantiles(model, fresh, { quantiles });
  for (const [k, share] of quantiles.entries()) {
    const below = average(rows.map((ends, row) => Number(fresh.targets[row] <= ends[k])));
    expect(Math.abs(below - share)).toBeLessThan(0.035);
  }
  expect(rows.every((ends) => ends.every((end, k) => end >= (ends[k - 1] ?? 0)))).toBe(true);
  expect(() => predictionQuantiles(model, fresh, { quantiles: [0.0001] })).toThrow("at most 0.999");
});

test("the level holds by weight", async () => {
  // Weight follows the size of the miss, which no feature shows.
  const weighted = (seed) => {
    const data = table(2000, seed, (_, random) => randomNormal(random));
    return { ...data, weights: data.targets.map((y) => (Math.abs(y) > 1 ? 3 : 1)) };
  };
  const fresh = weighted(1);
  const intervals = predictionIntervals(await linear().fit(weighted(0)), fresh, { level: 0.7 });
  const held = intervals.map((one, row) => fresh.weights[row] * holds(one, fresh.targets[row]));
  expect(Math.abs(average(held) / average([...fresh.weights]) - 0.7)).toBeLessThan(0.05);
});

test("the level holds on new groups", async () => {
  const groups = Int32Array.from(range(2000), (row) => row >> 2);
  const repeated = { ...selectRows(table(500, 0, uneven), groups), groups };
  const fresh = table(3000, 1, uneven);
  const intervals = predictionIntervals(await randomForest().fit(repeated), fresh);
  const coverage = average(intervals.map((one, row) => holds(one, fresh.targets[row])));
  expect(Math.abs(coverage - 0.9)).toBeLessThan(0.04);
});

test("sets hold the true class at their level, and grow with it", async () => {
  const model = await randomForest().fit(waveform().draw(1500));
  const fresh = waveform().draw(3000, { seed: 1 });
  const predictions = model.predict(fresh);
  const sizes = [0.9, 0.97].map((level) => {
    const sets = predictionSets(model, fresh, { level });
    const held = sets.map((set, row) => Number(set.includes(fresh.classes[fresh.targets[row]])));
    expect(Math.abs(average(held) - level)).toBeLessThan(0.025);
    expect(sets.map(([likeliest]) => likeliest)).toEqual(predictions);
    return average(sets.map(({ length }) => length));
  });
  expect(sizes[0]).toBeLessThan(sizes[1]);
  expect(() => predictionSets(model, fresh, { level: 0.9999 })).toThrow("at most 0.999");
});

test("a file keeps intervals and sets, to the bit, for either entry", async () => {
  const numbers = table(300, 0, uneven);
  const classes = waveform().draw(200);
  const [model, classifier] = [await forest.fit(numbers), await randomForest().fit(classes)];
  const copy = plain.load(save(load(save(model))));
  expect(plain.predictionIntervals(copy, numbers)).toEqual(predictionIntervals(model, numbers));
  expect(plain.predictionSets(plain.load(save(classifier)), classes)).toEqual(
    predictionSets(classifier, classes),
  );
  expect(() => predictionSets(model, numbers)).toThrow("predicts numbers");
});

test("a format 1 model keeps one width for all rows", () => {
  const model = load(
    readFileSync(new URL("../../../test/fixtures/format-1-amount.bagwood", import.meta.url)),
  );
  const residuals = model.outOfBag.residualQuantiles;
  const margin = residuals[Math.ceil(0.8 * (residuals.length + 1) - 1e-9) - 1];
  const row = Object.fromEntries(model.features.map(({ name }) => [name, null]));
  const [{ value, low, high }] = predictionIntervals(model, [row], { level: 0.8 });
  expect([low, high]).toEqual([value - margin, value + margin]);
});

test("a tail holds the order statistics of conformal prediction", () => {
  const tail = lowerTail(
    Float64Array.from(range(99), (i) => 99 - i),
    null,
  );
  expect([0.5, 0.35, 0.05, 0.01].map((share) => readTail(tail, share))).toEqual(
    [50, 35, 5, 1].map((rank) => expect.closeTo(rank, 9)),
  );
});
