import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { fromRows, importances, linear, load, randomForest, save } from "../../index.ts";
import { findLagFeatures } from "./lag-features.ts";
import { splitIntoSeries } from "./series-steps.ts";

const roles = { target: "y", time: "day" } as const;

function createNoise(length, seed) {
  const random = randomStream(seed);
  return Array.from({ length }, () => randomNormal(random));
}

function createRandomWalk(length, seed) {
  let level = 100;
  return createNoise(length, seed).map((step) => {
    level += step;
    return level;
  });
}

const average = (values) => values.reduce((total, value) => total + value) / values.length;
const getWarningCodes = (model) => model.outOfBag.warnings.map(({ code }) => code);
const walk = createRandomWalk(440, "walk");
const noise = createNoise(400, "noise");
const createRows = (getFeatures) =>
  noise.map((x, day) => ({ day, x, ...getFeatures(day + 40), y: walk[day + 40] }));

test("without lag features, the baseline repeats the last value before each period", async () => {
  const rows = createRows(() => ({}));
  const model = await randomForest({ nEstimators: 20 }).fit(fromRows(rows, roles));
  const errors = rows.slice(200).map(({ day, y }) => (y - rows[day - (day % 40) - 1].y) ** 2);
  expect(model.outOfBag.lastValue).toMatchObject({ seriesCount: 1, lagFeature: null });
  expect(model.outOfBag.lastValue.error).toBeCloseTo(average(errors), 9);
  expect(getWarningCodes(model)).toContain("no-gain-over-last-value");
  expect(load(save(model)).outOfBag.lastValue).toEqual(model.outOfBag.lastValue);
});

test("a model with a high R² that only repeats its lag feature gets a warning", async () => {
  const rows = createRows((index) => ({ previous: walk[index - 1] }));
  const model = await linear().fit(fromRows(rows, roles));
  const errors = rows.slice(200).map(({ y, previous }) => (y - previous) ** 2);
  expect(model.outOfBag.scores.r2).toBeGreaterThan(0.8);
  expect(model.outOfBag.lastValue.error).toBeCloseTo(average(errors), 9);
  expect(getWarningCodes(model)).toContain("no-gain-over-last-value");
});

test("a model that anticipates the changes gets no warning", async () => {
  const rows = createRows((index) => ({
    previous: walk[index - 1],
    signal: walk[index] - walk[index - 1] + 0.3 * noise[399 - (index % 400)],
  }));
  expect(getWarningCodes(await linear().fit(fromRows(rows, roles)))).toEqual([]);
});

test.each([
  ["a copy", (index) => walk[index - 7], [7]],
  ["a logarithm", (index) => Math.log(walk[index - 2]), [2]],
  ["a noisy proxy", (index) => walk[index - 1] + 0.3 * noise[index % 400], [1]],
  ["a moving average", (index) => average(walk.slice(index - 5, index)), [1]],
  ["a simultaneous proxy", (index) => walk[index] + noise[index % 400], []],
  ["a later target", (index) => walk[index + 1] ?? null, []],
])("%s has the expected lag", (_, getValue, expectedLags) => {
  const data = fromRows(
    createRows((index) => ({ value: getValue(index) })),
    roles,
  );
  expect(findLagFeatures(data, splitIntoSeries(data)).map(({ lag }) => lag)).toEqual(expectedLags);
});

test("a weekday that shifts one series is neither a series key nor a lag feature", () => {
  const rows = noise.map((_, day) => ({
    day,
    weekday: `d${day % 7}`,
    y: walk[day] + (day % 7 === 3 ? 30 : 0),
  }));
  const data = fromRows(rows, roles);
  expect(splitIntoSeries(data).series).toHaveLength(1);
  expect(findLagFeatures(data, splitIntoSeries(data))).toEqual([]);
});

const panel = [0, 1, 2, 3, 4, 5].flatMap((series) =>
  createRandomWalk(100, `series/${series}`).map((level, day) => ({
    day,
    promotion: noise[(day + 61 * series) % 400] > 0,
    store: `s${series % 3}`,
    product: series < 3 ? 11 : 12,
    y: level + 20 * series,
  })),
);

test.each([
  [{}, ["store", "product"]],
  [{ groups: "store" }, ["product"]],
])("with %o, each store and product has its own last value", async (options, seriesColumns) => {
  const { outOfBag } = await linear().fit(fromRows(panel, { ...roles, ...options }));
  const errors = panel.flatMap(({ day, y }, row) =>
    day < 50 ? [] : [(y - panel[row - (day % 10) - 1].y) ** 2],
  );
  expect(outOfBag.lastValue).toMatchObject({ seriesCount: 6, seriesColumns });
  expect(outOfBag.lastValue.error).toBeCloseTo(average(errors), 9);
});

test("noise columns with many values, and missing rows, do not hide the series key", () => {
  const random = randomStream("wide panel");
  const rows = Array.from({ length: 4000 }, (_, row) => ({
    day: Math.floor(row / 200),
    ...Object.fromEntries(
      [2, 40, 150].map((count) => [`n${count}`, `v${Math.floor(count * random())}`]),
    ),
    region: `r${row % 2}`,
    store: row % 10,
    item: `i${Math.floor(row / 10) % 20}`,
    y: random(),
  })).filter(() => random() < 0.9);
  const { key, series } = splitIntoSeries(fromRows(rows, roles));
  expect(key.featureIndices.toSorted()).toEqual([5, 6]);
  expect(series).toHaveLength(200);
});

test("series with their own timestamps are told apart", () => {
  const rows = panel.map(({ day, y, promotion }, row) => {
    const series = Math.floor(row / 100);
    return { day: day + series / 10, promotion, sensor: `s${series}`, y };
  });
  expect(splitIntoSeries(fromRows(rows, roles)).key.featureIndices).toEqual([2]);
});

test("a persistent class is forecast with the probability that it persists", async () => {
  let state = false;
  const rows = noise.map((shock, day) => {
    const previous = state;
    if (shock > 1.3) state = !state;
    return { day, previous, y: state };
  });
  const { outOfBag } = await linear().fit(fromRows(rows, roles));
  const changeRate = average(rows.slice(200).map(({ previous, y }) => Number(previous !== y)));
  // The Brier score is 2r(1 − r) if the change rate r is known, and 2r for a certain forecast.
  expect(outOfBag.lastValue.error).toBeGreaterThan(0.9 * 2 * changeRate * (1 - changeRate));
  expect(outOfBag.lastValue.error).toBeLessThan(2 * changeRate);
  expect(outOfBag.warnings.map(({ code }) => code)).toContain("no-gain-over-last-value");
});

test.each([
  ["forest", randomForest({ nEstimators: 30, maxFeatures: 2, importance: true })],
  ["linear", linear({ importance: true })],
])("%s gives no importance to a feature that only interpolates in time", async (_, learner) => {
  const rows = noise.map((x, day) => ({ day, x, y: 3 * x + 10 * Math.sin(day / 12) }));
  const ranking = importances(await learner.fit(fromRows(rows, roles)));
  expect(ranking[0].feature).toBe("x");
  expect(Math.abs(ranking[1].value)).toBeLessThan(ranking[0].value / 4);
});
