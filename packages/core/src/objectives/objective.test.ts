import { describe, expect, test } from "vitest";
import { randomIndex, randomNormal, randomStream } from "../math/random.ts";
import { getObjective } from "./get-objective.ts";

function evaluateLoss(objective, rawScores, target) {
  const gradients = new Float64Array(objective.scoreCount);
  const hessians = new Float64Array(objective.scoreCount);
  const loss = objective.computeLoss(Float64Array.from(rawScores), target, gradients, hessians);
  return { loss, gradients, hessians };
}

describe.each([
  { name: "squared", task: "regression", classes: [] },
  { name: "logistic", task: "classification", classes: ["a", "b"] },
  { name: "softmax", task: "classification", classes: ["a", "b", "c", "d"] },
])("the $name objective", ({ name, task, classes }) => {
  const objective = getObjective({ task, classes });
  const drawTarget = (random) =>
    task === "regression" ? 3 + randomNormal(random) : randomIndex(random, classes.length);

  test("has the gradients and Hessians that central finite differences give", () => {
    const random = randomStream(`${name}/derivatives`);
    const step = 1e-3;
    for (let trial = 0; trial < 100; trial++) {
      const scores = Array.from({ length: objective.scoreCount }, () => 3 * randomNormal(random));
      const target = drawTarget(random);
      const { loss, gradients, hessians } = evaluateLoss(objective, scores, target);
      for (const [k, score] of scores.entries()) {
        const above = evaluateLoss(objective, scores.with(k, score + step), target).loss;
        const below = evaluateLoss(objective, scores.with(k, score - step), target).loss;
        expect(gradients[k]).toBeCloseTo((above - below) / (2 * step), 6);
        expect(hessians[k]).toBeCloseTo((above - 2 * loss + below) / step ** 2, 6);
        expect(hessians[k] === 1).toBe(objective.hasConstantHessian);
      }
    }
  });

  test("has a weighted mean gradient of 0 at its initial scores, up to the pseudocount", () => {
    const random = randomStream(`${name}/initial-scores`);
    const targets = Float64Array.from({ length: 4000 }, () => drawTarget(random));
    const weights = targets.map((target) => 1 + target ** 2 * random());
    const rows = Int32Array.from(targets.keys()).filter((row) => row % 2 === 0);
    const scores = objective.computeInitialScores({ targets, weights }, rows);
    const totalWeight = rows.reduce((total, row) => total + weights[row], 0);
    for (const k of scores.keys()) {
      let total = 0;
      for (const row of rows) {
        total += weights[row] * evaluateLoss(objective, scores, targets[row]).gradients[k];
      }
      expect(Math.abs(total / totalWeight)).toBeLessThan(1 / rows.length);
    }
  });
});

test("log loss is −ln P(target), and stays finite where exp(rawScore) overflows", () => {
  const logistic = getObjective({ task: "classification", classes: [0, 1] });
  const softmax = getObjective({ task: "classification", classes: [0, 1, 2] });
  expect(evaluateLoss(logistic, [Math.log(3)], 1).loss).toBeCloseTo(-Math.log(0.75), 14);
  expect(evaluateLoss(softmax, [0, 0, Math.LN2], 0).loss).toBeCloseTo(-Math.log(0.25), 14);
  expect(evaluateLoss(logistic, [1000], 0).loss).toBe(1000);
  expect(evaluateLoss(softmax, [1000, 0, -1000], 2).loss).toBe(2000);
});
