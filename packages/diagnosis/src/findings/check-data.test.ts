import { breastCancer, diabetes, iris, penguins, wine } from "@bagwood/datasets";
import { randomForest } from "@bagwood/ensemble";
import { asFlag } from "@bagwood/read";
import { describe, expect, test } from "vitest";
import { drifting, line, records, shuffle, table } from "../../test/tables.ts";
import { checkData } from "../index.ts";

const withModel = async (data) =>
  checkData(data, { model: await randomForest({ nEstimators: 30 }).fit(data) });
const adding = (rows, extra) => table(rows.map((row, i) => ({ ...row, ...extra(row, i) })));
const classes = records(200, ({ a, b, noise }) => ({ a, b, y: 2 * a + noise > 1 ? "yes" : "no" }));

test.each([iris, penguins, wine, diabetes, breastCancer])(
  "a sound table gets no warning (%#)",
  async (load) => {
    expect(await withModel(load())).toEqual([]);
  },
);

describe("a leak", () => {
  test.each([
    ["a copy", line(200), ({ y }) => y],
    ["a steep function of the target", line(200), ({ y }) => -Math.exp(3 * y)],
    ["a rounded copy", line(200), ({ y }) => y.toFixed(1) * 1],
    ["a copy with gaps", line(200), ({ y }, i) => (i % 4 ? y : null)],
    ["a class under another name", classes, ({ y }) => (y === "yes" ? "paid" : "open")],
    ["a value that only one class has", classes, ({ y, b }) => (y === "yes" ? b : null)],
  ])("is found in %s", (_, rows, leak) => {
    const data = adding(rows, (row, i) => ({ after: leak(row, i) }));
    expect(checkData(data)).toMatchObject([{ code: "leak", column: "after" }]);
  });

  test("is not found in a strong feature, nor in a constant of a sorted file", () => {
    const rows = records(300, ({ a, noise }) => ({ a, same: 1, y: 20 * a + noise }));
    const sorted = table(rows.toSorted((p, q) => p.y - q.y));
    expect(checkData(sorted)).toMatchObject([{ code: "constant-column", column: "same" }]);
  });
});

describe("a series", () => {
  const rows = drifting(300);

  test("is suspected from dates, also as text", () => {
    for (const data of [table(rows), adding(rows, ({ day }) => ({ day: day.toISOString() }))]) {
      const warnings = checkData(data, { spellOption: asFlag });
      expect(warnings).toMatchObject([{ code: "time", reason: "date", column: "day" }]);
      expect(warnings[0]!.message).toContain("--time day");
    }
  });

  test("is suspected from a counter, which is no leak however closely the target follows it", async () => {
    const data = table(records(300, ({ a, noise, i }) => ({ week: 7 * i, a, y: i + noise })));
    expect(await withModel(data)).toMatchObject([
      { code: "time", reason: "counter", column: "week" },
    ]);
  });

  test.each([
    ["numbers", (y) => y],
    ["classes", (y) => y > 6],
  ])("is suspected from the residuals of %s, until the rows are shuffled", async (_, target) => {
    const undated = rows.map(({ a, y }) => ({ a, y: target(y) }));
    expect(await withModel(table(undated))).toMatchObject([{ code: "time", reason: "residuals" }]);
    expect(await withModel(table(shuffle(undated)))).toEqual([]);
  });
});

test.each([
  ["row", (i) => i + 1, false],
  ["name", (i) => `n${i}`, false],
  ["userId", (i) => 1000 + 7 * (i % 25), true],
  ["shop", (i) => `s${i % 40}`, true],
])("%s is an identifier", (column, value, repeats) => {
  const data = adding(line(200), (_, i) => ({ [column]: value(i) }));
  expect(checkData(data)).toMatchObject([{ code: "identifier", column, repeats }]);
});

test.each([
  ["town", (i) => `${"BDFGHKLM"[i % 8]}${"aeiou"[i % 5]}ton`],
  ["diagnosis", (i) => `${"EIJK"[i % 4]}${10 + (i % 40)}.9`],
  ["postcode", (i) => String(10115 + (i % 40))],
])("%s is a category, though it has many levels", (column, value) => {
  expect(checkData(adding(line(200), (_, i) => ({ [column]: value(i) })))).toEqual([]);
});

test("copies are counted, unless they stay within groups or coarse columns explain them", () => {
  const rows = line(100).map((row, i) => ({ ...row, b: i % 5 ? row.b : null, g: `g${i}` }));
  const copied = [...rows, ...rows.slice(0, 25)];
  expect(checkData(table(copied, { ignore: ["g"] }))).toMatchObject([
    { code: "duplicate-rows", count: 25, share: 0.2 },
  ]);
  expect(checkData(table(copied, { groups: "g" }))).toEqual([]);
  expect(
    checkData(table(records(200, ({ a, b, noise }) => ({ a: a > 0.5, b: b > 0.5, y: noise > 0 })))),
  ).toEqual([]);
});

test("rare classes are named, the rarest first", () => {
  const data = adding(classes, ({ y }, i) => ({ y: i < 2 ? "odd" : i % 40 === 5 ? "few" : y }));
  const classesNamed = [
    { label: "odd", rowCount: 2 },
    { label: "few", rowCount: 5 },
  ];
  expect(checkData(data)).toMatchObject([{ code: "rare-classes", classes: classesNamed }]);
});

test("too few rows are counted in groups, if there are any", () => {
  const rows = line(100).map((row, i) => ({ ...row, g: i % 8 }));
  expect(checkData(table(rows, { groups: "g" }))).toMatchObject([
    { code: "too-few-rows", count: 8, unit: "groups" },
  ]);
});

test("a model of other rows is refused", async () => {
  const model = await randomForest({ nEstimators: 5 }).fit(table(line(40)));
  expect(() => checkData(table(line(50)), { model })).toThrow("fitted to 40 rows");
});
