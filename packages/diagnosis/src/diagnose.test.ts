import { InputError, selectRows } from "@bagwood/core";
import { friedman1, friedman2, iris } from "@bagwood/datasets";
import { evaluate, randomForest } from "@bagwood/ensemble";
import { asFlag } from "@bagwood/read";
import { describe, expect, test } from "vitest";
import { answer, diagnoseAlone as diagnose, throughJson } from "../test/diagnoses.ts";
import { drifting, line, range, records, shuffle, table } from "../test/tables.ts";
import { forecastMoreData, forecastMoreTrees } from "./internal.ts";

const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe("the verdict", () => {
  test("asks for more trees when there are three, whose error is not the out-of-bag one", async () => {
    const fresh = friedman1().draw(2000, { seed: "fresh" });
    let [claimed, found] = [0, 0];
    for (const draw of range(0, 6)) {
      const data = friedman1().draw(300, { seed: draw });
      const result = await diagnose(data, { nEstimators: 3 });
      expect(answer(result)).toBe("more-trees");
      expect(result.remedies[0]).toMatchObject({ forecast: true, options: { nEstimators: 300 } });
      claimed += result.error.value;
      for (const seed of range(0, 10)) {
        const model = await randomForest({ nEstimators: 3 }).fit(data, { seed });
        found += evaluate(model, fresh).error / 10;
      }
    }
    // Three standard errors of six draws. Out of bag, the ratio would be about 1.6.
    expect(Math.abs(claimed / found - 1)).toBeLessThan(0.08);
  });

  test("asks for deeper trees, with options that bring the promised error", async () => {
    const data = friedman1().draw(150);
    const result = await diagnose(data, { maxDepth: 2 });
    expect(answer(result)).toBe("deeper-trees");
    const { options, error, forecast } = result.remedies[0]!;
    const applied = await randomForest({ ...result.model.options, ...options }).fit(data);
    expect(forecast).toBe(false);
    expect(applied.outOfBag.error / error.value).toBeCloseTo(1, 0.7);
  });

  test("asks for more features a split, and spells the option as a flag on request", async () => {
    const result = await diagnose(friedman2().draw(200), { maxFeatures: 1, spellOption: asFlag });
    expect(answer(result)).toBe("more-features-per-split");
    expect(result.remedies[0]!.text).toMatch(/\(--max-features [234]\)/);
    expect(result.remedies.map(({ action }) => action).toSorted()).toEqual([
      "drop-columns",
      "larger-leaves",
      "more-data",
      "more-features-per-split",
      "more-trees",
    ]);
  });

  test("asks for larger leaves on a noisy line, and then finds the limit", async () => {
    const data = table(records(500, ({ a, noise }) => ({ a, y: 3 * a + 2 * noise })));
    const result = await diagnose(data);
    expect(answer(result)).toBe("larger-leaves");
    expect(result.remedies[0]!.text).toMatch(/\(minSamplesLeaf: \d+\)/);
    expect(answer(await diagnose(data, result.remedies[0]!.options))).toBe("at-limit");
  });

  test.each([
    ["no-signal", records(100, ({ a, b, noise }) => ({ a, b, y: noise }))],
    ["no-signal", records(40, ({ a }) => ({ a, y: 0.1 }))],
    ["no-signal", records(40, ({ a }) => ({ a, y: "same" }))],
    ["no-signal", records(40, ({ a, i }) => ({ a, y: `class ${i}` }))],
    ["leak", line(60).map((row) => ({ ...row, copy: row.y }))],
    ["too-few-rows", line(20)],
    ["too-few-rows", line(2)],
  ])("%s overrides the remedies", async (code, rows) => {
    const result = await diagnose(table(rows));
    expect(result.verdict.code).toBe(code);
    expect(result.remedies.filter(({ helps }) => helps)).toEqual([]);
    expect(throughJson(result)).toEqual(result);
  });
});

describe("the figures", () => {
  test.each(["brier", "zero-one", "log"] as const)(
    "add up and survive JSON under %s loss",
    async (loss) => {
      const data = selectRows(
        iris(),
        range(0, 75).map((i) => 2 * i),
      );
      const result = await diagnose(data, { loss, maxDepth: Infinity });
      const { error, removable, variance, biasPlusNoise, trainSize } = result.parts!;
      expect(removable.value + variance.value + biasPlusNoise.value).toBeCloseTo(error.value, 12);
      expect(trainSize).toBe(30);
      expect(result.learningCurve.map(({ trainSize }) => trainSize)).toEqual([19, 38, 75, 150]);
      const chance = { brier: 2 / 3, "zero-one": 2 / 3, log: Math.log(3) }[loss];
      expect(result.baselines[0]!.error.value / chance).toBeCloseTo(1, 1);
      expect(result.baselines[0]!.errorRate).toBeCloseTo(2 / 3, 12);
      expect(result.error.value).toBeLessThan(chance / 3);
      expect(result.auc).toBeGreaterThan(0.95);
      expect(throughJson(result)).toEqual(result);
    },
  );

  test("are those of the forest that the same seed trains", async () => {
    const data = table(line(60));
    const [result, { outOfBag }] = [
      await diagnose(data, { seed: 4 }),
      await randomForest().fit(data, { seed: 4 }),
    ];
    const { limit, spread } = outOfBag.convergence!;
    expect(result.error.value).toBeCloseTo(limit + spread / 100, 10);
    expect(result.rmse!.value ** 2).toBeCloseTo(result.error.value, 10);
    expect(result.outOfBagCurve.errors).toEqual(outOfBag.curve);
    expect(result.importances[0]!.feature).toBe("a");
  });

  test("that the studies measure apart are the diagnosis's own", async () => {
    const data = table(line(40));
    const { remedies, learningCurve } = await diagnose(data);
    expect(await forecastMoreData(data, {})).toEqual(learningCurve);
    expect(remedies).toContainEqual(
      expect.objectContaining({ action: "more-trees", error: await forecastMoreTrees(data, {}) }),
    );
  });

  test("of bagging equal its own baseline", async () => {
    const result = await diagnose(table(line(40)), { learner: "bagging", nEstimators: "auto" });
    expect(result.model.options.maxFeatures).toBe(2);
    expect(Number(result.model.options.nEstimators) % 10).toBe(0);
    expect(result.baselines[2]).toMatchObject({ name: "bagging", error: result.error });
  });

  test("ignore rows of weight 0", async () => {
    const rows = line(40).map((row) => ({ ...row, w: 1 + Math.round(row.b) }));
    const padded = [{ a: 0, b: 0, y: 1e6, w: 0 }, ...rows];
    expect(await diagnose(table(padded, { weights: "w" }))).toEqual(
      await diagnose(table(rows, { weights: "w" })),
    );
  });

  test("keep groups whole, so that a model which only knows its patients shows no signal", async () => {
    const visits = records(40, ({ a, noise, i }) => ({ patient: i, height: a, y: noise })).flatMap(
      (patient) => range(0, 3).map((visit) => ({ ...patient, y: patient.y + visit / 10 })),
    );
    const loose = await diagnose(table(shuffle(visits)));
    expect(loose.warnings).toMatchObject([
      { code: "identifier", column: "patient", repeats: true },
    ]);
    expect(loose.baselines[0]!.excess.low).toBeGreaterThan(0);
    expect(answer(await diagnose(table(visits, { groups: "patient" })))).toBe("no-signal");
  });
});

describe("time", () => {
  test("scores only later rows, whatever the order of the file", async () => {
    const rows = drifting(200);
    const result = await diagnose(table(shuffle(rows)), { time: "day" });
    expect(codes(result)).toEqual([]);
    expect(result.scoredRowCount).toBe(100);
    expect(result.time!.periods.map(({ trainSize }) => trainSize)).toEqual([
      100, 120, 140, 160, 180,
    ]);
    const last = result.time!.periods[4]!;
    expect(last).toMatchObject({ from: +rows[180]!.day, to: +rows[199]!.day });
    const model = await randomForest().fit(table(rows.slice(0, 180)));
    expect(evaluate(model, table(rows.slice(180))).error / last.error).toBeCloseTo(1, 0.5);
    expect(throughJson(result)).toEqual(result);
  });

  test("may be a column that is no feature, never parts equal times, and reports parted groups", async () => {
    const data = table(
      line(60).map((row, i) => ({ ...row, shop: i % 3 })),
      { groups: "shop" },
    );
    const values = Float64Array.from(range(0, 60), (i) => Math.floor(i / 20));
    const result = await diagnose(data, { time: { name: "year", type: "numeric", values } });
    expect(result.time!.periods).toMatchObject([
      { from: 1, to: 1, trainSize: 20 },
      { from: 2, to: 2, trainSize: 40 },
    ]);
    expect(result.warnings).toContainEqual(
      expect.objectContaining({ code: "groups-span-time", count: 3 }),
    );
  });
});

describe("a run", () => {
  test("reports progress that only rises, in many steps, to its total", async () => {
    const shares: number[] = [];
    await diagnose(table(line(40)), {
      onProgress: ({ completed, total }) => shares.push(completed / total),
    });
    const steps = shares.map((share, i) => share - (shares[i - 1] ?? 0));
    expect(Math.min(...steps.slice(1))).toBeGreaterThan(0);
    expect(Math.max(...steps)).toBeLessThan(0.05);
    expect(shares.at(-1)).toBe(1);
  });

  test("stops with the signal's reason", async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort("enough") };
    await expect(diagnose(table(line(40)), options)).rejects.toBe("enough");
  });

  const odd = table(
    line(40).map((row, i) => ({ ...row, word: `w${i % 3}`, gap: i || null, one: 1 })),
  );
  test.each([
    [{ nEstimator: 5 }, 'Did you mean "nEstimators"?'],
    [{ loss: "brier" }, '"brier" is a classification loss'],
    [{ maxFeatures: 9 }, "only 5 to choose from"],
    [{ vary: { maxDeph: [1] } }, 'Did you mean "maxDepth"?'],
    [{ time: "wort" }, 'Did you mean "word"?'],
    [{ time: "word" }, "neither a number nor a date"],
    [{ time: "gap" }, "missing in row 1"],
    [{ time: "one" }, "too few different values"],
    [{ time: { name: "t", type: "numeric", values: new Float64Array(3) } }, "has 3 values"],
  ])("refuses %j", async (options, message) => {
    const error = await diagnose(odd, options as never).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  });

  test("refuses a single row", async () => {
    await expect(diagnose(table(line(1)))).rejects.toThrow("at least 2 rows");
  });
});

test("a fixed sampleSize shrinks with the rows, as the same fraction does", async () => {
  const data = friedman1().draw(160);
  const curve = async (sampleSize) =>
    (await diagnose(data, { sampleSize, nEstimators: 10 })).learningCurve;
  expect(await curve(80)).toEqual(await curve({ fraction: 0.5 }));
});
