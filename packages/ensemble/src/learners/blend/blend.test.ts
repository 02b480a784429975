import { defineLearner, fromMatrix } from "@bagwood/core";
import { beginFit } from "@bagwood/core/internal/learners";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { elsewhere } from "../../../../core/test/elsewhere.ts";
import { blend, evaluate, linear, randomForest } from "../../index.ts";
import { leastOnSimplex } from "./weights.ts";

const echo = (j) => defineLearner({ name: `x${j}`, fit: () => (row) => row[j] });

function draw(rows, width, targetOf) {
  const random = randomStream("blend");
  const x = Array.from({ length: rows }, () =>
    Array.from({ length: width }, () => randomNormal(random)),
  );
  return fromMatrix(
    x,
    x.map((row) => targetOf(row, random)),
  );
}

test("independent errors are weighted by the inverse of their variances", () => {
  const products = [
    [1, 0, 0],
    [0, 2, 0],
    [0, 0, 4],
  ].map((row) => Float64Array.from(row));
  const weights = leastOnSimplex(products);
  for (const [i, weight] of [4 / 7, 2 / 7, 1 / 7].entries())
    expect(weights[i]).toBeCloseTo(weight, 9);
});

test("it finds the true mixture, and drops a member that adds nothing", async () => {
  const data = draw(2000, 3, ([a, b]) => 0.75 * a + 0.25 * b);
  const model = await blend([0, 1, 2].map(echo)).fit(data);
  expect(Object.keys(model.chosen)).toEqual(["x0", "x1"]);
  expect(model.chosen.x0).toBeCloseTo(0.75, 1);
  expect(model.predict([[1, 0, 5]])).toEqual([model.chosen.x0]);
});

test("a fold's own targets take no part in the weights that score it", async () => {
  const data = draw(50, 10, (_, random) => randomNormal(random));
  const learner = blend(data.columns.map((_, j) => echo(j)));
  const { leftOut } = await learner.leaveOut(data, beginFit(data, {}));
  const [fold, other] = leftOut.folds;
  const changed = { ...data, targets: data.targets.map((y, row) => (fold.includes(row) ? -y : y)) };
  const { outputs } = (await learner.leaveOut(changed, beginFit(data, {}))).leftOut;
  for (const row of fold) expect(outputs[row]).toBe(leftOut.outputs[row]);
  expect(outputs[other[0]]).not.toBe(leftOut.outputs[other[0]]);
});

test("the default blend clearly beats the forest, and does not flatter itself", async () => {
  const [data, unseen] = [friedman1().draw(400), friedman1().draw(3000, { seed: 1 })];
  const model = await blend().fit(data);
  const { error } = evaluate(model, unseen);
  expect(error).toBeLessThan(0.7 * evaluate(await randomForest().fit(data), unseen).error);
  expect(model.outOfBag.error).toBeGreaterThan(0.9 * error);
});

test("a member may live elsewhere, and is disposed of with the blend", async () => {
  const data = friedman1().draw(100);
  const { learner, alive } = elsewhere(decisionTree());
  const model = await blend([learner, linear()]).fit(data);
  const local = await blend([decisionTree(), linear()]).fit(data);
  expect(await model.outputsAsync(data)).toEqual(local.outputs(data));
  await model.dispose();
  expect(alive.size).toBe(0);
});

test.each([[[]], [linear()], [[linear]]])("anything but a list of learners is refused", (given) => {
  expect(() => blend(given)).toThrow(/blend.*learner/);
});
