import { defineLearner, fromMatrix, selectRows } from "@bagwood/core";
import { sampleVariance } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { average, column, grades, mixedRows, range } from "../../../test/samples.ts";
import { residualQuantiles } from "../../analysis/conformal/residual-quantiles.ts";
import { bagging, evaluate, predictionIntervals, randomForest } from "../../index.ts";
import { leftOutOfBag, summarise } from "./out-of-bag.ts";
import { OutOfBagTally } from "./out-of-bag-tally.ts";

const plain = { voting: "average", priors: null };
const summaryOf = (data, tally) =>
  summarise(data, tally, leftOutOfBag(data, { tally, combination: plain }));

test("rows that every member saw are not scored, and are reported", () => {
  const data = fromMatrix(column([1, 2, 3, 4]), [100, 102, 104, 106]);
  const tally = new OutOfBagTally(data, plain);
  tally.add({ rows: Int32Array.of(3), outputs: { values: Float64Array.of(101.5) } });
  tally.add({ rows: Int32Array.of(1), outputs: { values: Float64Array.of(102.5) } });
  expect(summaryOf(data, tally)).toMatchObject({
    predictions: [null, 102.5, null, 101.5],
    error: 10.25,
    rowCount: 2,
    curve: [20.25, 10.25],
    warnings: [{ code: "out-of-bag-gap", message: expect.stringContaining("50% of the rows") }],
  });
});

test("error, curve and convergence equal a slow computation from the samples", async () => {
  const y = range(30).map((i) => 1e6 + ((i * i) % 17));
  const weights = range(30).map((i) => 1 + (i % 3));
  const members = [];
  const learner = defineLearner({
    name: "mean",
    fit(x, targets) {
      members.push({ seen: new Set(x.flat()), value: average(targets) });
      return () => average(targets);
    },
  });
  const data = fromMatrix(column(range(30)), y, { weights });
  const { outOfBag } = await bagging(learner, { nEstimators: 12 }).fit(data);

  const over = (count, least, term) => {
    const rows = range(30)
      .map((i) => ({
        i,
        said: members
          .slice(0, count)
          .filter(({ seen }) => !seen.has(i))
          .map(({ value }) => value),
      }))
      .filter(({ said }) => said.length >= least);
    return (
      average(rows.map(({ i, said }) => weights[i] * term(said, y[i]))) /
      average(rows.map(({ i }) => weights[i]))
    );
  };
  const loss = (said, target) => (average(said) - target) ** 2;
  expect(outOfBag.error).toBeCloseTo(over(12, 1, loss), 6);
  expect(outOfBag.curve).toEqual(range(12).map((b) => expect.closeTo(over(b + 1, 1, loss), 6)));
  expect(outOfBag.convergence.spread).toBeCloseTo(over(12, 2, sampleVariance), 6);
  const limit = over(
    12,
    2,
    (said, target) => loss(said, target) - sampleVariance(said) / said.length,
  );
  expect(outOfBag.convergence.limit).toBeCloseTo(limit, 6);
});

test.each(["plain", "balanced"])(
  "the curve holds smaller ensembles' errors: %s",
  async (sampling) => {
    const data = grades(mixedRows(100));
    const fit = (nEstimators) => randomForest({ nEstimators, sampling }).fit(data);
    const { curve } = (await fit(9)).outOfBag;
    for (const count of [1, 4, 9])
      expect(curve[count - 1]).toBeCloseTo((await fit(count)).outOfBag.error, 12);
  },
);

test("with no row left out the result says so, and outOfBag: false gives null", async () => {
  const data = friedman1().draw(20);
  const { outOfBag } = await randomForest({ replace: false }).fit(data);
  expect(outOfBag).toMatchObject({
    rowCount: 0,
    scores: null,
    warnings: [{ code: "no-out-of-bag-rows" }],
  });
  expect((await randomForest({ outOfBag: false }).fit(data)).outOfBag).toBeNull();
});

test("a class that is never left out is scored by folds", async () => {
  const data = fromMatrix(
    column(range(40)),
    range(40).map((i) => (i ? "common" : "rare")),
  );
  const { outOfBag } = await randomForest({ sampling: "stratified" }).fit(data);
  expect(outOfBag).toMatchObject({ rowCount: 40, warnings: [{ code: "scored-by-folds" }] });
  expect(outOfBag.scores.byClass[1]).toMatchObject({ label: "rare", support: 1, recall: 0 });
});

test("a class that few members happen to miss is named", () => {
  const data = fromMatrix(
    column(range(40)),
    range(40).map((i) => (i ? "common" : "rare")),
  );
  const tally = new OutOfBagTally(data, plain);
  const rows = Int32Array.from(range(39), (i) => i + 1);
  const classes = { ends: rows, codes: new Int32Array(39) };
  tally.add({ rows, outputs: { values: new Float64Array(39).fill(1), classes } });
  const { warnings } = summaryOf(data, tally);
  expect(warnings).toMatchObject([{ code: "out-of-bag-gap", value: "rare" }]);
});

test("repeated rows have the out-of-bag error of fresh rows, with or without groups", async () => {
  const groups = Int32Array.from(range(2000), (row) => row >> 2);
  const repeated = selectRows(friedman1().draw(500), groups);
  const grouped = await randomForest().fit({ ...repeated, groups });
  const fresh = evaluate(grouped, friedman1().draw(4000, { seed: 1 })).error;
  expect(Math.abs(grouped.outOfBag.error / fresh - 1)).toBeLessThan(0.15);
  const ungrouped = await randomForest().fit(repeated);
  expect(ungrouped.outOfBag.error).toBe(grouped.outOfBag.error);
});

test("without a spread, a margin is the ⌈level · (n + 1)⌉-th smallest out-of-bag residual", async () => {
  for (const [n, level, k] of [
    [9, 0.9, 9],
    [59, 0.9, 54],
    [60, 0.5, 31],
    [1500, 0.9, 1351],
  ]) {
    const data = friedman1().draw(n);
    const model = await randomForest({ nEstimators: 40 }).fit(data);
    const residuals = data.targets
      .map((y, i) => Math.abs(y - model.outOfBag.predictions[i]))
      .sort();
    const [{ value, low, high }] = predictionIntervals({ ...model, spread: undefined }, data, {
      level,
    });
    expect([value - low, high - value]).toEqual([
      expect.closeTo(residuals[k - 1], 10),
      expect.closeTo(residuals[k - 1], 10),
    ]);
  }
});

test("residual quantiles follow the weights", () => {
  const outcomes = { targets: Float64Array.of(4, 1, 3, 2), outputs: new Float64Array(4) };
  expect(residualQuantiles({ ...outcomes, weights: Float64Array.of(2, 2, 2, 2) })).toEqual([
    1, 2, 3, 4,
  ]);
  expect(residualQuantiles({ ...outcomes, weights: Float64Array.of(1, 9, 1, 1) })).toEqual([
    1, 1, 1, 4,
  ]);
});

test("intervals that cannot be had are refused with the reason", async () => {
  const data = friedman1().draw(5);
  const forest = await randomForest().fit(data);
  expect(() => predictionIntervals(forest, data)).toThrow("at most 0.833");
  const tree = await decisionTree().fit(data);
  expect(() => predictionIntervals(tree, data)).toThrow("has none");
  const classes = await randomForest({ nEstimators: 2 }).fit(grades(mixedRows(9)));
  expect(() => predictionIntervals(classes, [])).toThrow("predicts classes");
});

test("evaluate matches columns and classes by name, and counts a new class as a mistake", async () => {
  const model = await decisionTree().fit(
    fromMatrix([[1], [2]], ["a", "c"], { featureNames: ["x"] }),
  );
  const warnings = [];
  const rows = [
    ["c", 2],
    ["b", 2],
    ["a", 1],
    ["c", 1],
  ].map(([y, x]) => ({ [model.target]: y, x }));
  const scores = evaluate(model, rows, { onWarning: (warning) => warnings.push(warning) });
  expect(scores).toMatchObject({
    error: 0.5,
    brier: 1,
    confusion: [
      [1, 0, 0],
      [1, 1, 0],
      [0, 1, 0],
    ],
  });
  expect(warnings).toMatchObject([{ code: "unseen-class", value: "b" }]);
  const weighted = fromMatrix([[1], [1]], ["c", "a"], { featureNames: ["x"], weights: [1, 3] });
  expect(evaluate(model, weighted).error).toBe(0.25);
  expect(() => evaluate(model, [{ [model.target]: null, x: 1 }])).toThrow("missing in row 1");
  expect(() => evaluate(model, [])).toThrow("no rows");
});

test("evaluate refuses a bare matrix, and does not take its one feature for the target", async () => {
  const model = await decisionTree().fit(fromMatrix([[1], [2]], [10, 20]));
  expect(() => evaluate(model, [[1], [2]])).toThrow("Pass fromMatrix(x, y)");
});
