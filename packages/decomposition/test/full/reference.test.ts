import { friedman3 } from "@bagwood/datasets";
import { bagging, randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { compare } from "../../src/index.ts";
import {
  checkBumps,
  checkClassification,
  checkRegression,
  checkRho,
  checkVarianceFormula,
} from "../reference-checks.ts";

const getForestMinusBagging = ({ differences }) => differences.at(-1).error;

test.each([
  ["friedman1", "bagging"],
  ["friedman2", "bagging"],
  ["peak20", "forest"],
])("%s agrees with scikit-learn, and %s wins", async (name, winner) => {
  const { low, high } = getForestMinusBagging(await checkRegression(name, "full"));
  expect(winner === "bagging" ? low : -high).toBeGreaterThan(0);
});

test("bagging beats a forest with a third of the features on friedman3 too", async () => {
  const learners = [bagging(decisionTree()), randomForest({ maxFeatures: 1 })];
  const comparison = await compare(learners, friedman3(), { replicates: 30, testSize: 2000 });
  expect(getForestMinusBagging(comparison).low).toBeGreaterThan(0);
});

test("bumps agrees with scikit-learn on a fixed grid", () => checkBumps("full"));

for (const name of ["waveform", "twonorm"]) {
  test.each(["tree", "bagging", "forest"])(
    `%s on ${name} agrees with scikit-learn under all three definitions`,
    (learner) => checkClassification(name, learner, "full"),
  );
}

test("ρ and σ² agree with scikit-learn, and ρ increases with maxFeatures", async () => {
  await checkRho([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], "full");
});

test("bagged trees follow the ensemble variance formula from 1 to 100 members", () =>
  checkVarianceFormula({}));
