import { fromRows } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { spell } from "@bagwood/core/internal/messages";
import { linear, randomForest } from "@bagwood/ensemble";
import { describe, expect, test } from "vitest";
import { range, records, table } from "../../test/tables.ts";
import { diagnose } from "../index.ts";
import { describeSegment, findSegments } from "./segments.ts";

const quick = { otherLearners: false, nEstimators: 30 };
const average = (values) => values.reduce((a, b) => a + b) / values.length;

/** The segments of a model that predicts 0, so that each row's miss is its target. */
function segmentsOf(rows, roles = {}, method = "folds") {
  const data = table(rows, roles);
  const design = { method, errorClusters: data.groups, gainClusters: data.groups };
  const scored = {
    data,
    design,
    outputs: data.targets.map(() => 0),
    losses: data.targets.map((y) => y * y),
  };
  return findSegments(scored, randomStream("segments")).map((one) => describeSegment(scored, one));
}

describe("segments", () => {
  test("a corner of thrice the noise is named first, with its closed-form error and shares", () => {
    const [first] = segmentsOf(
      records(6000, ({ a, b, noise }) => ({ a, b, y: noise * (a > 0.6 && b < 0.25 ? 3 : 1) })),
    );
    expect(first.conditions.toSorted((x, y) => x.column.localeCompare(y.column))).toMatchObject([
      { column: "a", operator: ">=", values: [expect.closeTo(0.6, 1)] },
      { column: "b", operator: "<", values: [expect.closeTo(0.25, 1)] },
    ]);
    expect(first.error.low).toBeLessThan(9);
    expect(first.error.high).toBeGreaterThan(9);
    // A tenth of the rows at 9, beside nine tenths at 1.
    expect(first).toMatchObject({
      rowShare: expect.closeTo(0.1, 1),
      errorShare: expect.closeTo(0.5, 1),
      cause: "scatter",
    });
  });

  test.each([
    [
      "a band",
      ({ a }) => [a, a > 0.4 && a < 0.5],
      /^x (>= 0\.4 and x < 0\.5|< 0\.5 and x >= 0\.4)$/,
    ],
    [
      "categories",
      ({ i }) => [`shop ${i % 12}`, i % 12 === 3 || i % 12 === 7],
      /^x ∈ \{shop 3, shop 7\}$/,
    ],
    ["gaps", ({ a, i }) => [i % 8 ? a : null, i % 8 === 0], /^x is missing$/],
    [
      "dates",
      ({ i }) => [new Date(Date.UTC(2020, 0, 1 + (i % 30))), i % 30 >= 27],
      /^x >= 2020-01-28$/,
    ],
  ])("a rule can name %s", (_, draw, text) => {
    const rows = records(4000, (drawn) => {
      const [x, isBad] = draw(drawn);
      return { x, b: drawn.b, y: drawn.noise + (isBad ? 5 : 0) };
    });
    const [first] = segmentsOf(rows);
    expect(spell(first.wording.rule)).toMatch(text);
    expect(first).toMatchObject({ cause: "steady-miss", miss: { value: expect.closeTo(-5, 0) } });
  });

  test.each([
    ["normal", (noise) => noise],
    ["heavy-tailed", (noise) => Math.exp(noise)],
  ])("an even error of %s noise seldom has any", (_, shape) => {
    const found = range(0, 40).filter(
      (seed) =>
        segmentsOf(records(1000, ({ a, b, noise }) => ({ a, b, y: shape(noise) }), seed)).length >
        0,
    );
    expect(found.length).toBeLessThanOrEqual(2);
  });

  test("a category with 26% of 300 rows and 75% of the error is named by itself", () => {
    const rules = range(0, 100).map((seed) => {
      const rows = records(
        300,
        ({ a, b, noise, i }) => {
          const region = b < 0.26 ? "West" : ["East", "North", "South"][i % 3];
          // 0.26 × 2.92² / (0.26 × 2.92² + 0.74) = 0.75.
          return { age: 80 * a, region, y: noise * (region === "West" ? 2.92 : 1) };
        },
        seed,
      );
      const [first] = segmentsOf(rows);
      return first ? spell(first.wording.rule) : "";
    });
    expect(rules.filter((rule) => !rule.includes("region"))).toEqual([]);
    expect(rules.filter((rule) => rule === "region = West").length).toBeGreaterThanOrEqual(97);
  });

  test("no rule bounds one column twice in the same direction", () => {
    for (const seed of range(0, 60)) {
      const rows = records(600, ({ a, b, noise }) => ({ a, b, y: noise * Math.exp(3 * a) }), seed);
      for (const { conditions } of segmentsOf(rows)) {
        const bounds = conditions.map(({ column, operator }) => `${column} ${operator}`);
        expect(bounds).toEqual([...new Set(bounds)]);
      }
    }
  });

  test("the rows of one unlucky group are not many witnesses", () => {
    const found = range(0, 20).filter((seed) => {
      const people = records(40, ({ a, noise }) => ({ a, y: noise }), seed);
      const rows = range(0, 1200).map((i) => ({ ...people[i % 40], person: i % 40 }));
      return segmentsOf(rows, { groups: "person" }).length > 0;
    });
    expect(found.length).toBeLessThanOrEqual(1);
  });

  test("shares are of the weight", () => {
    const rows = records(4000, ({ a, noise }) => ({
      a,
      w: a > 0.9 ? 3 : 1,
      y: noise + (a > 0.9 ? 5 : 0),
    }));
    expect(segmentsOf(rows, { weights: "w" })[0].rowShare).toBeCloseTo(0.25, 1);
  });

  test("going forward, a rule that held only for the earlier rows is not kept", () => {
    const rows = records(4000, ({ a, noise, i }) => ({
      a,
      day: i,
      y: noise * (a > 0.8 && i < 2000 ? 4 : 1),
    }));
    const roles = { time: "day", ignore: ["day"] };
    expect(segmentsOf(rows, roles).length).toBeGreaterThan(0);
    expect(segmentsOf(rows, roles, "forward")).toEqual([]);
  });
});

describe("rows", () => {
  const rows = records(400, ({ a, b, noise, i }) => ({
    a,
    b,
    w: i === 5 ? 0 : 1 + (i % 2),
    y: 20 * a + noise + (i === 77 ? 15 : 0),
  }));
  const data = table(rows, { weights: "w" });

  test("each has the forest's out-of-bag prediction and its loss, and a slip heads the doubtful", async () => {
    const found = await diagnose(data, {
      otherLearners: false,
      perRow: true,
      rowNumbers: range(101, 501),
    });
    const { predictions } = (
      await randomForest().fit(table(rows.toSpliced(5, 1), { weights: "w" }))
    ).outOfBag;
    expect(found.rows[5]).toEqual({
      row: 106,
      target: rows[5].y,
      prediction: null,
      loss: null,
      doubt: null,
      consensus: null,
    });
    for (const [i, { prediction, target, loss }] of found.rows.toSpliced(5, 1).entries()) {
      expect(prediction).toBeCloseTo(predictions[i], 9);
      expect(loss).toBeCloseTo((prediction - target) ** 2, 9);
    }
    const { row, doubt, consensus } = found.rows[77];
    expect(found.doubtful[0]).toMatchObject({ row, doubt, prediction: consensus });
  });

  test("a suspected label error shows the class that disputes it", async () => {
    const labeled = records(200, ({ a, b, noise }) => ({ a, b, y: a + b + noise / 3 > 1 }));
    const { doubtful, rows } = await diagnose(table(labeled), { maxDepth: 1, perRow: true });
    expect(doubtful).toHaveLength(10);
    for (const { target, prediction } of doubtful) expect(prediction).toBe(!target);
    const disputed = rows.filter(({ doubt }) => doubt > 0.5);
    expect(disputed.some(({ target, prediction }) => prediction === target)).toBe(true);
    for (const { target, consensus } of disputed) expect(consensus).toBe(!target);
  });

  test("flipped labels are the most doubtful", async () => {
    // A gap parts the classes, so that no row is doubtful by lying near the border.
    const labelled = records(400, ({ a, b, i }) => ({
      a: a + 2 * (i % 2),
      b,
      y: (i % 2 === 1) !== (i % 67 === 0),
    }));
    const flipped = [1, 68, 135, 202, 269, 336];
    const { doubtful } = await diagnose(table(labelled), quick);
    expect(
      doubtful
        .slice(0, flipped.length)
        .map(({ row }) => row)
        .sort((x, y) => x - y),
    ).toEqual(flipped);
  });
});

test("by gives each value's error, of a column that the model never saw", async () => {
  const random = randomStream("by");
  const sizes = [1, 2, 4];
  const rows = records(3000, ({ a, i }) => ({ a, y: sizes[i % 3] * randomNormal(random) }));
  const by = {
    name: "shop",
    type: "categorical",
    levels: ["p", "q"],
    values: Float64Array.from(rows, (_, i) => [0, 1, NaN][i % 3]),
  };
  const found = await diagnose(fromRows(rows, { target: "y" }), {
    learner: linear(),
    otherLearners: false,
    by,
    perRow: true,
  });
  expect(found.by.values.map(({ value, rowCount }) => [value, rowCount])).toEqual([
    ["p", 1000],
    ["q", 1000],
    [null, 1000],
  ]);
  for (const [k, { error, errorShare }] of found.by.values.entries()) {
    expect(error.value).toBeCloseTo(
      average(found.rows.filter((_, i) => i % 3 === k).map(({ loss }) => loss)),
      9,
    );
    expect(errorShare).toBeCloseTo(sizes[k] ** 2 / 21, 1);
  }
  const ranges = (await diagnose(table(rows.slice(0, 300)), { ...quick, by: "a" })).by.values;
  expect(ranges).toHaveLength(10);
  await expect(diagnose(table(rows), { by: "A" })).rejects.toThrow('Did you mean "a"?');
});
