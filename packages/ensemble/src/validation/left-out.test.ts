import { defineLearner, fromRows } from "@bagwood/core";
import { beginFit } from "@bagwood/core/internal/learners";
import { friedman1 } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { elsewhere } from "../../../core/test/elsewhere.ts";
import { bagging, randomForest } from "../index.ts";
import { leftOutFit, leftOutOutputs } from "./left-out.ts";

const outputsOf = (learner, data) => leftOutOutputs(learner, data, beginFit(data, {}));
const counting = Array.from({ length: 60 }, (_, i) => ({ x: i, y: i }));

test("a forest's left-out outputs are its out-of-bag predictions, from the same fit", async () => {
  const data = friedman1().draw(80);
  const model = await randomForest().fit(data, { seed: 3 });
  const { leftOut, predictor } = await leftOutFit(
    randomForest(),
    data,
    beginFit(data, { seed: 3 }),
  );
  expect(leftOut.method).toBe("out-of-bag");
  expect([...leftOut.outputs]).toEqual(model.outOfBag.predictions);
  expect(predictor.outputs(data)).toEqual(model.outputs(data));
});

test("any other learner is scored by folds, which never show it the row", async () => {
  const memory = defineLearner({
    name: "memory",
    fit:
      (_, y) =>
      ([x]) =>
        +y.includes(x),
  });
  const data = fromRows(counting, { target: "y" });
  const { leftOut, predictor } = await leftOutFit(memory, data, beginFit(data, {}));
  expect(leftOut.method).toBe("folds");
  expect([...leftOut.outputs]).toEqual(counting.map(() => 0));
  expect([...predictor.outputs(data)]).toEqual(counting.map(() => 1));
});

test("rows that weigh so much that every bag holds them are scored by folds", async () => {
  const rows = counting.map(({ x }) => ({ x, y: x < 5 ? "a" : "b", weight: x < 5 ? 50 : 1 }));
  const data = fromRows(rows, { target: "y", weights: "weight" });
  const leftOut = await outputsOf(randomForest({ nEstimators: 20 }), data);
  expect([leftOut.method, leftOut.rows.length]).toEqual(["folds", 60]);
});

test("with times, even a forest predicts each row from earlier ones alone", async () => {
  const data = fromRows(counting, { target: "y", time: "x" });
  const { method, rows, outputs } = await outputsOf(randomForest({ nEstimators: 20 }), data);
  expect([method, rows.length]).toEqual(["forward", 30]);
  for (const row of rows) expect(outputs[row]).toBeLessThan(row - (row % 6));
});

test.each([(learner) => learner, (learner) => bagging(learner, { nEstimators: 30 })])(
  "a learner that lives elsewhere gives the same outputs, and every fit is disposed of",
  async (wrap) => {
    const data = friedman1().draw(50);
    const { learner, alive } = elsewhere(decisionTree());
    expect(await outputsOf(wrap(learner), data)).toEqual(
      await outputsOf(wrap(decisionTree()), data),
    );
    expect(alive.size).toBe(0);
  },
);

test("a learner that is scored by folds can replay them, with the same fits", async () => {
  const data = friedman1().draw(50);
  const learner = decisionTree({ maxFeatures: 2 });
  const { leftOut, replay } = await leftOutFit(learner, data, beginFit(data, {}));
  expect(await replay(data.columns)).toEqual(leftOut.outputs);
  expect(await replay(data.columns.toReversed())).not.toEqual(leftOut.outputs);
});
