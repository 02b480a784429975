import { evaluate, linear, load, randomForest, save } from "@bagwood/ensemble";
import { describe, expect, test } from "vitest";
import { diagnoseAlone } from "../../test/diagnoses.ts";
import { range, records, table } from "../../test/tables.ts";
import { attachDataWarnings, diagnosePredictions } from "../index.ts";

/** 200 rows with noise 0.5. `typos` maps a row index to the factor by which its target is wrong. */
const createRows = (typos, intercept = 3) =>
  records(200, ({ a, b, noise, i }) => {
    const truth = intercept + 6 * a + 2 * b;
    return {
      a,
      b,
      day: i,
      shop: i % 40,
      weight: i % 3,
      truth,
      y: (truth + noise / 2) * (typos[i] ?? 1),
    };
  });
const createData = (rows, roles = {}) => {
  const unused = ["day", "shop", "weight", "truth"];
  return table(rows, {
    ignore: unused.filter((name) => !Object.values(roles).includes(name)),
    ...roles,
  });
};
const findOutliers = (warnings) => warnings.find(({ code }) => code === "outliers");
const getRowNumbers = ({ rows }) => rows.map(({ row }) => row).sort((a, b) => a - b);

describe("diagnose", () => {
  test.each([
    ["one typo", createData(createRows({ 56: 100 })), [57]],
    ["several typos", createData(createRows({ 5: 100, 56: 1000, 120: 100 })), [6, 57, 121]],
    ["a typo downward", createData(createRows({ 56: 0.01 }, 100)), [57]],
    ["typos of both signs", createData(createRows({ 5: -100, 56: 100 })), [6, 57]],
    [
      "a typo after rows of weight 0",
      createData(createRows({ 56: 100 }), { weights: "weight" }),
      [57],
    ],
    ["a typo in a group", createData(createRows({ 56: 100 }), { groups: "shop" }), [57]],
    ["a typo in a test period", createData(createRows({ 156: 100 }), { time: "day" }), [157]],
    ["a typo before the test periods", createData(createRows({ 56: 100 }), { time: "day" }), [57]],
  ])("names %s, and refits without it", async (_, data, expectedRows) => {
    const { verdict, warnings, rmse } = await diagnoseAlone(data, { nEstimators: 30 });
    const outliers = findOutliers(warnings);
    expect(verdict.code).toBe("outliers");
    expect(getRowNumbers(outliers)).toEqual(expectedRows);
    expect(outliers.rmse).toBe(rmse.value);
    expect(outliers.refitRmse).toBeGreaterThan(0.45);
    expect(outliers.refitRmse).toBeLessThan(1);
  });

  test("finds the signal although the typo ruins a linear model", async () => {
    const { verdict } = await diagnoseAlone(createData(createRows({ 56: 100 })), {
      learner: linear(),
    });
    expect(verdict).toMatchObject({ code: "outliers", rows: [57] });
  });

  test("names a typo among given predictions by the caller's row numbers", async () => {
    const rows = createRows({ 56: 100 });
    const options = { predicted: ["truth"], otherLearners: false, rowNumbers: range(101, 301) };
    const { verdict, warnings } = await diagnosePredictions(table(rows), options);
    expect(verdict).toMatchObject({ code: "outliers", rows: [157] });
    const otherLoss = rows
      .toSpliced(56, 1)
      .reduce((sum, { y, truth }) => sum + (y - truth) ** 2, 0);
    expect(findOutliers(warnings).rmseOfOtherRows).toBeCloseTo(Math.sqrt(otherLoss / 199), 10);
  });
});

describe("fit and evaluate", () => {
  test("a fit names the typo, keeps the row, and saves the warning", async () => {
    const model = await randomForest().fit(createData(createRows({ 56: 100 })));
    const outliers = findOutliers(model.outOfBag.warnings);
    expect(getRowNumbers(outliers)).toEqual([57]);
    expect(outliers.rmse).toBeCloseTo(model.outOfBag.scores.rmse, 10);
    expect(model.outOfBag.rowCount).toBe(200);
    expect(findOutliers(load(save(model)).outOfBag.warnings).message).toContain("row 57");
  });

  test("attachDataWarnings adds the RMSE of a fit without the typo", async () => {
    const rows = createRows({ 56: 100 });
    const data = createData(rows);
    const learner = randomForest();
    const { dataWarnings } = await attachDataWarnings(await learner.fit(data), data, learner);
    const expected = await learner.fit(createData(rows.toSpliced(56, 1)));
    expect(findOutliers(dataWarnings).refitRmse).toBeCloseTo(expected.outOfBag.scores.rmse, 10);
  });

  test("evaluate names a typo in the test rows", async () => {
    const model = await linear().fit(createData(createRows({}).slice(100)));
    const warnings = [];
    evaluate(model, createRows({ 56: 100 }).slice(0, 100), {
      onWarning: (one) => warnings.push(one),
    });
    expect(getRowNumbers(findOutliers(warnings))).toEqual([57]);
  });

  test.each([
    ["Gaussian", ({ a, noise }) => a + noise, /outliers|heavy-tails/],
    ["lognormal", ({ a, noise }) => Math.exp(3 * a + noise), /outliers/],
    ["Pareto", ({ a, b }) => (1 + a) / Math.sqrt(1 - b), /outliers/],
    ["mostly zero", ({ b, noise }) => (b < 0.96 ? 0 : Math.exp(noise)), /outliers/],
  ])("a %s target seldom has outliers", async (_, drawTarget, unexpectedCode) => {
    let falseAlarmCount = 0;
    for (const seed of range(0, 40)) {
      const rows = records(200, (draw) => ({ a: draw.a, y: drawTarget(draw) }), seed);
      const { outOfBag } = await randomForest({ nEstimators: 15 }).fit(
        table(rows, { task: "regression" }),
      );
      if (outOfBag.warnings.some(({ code }) => unexpectedCode.test(code))) falseAlarmCount++;
    }
    expect(falseAlarmCount).toBeLessThanOrEqual(1);
  });
});
