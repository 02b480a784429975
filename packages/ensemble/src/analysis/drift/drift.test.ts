import { readFileSync } from "node:fs";
import { fromMatrix, fromRows } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { range } from "../../../test/samples.ts";
import { evaluate, linear, randomForest, save } from "../../index.ts";
import { checkDrift, load } from "../../predict.ts";

function rows(count, seed) {
  const random = randomStream(`drift/${seed}`);
  return range(count).map((i) => ({
    centred: randomNormal(random),
    skewed: Math.exp(2 * randomNormal(random)),
    sparse: random() < 0.9 ? 0 : 100 * random(),
    price: Math.exp(randomNormal(random)),
    binary: Number(random() < 0.5),
    patchy: random() < 0.7 ? null : random(),
    kind: "aaaabbc"[Math.floor(7 * random())],
    name: random() < 0.9 ? `${seed}/${i}` : "nobody",
    day: new Date(Date.UTC(2020 + seed, 0, i % 365)),
    y: random(),
  }));
}

const data = fromRows(rows(1500, 0), { target: "y" });
const model = load(save(await randomForest({ nEstimators: 3 }).fit(data)));

test("rows like the training rows pass, however few, with new names and later dates", () => {
  const batches = range(100).map((seed) => rows([1, 2, 3, 10, 30, 300][seed % 6], 1 + seed));
  expect(batches.flatMap((batch) => checkDrift(model, batch))).toEqual([]);
  expect(checkDrift(model, [])).toEqual([]);
});

test.each([
  ["centred", (x) => x * 1e4, "far outside"],
  ["centred", (x) => x / 1e4, "would have to change"],
  ["centred", (x) => x + 1, "would have to change"],
  ["skewed", (x) => x * 1e4, "far outside"],
  ["sparse", (x) => x * 1e4, "far outside"],
  ["centred", () => null, "missing in 100% of rows, against 0%"],
  ["patchy", () => null, "missing in 100% of rows"],
  ["kind", () => "c", "would have to change"],
  ["kind", (kind) => kind.toUpperCase(), "a new category in 100%"],
  ["price", (x) => 2.2 * x, "would have to change"],
  ["skewed", (x) => 3.28 * x, "would have to change"],
  ["centred", (x, index) => (index % 20 < 7 ? null : x), "missing in 35% of rows"],
  ["binary", (x) => 2 * x - 1, "such as -1, are far outside"],
  ["centred", (x, index) => (index < 2 ? 12 : x), "1% of its values, such as 12"],
  ["kind", (kind) => (kind === "b" ? "c" : kind), "would have to change"],
  ["day", () => null, "missing in 100%"],
])("a changed %s column is named (%#)", (column, change, words) => {
  const changed = rows(200, 1).map((row, index) => ({
    ...row,
    [column]: change(row[column], index),
  }));
  expect(checkDrift(model, changed)).toMatchObject([
    { code: "drift", column, message: expect.stringContaining(words) },
  ]);
});

test("evaluate reports drift for any learner, and rows of weight 0 are no part of training", async () => {
  const shifted = rows(100, 1).map((row) => ({ ...row, centred: row.centred + 500 }));
  const all = [...rows(100, 0), ...shifted].map((row, i) => ({ ...row, w: Number(i < 100) }));
  const fitted = await linear().fit(fromRows(all, { target: "y", weights: "w", ignore: ["name"] }));
  const warnings = [];
  evaluate(fitted, shifted, { onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toMatchObject([{ code: "drift", column: "centred" }]);
});

const fitStump = async (dataset) =>
  load(save(await randomForest({ nEstimators: 1, maxDepth: 1, outOfBag: false }).fit(dataset)));
const findDriftedColumns = (fitted, batch) => checkDrift(fitted, batch).map(({ column }) => column);

test("one row far out of range is reported, and a negligible shift of many rows is not", () => {
  expect(findDriftedColumns(model, [{ ...rows(1, 1)[0], centred: 10 }])).toEqual(["centred"]);
  const shifted = rows(20_000, 1).map((row) => ({ ...row, centred: row.centred + 0.1 }));
  expect(checkDrift(model, shifted)).toEqual([]);
});

test("one stray value in a large batch is reported only if it is extreme", () => {
  const batch = rows(1000, 1);
  const replaceFirst = (centred) => batch.with(0, { ...batch[0], centred });
  expect(findDriftedColumns(model, replaceFirst(15))).toEqual([]);
  expect(findDriftedColumns(model, replaceFirst(99_999))).toEqual(["centred"]);
});

test("the training rows and their float32 roundings have not drifted", async () => {
  expect(checkDrift(model, data)).toEqual([]);
  const tenths = range(300).map((row) => ({ x: (1 + (row % 3)) / 10, constant: 0.1, y: row / 7 }));
  const rounded = tenths.map(({ x }) => ({ x: Math.fround(x), constant: Math.fround(0.1) }));
  expect(checkDrift(await fitStump(fromRows(tenths, { target: "y" })), rounded)).toEqual([]);
});

test("later times and a short window of a seasonal column are not drift", async () => {
  const random = randomStream("drift/time");
  const days = range(2200).map((day) => ({
    day,
    year: 2020 + Math.floor(day / 365),
    temperature: 15 + 10 * Math.sin((2 * Math.PI * day) / 365) + randomNormal(random),
    price: Math.exp(randomNormal(random)),
    y: random(),
  }));
  const fitted = await fitStump(fromRows(days.slice(0, 1000), { target: "y", time: "day" }));
  for (const start of range(12).map((window) => 1000 + 100 * window)) {
    expect(checkDrift(fitted, days.slice(start, start + 60))).toEqual([]);
  }
  const changed = days.slice(1000, 1200).map((row) => ({ ...row, price: 3 * row.price }));
  expect(findDriftedColumns(fitted, changed)).toEqual(["price"]);
});

test("a batch of one new group is not drift", async () => {
  const random = randomStream("drift/groups");
  const shops = range(80).map((shop) => {
    const area = randomNormal(random);
    const region = "abcd"[Math.floor(4 * random())];
    return range(30).map(() => ({ shop, area, region, y: random() }));
  });
  const dataset = fromRows(shops.slice(0, 60).flat(), { target: "y", groups: "shop" });
  const fitted = await fitStump(dataset);
  expect(shops.slice(60).flatMap((batch) => checkDrift(fitted, batch))).toEqual([]);
});

test("200 unchanged columns raise no alarm", async () => {
  const random = randomStream("drift/wide");
  const drawRows = (rowCount) =>
    range(rowCount).map(() => range(200).map(() => randomNormal(random)));
  const fitted = await fitStump(fromMatrix(drawRows(100), range(100).map(random)));
  expect([5, 50, 500].flatMap((rowCount) => checkDrift(fitted, drawRows(rowCount)))).toEqual([]);
});

test("the reference distribution is small and holds no cell", () => {
  const storedNumbers = new Set(
    JSON.stringify(model.profile)
      .match(/-?[\d.]+/g)
      .map(Number),
  );
  const continuousCells = data.columns[0];
  expect(continuousCells.filter((cell) => storedNumbers.has(cell))).toHaveLength(0);
  const size = save(model).length - save({ ...model, profile: undefined }).length;
  expect(size / model.features.length).toBeLessThan(150);
});

test("a format 2 profile passes rows like its training rows, and reports changed ones", () => {
  const url = new URL("../../../test/fixtures/format-2-forest.bagwood", import.meta.url);
  const oldModel = load(readFileSync(url));
  const batch = range(90).map((row) => ({
    day: "2025-01-01",
    rate: (row * 7) % 20,
    colour: ["blue", "green", "red"][row % 3],
    lap: 60_000 + 2000 * row,
  }));
  expect(checkDrift(oldModel, batch)).toEqual([]);
  const changed = batch.map((row) => ({ ...row, rate: 2.2 * row.rate }));
  expect(findDriftedColumns(oldModel, changed)).toEqual(["rate"]);
});
