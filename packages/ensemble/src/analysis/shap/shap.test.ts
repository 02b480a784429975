import { fromMatrix } from "@bagwood/core";
import { runJob } from "@bagwood/core/internal/execution";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { createGraphModel, createSampleModels } from "../../../test/sample-graphs.ts";
import { amounts, column, grades, mixedRows, range } from "../../../test/samples.ts";
import { importances, randomForest, shapValues, shapValuesAsync } from "../../index.ts";
import { linearTerms } from "../../model/linear-terms.ts";
import { registry } from "../../registry.ts";

const fresh = mixedRows(40, "fresh");
const balanced = await randomForest({ nEstimators: 5, sampling: "balanced" }).fit(
  grades(mixedRows(90)),
);
const near = (values) => values.map((value) => expect.closeTo(value, 10));
const totals = ({ base, values }) =>
  values.flatMap((row) =>
    base.map((start, k) => row.reduce((total, phi) => total + phi[k], start)),
  );

test.each([["balanced", balanced], ...(await createSampleModels())])(
  "SHAP values add up to what the model returns: %s",
  (_, model) => {
    const returned =
      model.task === "regression" ? model.predict(fresh) : model.probabilities(fresh);
    expect(totals(shapValues(model, fresh))).toEqual(near(returned.flat()));
  },
);

test("one class can be explained in every row", () => {
  const all = shapValues(balanced, fresh);
  expect(shapValues(balanced, fresh, { class: "low" })).toEqual({
    ...all,
    scale: "probability",
    class: "low",
    base: [all.base[1]],
    values: all.values.map((row) => row.map((phi) => [phi[1]])),
  });
  expect(() => shapValues(balanced, fresh, { class: "lo" })).toThrow('one of "high", "low"');
});

test.each([
  ["a forest", await randomForest({ nEstimators: 5 }).fit(grades(mixedRows(90)))],
  ...(await createSampleModels()).filter(([, model]) => model.task === "classification"),
])("each class alone has the values that it has among the others: %s", (_, model) => {
  const all = shapValues(model, fresh);
  for (const [k, label] of model.classes.entries()) {
    expect(shapValues(model, fresh, { class: label })).toMatchObject({
      base: [all.base[k]],
      values: all.values.map((row) => row.map((phi) => [phi[k]])),
    });
  }
});

test("a row has the same bits alone, among others, and on an executor", async () => {
  const model = await randomForest({ nEstimators: 40, outOfBag: false }).fit(
    amounts(mixedRows(900)),
  );
  const rows = mixedRows(300, "fresh");
  const worker = registry;
  let sent = 0;
  const executor = {
    capacity: 3,
    offers: async () => true,
    execute(job) {
      sent++;
      return runJob(structuredClone(job), worker);
    },
  };
  const heard = [];
  const onProgress = (progress) => heard.push(progress);
  const explained = await shapValuesAsync(model, rows, { executor, onProgress });
  expect(explained).toEqual(shapValues(model, rows));
  expect(explained.values[299]).toEqual(shapValues(model, [rows[299]]).values[0]);
  // Two runs of rows, and two groups of trees.
  expect([sent, heard]).toEqual([4, range(4).map((i) => ({ completed: i + 1, total: 4 }))]);
});

test("explaining stops when it is told to", async () => {
  const stopper = new AbortController();
  const options = { signal: stopper.signal, onProgress: () => stopper.abort(new Error("enough")) };
  await expect(shapValuesAsync(balanced, mixedRows(600), options)).rejects.toThrow("enough");
});

test("values add up in a tree that is 2,999 splits deep", async () => {
  const x = column(range(3000));
  const model = await decisionTree().fit(
    fromMatrix(
      x,
      range(3000).map((i) => i % 2 === 1),
    ),
  );
  const rows = x.slice(1450, 1550);
  expect(totals(shapValues(model, rows))).toEqual(near(model.probabilities(rows).flat()));
});

test("the 149 features on one path share what they gain together equally", async () => {
  // Each feature is 1 in a row of its own, and the target is 1 only in the row where none is. With
  // weights that every split halves, the features are interchangeable.
  const x = range(150).map((row) => range(149).map((feature) => Number(feature === row)));
  const fitted = await decisionTree().fit(
    fromMatrix(
      x,
      range(150).map((row) => (row === 149 ? 1 : 0)),
      { task: "regression" },
    ),
  );
  const [tree] = fitted.trees;
  const weights = tree.weights.map((weight, index) => weight * 2 ** -Math.ceil(index / 2));
  const { values } = shapValues({ ...fitted, trees: [{ ...tree, weights }] }, [x[149]]);
  expect(values[0].flat()).toEqual(near(Array(149).fill(1 / 149)));
});

const data = fromMatrix(
  [
    [0, 0, 0],
    [2, 2, 2],
  ],
  ["no", "yes"],
);
const slopes = [3, -1, 0].map((slope, feature) => ({
  feature,
  coefficients: [slope],
  missing: [0],
}));
const logit = createGraphModel(data, {
  kind: "link",
  link: "logistic",
  child: { kind: "linear", terms: linearTerms(slopes, data), intercept: [0] },
});
const logistic = (score) => 1 / (1 + Math.exp(-score));

test.each([
  ["an ordinary row", [2, 0, 5], (logistic(6) - logistic(2)) / 4],
  ["effects that cancel", [2, 4, 5], logistic(2) * logistic(-2)],
  ["a probability too small to hold", [-999, 1, 5], logistic(2) / 3000],
])("behind a link, values keep the proportions of the log-odds: %s", (_, row, slope) => {
  const { base, values } = shapValues(logit, [row], { class: "yes" });
  expect(base).toEqual(near([logistic(2)]));
  expect(values[0].flat()).toEqual(near([3 * (row[0] - 1) * slope, (1 - row[1]) * slope, 0]));
});

test("a linear term's impurity importance is its share of the terms' variance", () => {
  expect(importances(logit, { method: "impurity" }).map(({ value }) => value)).toEqual(
    near([0.9, 0.1, 0]),
  );
});
