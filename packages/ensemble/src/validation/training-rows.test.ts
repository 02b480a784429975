import { fromRows } from "@bagwood/core";
import { findTrainingOverlap } from "@bagwood/core/internal/learners";
import { randomIndex, randomStream } from "@bagwood/core/internal/math";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { amounts, mixedRows, range } from "../../test/samples.ts";
import { evaluate } from "../analysis/evaluate.ts";
import { load } from "../format/load.ts";
import { save } from "../format/save.ts";
import { randomForest } from "../learners/bagging/forest.ts";
import { linear } from "../learners/linear/linear.ts";

const training = mixedRows(400);
const fresh = mixedRows(400, "fresh");

test.each([randomForest({ nEstimators: 20 }), linear(), decisionTree()])(
  "a loaded $name recognizes its training rows, however they are selected",
  async (learner) => {
    const model = load(save(await learner.fit(amounts(training))));
    const getFraction = (rows) => evaluate(model, rows).trainingRows?.fraction;
    expect(getFraction(training.toReversed())).toBe(1);
    expect(getFraction(training.slice(100, 125))).toBe(1);
    const mixed = [...training.slice(0, 120), ...fresh.slice(0, 280)];
    expect(Math.abs(getFraction(mixed) - 0.3)).toBeLessThan(0.08);
    expect(getFraction(fresh)).toBeUndefined();
  },
);

test("the warning holds the validation error", async () => {
  const model = await randomForest({ nEstimators: 20 }).fit(amounts(training));
  const warnings = [];
  evaluate(model, training, { onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toMatchObject([
    { code: "training-rows", validationError: model.outOfBag.error },
  ]);
});

test.each([2, 4, 6, 9])(
  "fresh rows of %i ternary features are not training rows",
  async (count) => {
    const random = randomStream(`discrete/${count}`);
    const drawRows = (rowCount) =>
      range(rowCount).map(() => ({
        ...Object.fromEntries(range(count).map((j) => [`x${j}`, randomIndex(random, 3)])),
        y: random() < 0.3,
      }));
    for (const _ of range(10)) {
      const rows = drawRows(300);
      const model = await decisionTree().fit(fromRows(rows, { target: "y" }));
      expect(evaluate(model, drawRows(300)).trainingRows).toBeUndefined();
      expect(evaluate(model, drawRows(3000)).trainingRows).toBeUndefined();
      expect(evaluate(model, rows).trainingRows.fraction).toBe(1);
    }
  },
);

test("a fingerprint does not confirm any single row", async () => {
  const data = amounts(training);
  const { fingerprint } = await decisionTree().fit(data);
  const confirmed = range(400).filter((row) =>
    findTrainingOverlap(fingerprint, data, Int32Array.of(row)),
  );
  expect(confirmed).toEqual([]);
  // One byte per row, of which about one bit is set, cannot encode a row.
  expect(fingerprint.bits).toHaveLength(400);
});
