import fc from "fast-check";
import { expect, test } from "vitest";
import { areaUnderCurve } from "./auc.ts";
import { score } from "./scores.ts";

const of = (...values) => Float64Array.from(values);

test("regression scores weight the rows", () => {
  const outcomes = { targets: of(0, 2, 6), outputs: of(1, 2, 3), weights: of(2, 1, 1), chosen: [] };
  expect(score({ task: "regression", classes: [] }, outcomes)).toEqual({
    task: "regression",
    rowCount: 3,
    error: 11 / 4,
    rmse: Math.sqrt(11 / 4),
    mae: 5 / 4,
    r2: 1 - 11 / 24,
  });
});

test("R² of a constant target is null, not NaN", () => {
  const outcomes = { targets: of(0.1, 0.1, 0.1), outputs: of(0, 1, 2), weights: null, chosen: [] };
  expect(score({ task: "regression", classes: [] }, outcomes).r2).toBeNull();
});

test("class scores match a worked example, in which one class never occurs", () => {
  const scores = score(
    { task: "classification", classes: ["a", "b", "c"] },
    {
      targets: of(0, 0, 0, 1),
      outputs: of(1, 0, 0, 0.75, 0.25, 0, 0.25, 0.75, 0, 0.25, 0.5, 0.25),
      weights: null,
      chosen: [0, 0, 1, 1],
    },
  );
  expect(scores).toMatchObject({ error: 0.25, accuracy: 0.75, brier: (0.125 + 1.125 + 0.375) / 4 });
  expect(scores.logLoss).toBeCloseTo(-Math.log(0.75 * 0.25 * 0.5) / 4, 14);
  expect(scores.auc).toBeCloseTo((2.5 / 3 + 2 / 3) / 2, 14);
  expect(scores.confusion[0]).toEqual([2, 1, 0]);
  expect(scores.byClass).toEqual([
    { label: "a", support: 3, precision: 1, recall: 2 / 3 },
    { label: "b", support: 1, precision: 0.5, recall: 1 },
    { label: "c", support: 0, precision: null, recall: null },
  ]);
});

test("AUC equals a weighted count over all pairs of rows", () => {
  const row = fc.record({ p: fc.nat(6), w: fc.integer({ min: 1, max: 4 }) });
  const rows = fc.array(row, { minLength: 1 });
  fc.assert(
    fc.property(rows, rows, (positives, negatives) => {
      let [wins, pairs] = [0, 0];
      for (const a of positives) {
        for (const b of negatives) {
          wins += (a.w * b.w * (Math.sign(a.p - b.p) + 1)) / 2;
          pairs += a.w * b.w;
        }
      }
      const all = [...positives, ...negatives];
      const outcomes = {
        targets: Float64Array.from(all, (_, i) => Number(i < positives.length)),
        weights: Float64Array.from(all, ({ w }) => w),
        outputs: Float64Array.from(all.flatMap(({ p }) => [1 - p / 6, p / 6])),
      };
      expect(areaUnderCurve(outcomes, 1)).toBeCloseTo(wins / pairs, 12);
    }),
    { seed: 1 },
  );
});
