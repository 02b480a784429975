// Figures whose true value is known, on tables that once gave a wrong one.
import { evaluate, randomForest } from "@bagwood/ensemble";
import { describe, expect, test } from "vitest";
import { answer, diagnoseAlone as diagnose, remedyOf } from "../diagnoses.ts";
import { line, range, records, table } from "../tables.ts";

describe("among even classes", () => {
  const even = table(records(200, ({ a, b, i }) => ({ a, b, y: i % 2 ? "yes" : "no" })));

  test("a constant gets half wrong, and random features show no signal", async () => {
    const result = await diagnose(even, { loss: "zero-one" });
    expect(result.baselines[0]).toMatchObject({ error: { value: 0.5 }, errorRate: 0.5 });
    expect(answer(result)).toBe("no-signal");
  });

  test("the constant guesses the commonest class, whatever the model's threshold", async () => {
    const data = table(records(100, ({ a, i }) => ({ a, y: i % 5 === 0 })));
    const { baselines } = await diagnose(data, { threshold: 0.1, nEstimators: 10 });
    expect(baselines[0]!.errorRate).toBeCloseTo(0.2, 12);
  });
});

test("rows that share their features have the AUC of their shares", async () => {
  const rows = range(0, 600).map((i) => {
    const smoker = i < 300;
    return { smoker, sex: i % 2 ? "f" : "m", y: i % 10 < (smoker ? 4 : 2) };
  });
  const { auc, baselines } = await diagnose(table(rows));
  // (120 × 240 + (120 × 180 + 60 × 240) / 2) / (180 × 420)
  for (const found of [auc, baselines[2]!.auc]) expect(found).toBeCloseTo(0.619, 1.4);
});

test("a rare class that weights keep in every sample is scored by folds", async () => {
  const rows = records(1000, ({ noise, b, i }) => {
    const rare = i % 50 === 0;
    return { x: noise + Number(rare), b, w: rare ? 49 : 1, y: rare };
  });
  const result = await diagnose(table(rows, { weights: "w" }), { nEstimators: 20 });
  expect(result).toMatchObject({ scoredBy: "folds", scoredRowCount: 1000 });
  // No rule errs on under Φ(−½) = 31% of the weight.
  expect(result.errorRate).toBeGreaterThan(0.3);
  expect(result.classScores!.byClass.map(({ support }) => support)).toEqual([980, 980]);
  expect(result.warnings).toContainEqual(
    expect.objectContaining({ code: "out-of-bag-gap", share: expect.closeTo(0.5, 5) }),
  );
});

test("trees that leave no row out are scored by folds", async () => {
  const result = await diagnose(table(line(60)), { replace: false, nEstimators: 10 });
  expect(result).toMatchObject({ scoredBy: "folds", scoredRowCount: 60 });
  expect(result.importances[0]!.feature).toBe("a");
});

test("log loss is what evaluate gives on new rows, and larger leaves lower it", async () => {
  const draw = (count, seed) =>
    table(records(count, ({ a, b, noise }) => ({ a, b, y: 4 * a + noise > 3 }), seed));
  const [data, options] = [draw(1200, 0), { nEstimators: 20 }];
  const result = await diagnose(data, { ...options, loss: "log" });
  const fresh = evaluate(await randomForest(options).fit(data), draw(10_000, 1)).logLoss;
  expect(fresh).toBeGreaterThan(result.error.low);
  expect(fresh).toBeLessThan(result.error.high);
  expect(remedyOf(result, "larger-leaves").helps).toBe(true);
});

test("a constant target has no error at all", async () => {
  const result = await diagnose(table(records(60, ({ a }) => ({ a, y: 0.1 }))));
  const errors = [result, ...result.baselines, ...result.remedies, result.parts!];
  expect(errors.map(({ error }) => error.high)).toEqual(errors.map(() => 0));
  expect(result.importances.map(({ value }) => value)).toEqual([0]);
});

describe("drift", () => {
  /** The level jumps every 20 steps, to where nothing before could tell. */
  const wandering = (size: number) => {
    const levels = records(30, ({ noise }) => size * noise, 1);
    return table(
      records(600, ({ a, noise, i }) => ({
        i,
        a,
        y: 20 * a + levels[Math.floor(i / 20)]! + noise,
      })),
    );
  };

  test("is named and sized in the verdict", async () => {
    const { verdict, time, error } = await diagnose(wandering(4), { time: "i", nEstimators: 30 });
    const share = time!.drift.value / error.value;
    expect(time!.mixedError.value + time!.drift.value).toBeCloseTo(error.value, 10);
    expect(verdict.text).toContain(`drift makes ${Math.round(100 * share)}% of`);
    expect(verdict.code).toBe("drift");
  });

  test("is not found where there is none", async () => {
    const { verdict, time } = await diagnose(wandering(0), { time: "i", nEstimators: 30 });
    expect(time!.drift.low).toBeLessThan(0);
    expect(verdict.text).not.toContain("drift");
  });
});
