import { fromMatrix } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { average, range } from "../../test/samples.ts";
import { evaluate, randomForest } from "../index.ts";
import { scoreLeftOut } from "./score-left-out.ts";

// 40% of smokers are ill, and 20% of the rest, whatever their sex.
const smokers = range(600).map((i) => [i % 2, (i >> 1) % 2]);
const ill = range(600).map((i) => (i >> 2) % 5 < 1 + (i % 2));

test("rows that share their features get the AUC of one model", async () => {
  const data = fromMatrix(smokers, ill);
  const { outOfBag } = await randomForest().fit(data);
  // Smokers are 2/3 of the ill and 3/7 of the rest, which gives 0.619.
  expect(outOfBag.scores.auc).toBeCloseTo(0.619, 2);
  expect(outOfBag.warnings).toEqual([]);
});

test("so do rows that differ only in what the trees ignore", async () => {
  const data = fromMatrix(
    smokers.map(([smoker], i) => [smoker, (i * 7919) % 601]),
    ill,
  );
  const { outOfBag } = await randomForest({ maxDepth: 1, maxFeatures: 2 }).fit(data);
  expect(Math.abs(outOfBag.scores.auc - 0.619)).toBeLessThan(0.03);
});

test("without signal, the AUC of smooth forests is a half on average", async () => {
  const aucs = [];
  for (const seed of range(30)) {
    const random = randomStream(`noise/${seed}`);
    const x = range(60).map(() => [random(), random()]);
    const y = x.map(() => random() < 0.5);
    const { outOfBag } = await randomForest({ minSamplesLeaf: 20 }).fit(fromMatrix(x, y), { seed });
    aucs.push(outOfBag.scores.auc);
  }
  // Each has a standard error of 0.1.
  expect(Math.abs(average(aucs) - 0.5)).toBeLessThan(0.055);
});

test("rows from folds are ranked within their own fold", () => {
  const data = fromMatrix([[1], [2], [3], [4], [5], [6]], [..."aababb"]);
  // Each fold's model gives every row the share of "b" in the other fold.
  const outputs = Float64Array.from([2, 2, 2, 1, 1, 1].flatMap((b) => [1 - b / 3, b / 3]));
  const folds = [Int32Array.of(0, 1, 2), Int32Array.of(3, 4, 5)];
  const leftOut = { method: "folds", rows: Int32Array.from(range(6)), outputs };
  expect(scoreLeftOut(data, leftOut).scores.auc).toBeCloseTo(1 / 3, 12);
  expect(scoreLeftOut(data, { ...leftOut, folds }).scores.auc).toBeCloseTo(1 / 2, 12);
});

test("the error rate of tied classes is corrected to that of any fixed prediction", async () => {
  const data = fromMatrix(
    range(100).map((i) => [i % 2]),
    range(100).map((i) => i % 4 < 2),
  );
  const { error, scores, warnings } = (await randomForest().fit(data)).outOfBag;
  // Each value of the feature has 25 rows of each class, so every model errs on half of them.
  expect(error).toBeCloseTo(0.5, 10);
  expect(scores.auc).toBeCloseTo(0.5, 1);
  expect(warnings).toMatchObject([{ code: "leave-out-bias" }]);
});

/** A rare class, one standard deviation away, whose few rows hold half of the weight. */
function heavyAndRare(rowCount, seed) {
  const random = randomStream(`rare/${seed}`);
  const y = range(rowCount).map((i) => i % 50 === 0);
  const x = y.map((rare) => [randomNormal(random) + Number(rare)]);
  return fromMatrix(x, y, { weights: y.map((rare) => (rare ? 49 : 1)) });
}

test("a class that weights keep in every sample is scored by folds", async () => {
  const model = await randomForest({ nEstimators: 30 }).fit(heavyAndRare(1000, 0));
  const { error, method, scores, warnings } = model.outOfBag;
  expect(method).toBe("folds");
  expect(scores.byClass.map(({ support }) => support)).toEqual([980, 980]);
  expect(warnings).toMatchObject([{ code: "scored-by-folds" }]);
  expect(Math.abs(error - evaluate(model, heavyAndRare(20_000, 1)).error)).toBeLessThan(0.1);
});

test("so is a number whose heavy rows are seldom left out, but mild weights stay out of bag", async () => {
  const method = async (weight) => {
    const weights = range(200).map((i) => (i % 10 ? 1 : weight));
    const data = fromMatrix(
      weights.map((_, i) => [i]),
      range(200),
      { weights },
    );
    return (await randomForest().fit(data)).outOfBag.method;
  };
  expect([await method(2), await method(6)]).toEqual([undefined, "folds"]);
});
