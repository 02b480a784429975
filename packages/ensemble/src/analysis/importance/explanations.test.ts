import { defineLearner, fromMatrix, selectRows } from "@bagwood/core";
import { rowAt } from "@bagwood/core/internal/data";
import { sampleVariance } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import { goesLeft, unpackTree } from "@bagwood/tree/internal/plain";
import { expect, test } from "vitest";
import { amounts, average, grades, mixedRows, range } from "../../../test/samples.ts";
import {
  bagging,
  importances,
  linear,
  partialDependence,
  randomForest,
  shapValues,
} from "../../index.ts";

/** Shapley's formula over all subsets of the features. */
function slowShapley(nodes, row, code) {
  const weightAt = (index) =>
    nodes[index].weight ?? weightAt(nodes[index].left) + weightAt(nodes[index].left + 1);
  const expected = (known, index = 0) => {
    const node = nodes[index];
    if (node.type === "leaf")
      return node.shares.find((share) => share.code === code)?.share ?? node.mean;
    if ((known >> node.feature) & 1)
      return expected(known, node.left + !goesLeft(node, row[node.feature]));
    const [left, right] = [node.left, node.left + 1].map(
      (child) => weightAt(child) * expected(known, child),
    );
    return (left + right) / weightAt(index);
  };
  const factorial = (n) => (n ? n * factorial(n - 1) : 1);
  const p = row.length;
  return range(p).map((j) =>
    range(2 ** p)
      .filter((known) => !((known >> j) & 1))
      .reduce((total, known) => {
        const size = range(p).filter((k) => (known >> k) & 1).length;
        const share = (factorial(size) * factorial(p - size - 1)) / factorial(p);
        return total + share * (expected(known | (1 << j)) - expected(known));
      }, 0),
  );
}

test.each([
  ["numbers", amounts(mixedRows(60))],
  ["classes", grades(mixedRows(60))],
  [
    "seven features",
    {
      ...friedman1().draw(80),
      features: friedman1().features.slice(0, 7),
      columns: friedman1().draw(80).columns.slice(0, 7),
    },
  ],
])("SHAP values equal Shapley's formula: %s", async (_, data) => {
  const model = await randomForest({ nEstimators: 3, maxFeatures: 2 }).fit(data);
  const { values } = shapValues(model, data);
  for (const row of range(5)) {
    for (const code of range(Math.max(1, data.classes.length))) {
      const each = model.trees.map((tree) => slowShapley(unpackTree(tree), rowAt(data, row), code));
      const expected = data.features.map((_, j) =>
        expect.closeTo(average(each.map((phi) => phi[j])), 11),
      );
      expect(values[row].map((byClass) => byClass[code])).toEqual(expected);
    }
  }
});

test.each([
  ["a tree", decisionTree(), friedman1().draw(400)],
  ["a leaf", decisionTree({ maxDepth: 0 }), friedman1().draw(20)],
  [
    "votes",
    randomForest({ nEstimators: 9, voting: "majority", maxDepth: 2 }),
    grades(mixedRows(60)),
  ],
])("SHAP values add up to the prediction: %s", async (_, learner, data) => {
  const model = await learner.fit(data);
  const { base, values } = shapValues(model, data);
  const totals = values.flatMap((row) =>
    base.map((start, k) => row.reduce((total, phi) => total + phi[k], start)),
  );
  expect(totals).toEqual(Array.from(model.outputs(data), (value) => expect.closeTo(value, 10)));
});

test.each(["permutation", "impurity"])(
  "%s importance finds Friedman 1's five inputs",
  async (method) => {
    const data = friedman1().draw(500);
    const ranked = importances(await randomForest({ importance: true }).fit(data), { method });
    const names = (list) => new Set(list.slice(0, 5).map((item) => item.feature ?? item.name));
    expect(names(ranked)).toEqual(names(data.features));
    expect(ranked[4].low).toBeGreaterThan(ranked[5].high);
  },
);

const twiceFirst = defineLearner({ name: "2x", fit: () => (row) => 2 * row[0] });

test("shuffling x in y = 2x costs 8 Var(x), and the standard error matches the spread", async () => {
  const runs = [];
  for (const seed of range(60)) {
    const sample = friedman1().draw(200, { seed });
    const data = { ...sample, targets: sample.columns[0].map((x) => 2 * x) };
    const ranked = importances(
      await bagging(twiceFirst, { nEstimators: 4, importance: true }).fit(data, { seed }),
    );
    expect(ranked[1].value).toBe(0);
    runs.push(ranked[0]);
  }
  const values = runs.map(({ value }) => value);
  expect(Math.abs(average(values) - 8 / 12)).toBeLessThan(0.04);
  const ratio =
    average(runs.map(({ standardError }) => standardError)) / Math.sqrt(sampleVariance(values));
  expect(Math.abs(Math.log(ratio))).toBeLessThan(Math.log(1.5));
});

test("permutation importance that was not measured says how to get it", async () => {
  const model = await randomForest({ nEstimators: 2 }).fit(friedman1().draw(20));
  expect(() => importances(model)).toThrow("importance: true");
});

test("partial dependence is the weighted mean prediction with the feature set", async () => {
  const product = defineLearner({
    name: "product",
    fit:
      () =>
      ([a, b]) =>
        a * b,
  });
  const data = fromMatrix(
    [
      [3, 10],
      [1, 20],
      [NaN, 60],
    ],
    [2, 3, 4],
    { featureNames: ["a", "b"], weights: [2, 1, 1] },
  );
  expect(partialDependence(await product.fit(data), data, { feature: "a" })).toMatchObject({
    values: [1, 3],
    predictions: [[25], [75]],
  });
});

test("partial dependence on a category gives each level's probabilities", async () => {
  const rows = mixedRows(50);
  const model = await randomForest({ nEstimators: 5 }).fit(grades(rows));
  const { values, predictions } = partialDependence(model, rows, { feature: "colour" });
  expect(values).toEqual(["blue", "green", "red"]);
  const red = model.probabilities(rows.map((row) => ({ ...row, colour: "red" })));
  expect(predictions[2]).toEqual(
    range(3).map((k) => expect.closeTo(average(red.map((p) => p[k])), 12)),
  );
  expect(partialDependence(model, rows, { feature: "size", gridSize: 4 }).values).toHaveLength(4);
  expect(() => partialDependence(model, rows, { feature: "color" })).toThrow(
    'Did you mean "colour"?',
  );
});

test("copies of a row within its group do not shrink importance's standard error", async () => {
  const sample = friedman1().draw(128);
  const data = { ...sample, targets: sample.columns[0].map((x) => 2 * x) };
  const groups = Int32Array.from(range(128 * 30), (row) => Math.floor(row / 30));
  const learner = bagging(twiceFirst, { nEstimators: 10, importance: true });
  const [{ standardError }] = importances(
    await learner.fit({ ...selectRows(data, groups), groups }),
  );
  // A row at x loses 4(x − ½)² + ⅓ on average, which has a standard deviation of 0.3.
  expect(standardError).toBeGreaterThan((0.7 * 0.3) / Math.sqrt(128));
});

test("a whole model's permutation importance is twice the variance that a feature adds", async () => {
  const sample = friedman1().draw(3000);
  const [first, second] = sample.columns;
  const data = { ...sample, targets: first.map((x, row) => 6 * x + 3 * second[row]) };
  const [a, b, ...rest] = importances(await linear({ importance: true }).fit(data));
  // A uniform feature has variance 1/12.
  expect([a.feature, b.feature]).toEqual(["x1", "x2"]);
  expect(Math.abs(a.value - 6)).toBeLessThan(0.45);
  expect(Math.abs(b.value - 1.5)).toBeLessThan(0.12);
  for (const { value } of rest) expect(value).toBeCloseTo(0, 3);
});
