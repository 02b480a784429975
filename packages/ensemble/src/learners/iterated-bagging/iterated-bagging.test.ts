import { fromMatrix } from "@bagwood/core";
import { friedman1, iris, peak20, twonorm } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { bagging, evaluate, extraTrees, iteratedBagging } from "../../index.ts";

const nEstimators = 50;

test("it is Breiman's procedure, written out", async () => {
  const [data, unseen] = [friedman1().draw(150), friedman1().draw(20, { seed: 1 })];
  const stages = [];
  let residuals = data.targets;
  do {
    const seed = stages.length === 0 ? "7" : `7/stage/${stages.length}`;
    const stage = await bagging(decisionTree(), { nEstimators }).fit(
      { ...data, targets: residuals },
      { seed },
    );
    residuals = residuals.map((y, row) => y - stage.outOfBag.predictions[row]);
    stages.push({ error: stage.outOfBag.error, outputs: stage.outputs(unseen) });
  } while (stages.at(-1).error <= 1.1 * Math.min(...stages.map(({ error }) => error)));
  const least = Math.min(...stages.map(({ error }) => error));
  const kept = stages.slice(0, stages.findIndex(({ error }) => error === least) + 1);

  const model = await iteratedBagging(decisionTree(), { nEstimators }).fit(data, { seed: 7 });
  expect(kept.length).toBeGreaterThan(1);
  expect(model.chosen).toEqual({ stages: kept.length });
  expect(model.outOfBag.error).toBeCloseTo(least, 10);
  expect(model.outputs(unseen)).toEqual(
    unseen.targets.map((_, row) => kept.reduce((total, { outputs }) => total + outputs[row], 0)),
  );
});

test("it removes most of the bias that bagging leaves on Peak20", async () => {
  const [data, unseen] = [peak20().draw(400), peak20().draw(1000, { seed: 1 })];
  const errorOf = async (learner) =>
    evaluate(await learner.with({ nEstimators }).fit(data), unseen).error;
  expect(await errorOf(iteratedBagging())).toBeLessThan(
    0.5 * (await errorOf(bagging(decisionTree()))),
  );
});

test("two classes get probabilities, and three are refused", async () => {
  const unseen = twonorm().draw(500, { seed: 1 });
  const model = await iteratedBagging(extraTrees({ nEstimators })).fit(twonorm().draw(200));
  expect(model.outputs(unseen).every((p) => p >= 0 && p <= 1)).toBe(true);
  expect(evaluate(model, unseen).error).toBeLessThan(0.08);
  await expect(iteratedBagging().fit(iris())).rejects.toThrow("a number or two classes");
});

test("options reach the stages and their trees", async () => {
  const learner = iteratedBagging().with({ nEstimators: 7, maxDepth: 0, maxStages: 1 });
  const model = await learner.fit(fromMatrix([[1], [2], [3], [4]], [1, 2, 3, 9]));
  expect(model.trees.length).toBe(7);
  expect(new Set(model.predict([[1], [4]])).size).toBe(1);
  expect(() => learner.with({ voting: "majority" })).toThrow('has no option "voting"');
});
