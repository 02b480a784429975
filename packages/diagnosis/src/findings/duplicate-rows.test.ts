import { selectRows } from "@bagwood/core";
import { decompose } from "@bagwood/decomposition";
import {
  boosting,
  evaluate,
  iteratedBagging,
  predictionIntervals,
  randomForest,
} from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { range, records, table } from "../../test/tables.ts";
import { diagnose } from "../diagnose.ts";

const noiseVariance = 9;
const drawRows = (count: number, seed: number) =>
  records(count, ({ a, b, noise }) => ({ a, b, y: 10 * a + 3 * noise }), seed);
const tripled = selectRows(
  table(drawRows(200, 0)),
  range(0, 600).map((row) => row % 200),
);
const fresh = drawRows(2000, 1);

test.each([randomForest(), boosting(), iteratedBagging(decisionTree(), { nEstimators: 30 })])(
  "$name validates a tripled table as fresh rows do",
  async (learner) => {
    const model = await learner.fit(tripled);
    // An MSE of 200 rows has a relative standard error of 10%.
    expect(Math.abs(model.outOfBag.error / evaluate(model, fresh).error - 1)).toBeLessThan(0.3);
    const covered = predictionIntervals(model, fresh).filter(
      ({ low, high }, row) => low <= fresh[row]!.y && fresh[row]!.y <= high,
    );
    expect(covered.length / fresh.length).toBeGreaterThan(0.83);
    expect(model.outOfBag.warnings).toMatchObject([{ code: "duplicate-rows", count: 400 }]);
  },
);

test("an oversampled class that the features cannot predict has an AUC near one half", async () => {
  const rows = records(400, ({ a, b, i }) => ({ a, b, y: i < 40 ? "rare" : "common" }));
  const oversampled = [...rows, ...range(0, 320).map((i) => rows[i % 40]!)];
  const { scores } = (await randomForest().fit(table(oversampled))).outOfBag;
  expect(Object(scores).auc).toBeLessThan(0.65);
});

test("diagnose bounds the noise of a tripled table from above", async () => {
  const { error, noiseBound, data } = await diagnose(tripled, { otherLearners: false });
  expect(error.value).toBeGreaterThan(0.8 * noiseVariance);
  expect(noiseBound!.atMost.high).toBeGreaterThan(noiseVariance);
  expect(data).toMatchObject({ rowCount: 600, groupCount: null, duplicateCount: 400 });
});

test("decompose finds twice the noise in a full tree's error on a tripled table", async () => {
  const { error } = await decompose(decisionTree(), tripled);
  expect(error.value).toBeGreaterThan(1.6 * noiseVariance);
});
