import { defineLearner, selectRows } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { linear, randomForest } from "@bagwood/ensemble";
import { foldsAt } from "@bagwood/ensemble/internal";
import { describe, expect, test } from "vitest";
import { diagnoseAlone as diagnose, remedyOf, throughJson } from "../test/diagnoses.ts";
import { line, records, table } from "../test/tables.ts";

/** The mean of the k rows nearest in the first feature, fitted elsewhere as a Python model is. */
function nearest() {
  const counts = { fits: 0, held: 0 };
  const inner = defineLearner({
    name: "nearest",
    options: { k: 1 },
    fit:
      (x, y, { options }) =>
      (row) => {
        const order = [...y.keys()].sort(
          (i, j) => Math.abs(x[i][0] - row[0]) - Math.abs(x[j][0] - row[0]),
        );
        return mean(order.slice(0, options.k).map((i) => y[i]));
      },
  });
  const elsewhere = (learner) => ({
    ...learner,
    with: (options) => elsewhere(learner.with(options)),
    prepare: (data) => async (sample, context) => {
      const predictor = await learner.prepare(data)(sample, context);
      counts.fits++;
      counts.held++;
      return {
        outputs: () => expect.unreachable("It predicts only by batch."),
        outputsAsync: async (inputs) => predictor.outputs(inputs),
        dispose: async () => void counts.held--,
      };
    },
  });
  return { inner, learner: elsewhere(inner), counts };
}

const data = table(line(100));

describe("a learner that leaves no rows out", async () => {
  const { inner, learner, counts } = nearest();
  const plans = [];
  const onPlan = ({ fitCount }) => plans.push({ fitCount, before: counts.fits });
  const result = await diagnose(data, { learner, vary: { k: [3, 10, 60] }, onPlan });

  test("has the error of five-fold cross-validation", async () => {
    const losses = [];
    for (const { train, test } of foldsAt(data, "0")) {
      const predictions = (await inner.fit(selectRows(data, train))).predict(
        selectRows(data, test),
      );
      losses.push(...predictions.map((value, i) => (value - data.targets[test[i]]) ** 2));
    }
    expect(result.error.value).toBeCloseTo(mean(losses), 10);
    expect(result).toMatchObject({
      scoredBy: "folds",
      model: { learner: "nearest", options: { k: 1 } },
    });
    expect(throughJson(result)).toEqual(result);
  });

  test("has parts, a learning curve and importances", () => {
    // One neighbour repeats its own noise, so its variance is the noise's, 1.
    expect([result.parts.variance.low < 1, result.parts.variance.high > 1]).toEqual([true, true]);
    expect(result.learningCurve.map(({ trainSize }) => trainSize)).toEqual([20, 40, 80, 160]);
    expect(result.importances).toMatchObject([{ feature: "a" }, { feature: "b", value: 0 }]);
  });

  test("is offered bagging and the settings that were named, and keeps its columns", () => {
    expect(result.remedies.map(({ action }) => action)).toEqual([
      "other-setting",
      "forest",
      "bagging",
      "more-data",
    ]);
    expect(result.remedies[0]).toMatchObject({
      options: { k: 10 },
      helps: true,
      lowers: "variance",
    });
    expect(remedyOf(result, "bagging").helps).toBe(true);
  });

  test("is fitted no more often than was said beforehand, and every fit is let go", () => {
    expect(plans).toMatchObject([{ before: 0 }]);
    expect(counts.fits).toBeLessThanOrEqual(plans[0].fitCount);
    expect(counts.fits).toBeGreaterThan(0.9 * plans[0].fitCount);
    expect(counts.held).toBe(0);
  });
});

test.each([2, 5, 16, 40])(
  "a limit of %i fits is kept, with a warning of what it cost",
  async (maxFits) => {
    const { learner, counts } = nearest();
    const result = await diagnose(data, { learner, maxFits });
    expect(counts.fits).toBeLessThanOrEqual(maxFits);
    expect(result.scoredRowCount).toBe(100);
    const { skipped } = result.warnings.find(({ code }) => code === "fits-capped");
    expect(skipped.includes("parts")).toBe(result.parts === null);
    // Bagged trees take none of the learner's fits, while the forecast of more rows takes ten.
    expect(result.remedies.map(({ action }) => action)).toEqual(
      maxFits < 25 ? ["forest"] : ["forest", "more-data"],
    );
  },
);

test("a limit that would drop a setting that was asked for is refused", async () => {
  const options = { learner: nearest().learner, maxFits: 10, vary: { k: [2, 3] } };
  await expect(diagnose(data, options)).rejects.toThrow("takes 15 fits");
});

test("with time, no fit sees a row later than those that it predicts", async () => {
  const lateness = [];
  const learner = defineLearner({
    name: "watchful",
    options: { shift: 0 },
    fit: (x, _, { options }) => {
      const latest = Math.max(...x.map(([step]) => step));
      return ([step]) => {
        if (options.shift > 0) lateness.push(latest - step);
        return options.shift;
      };
    },
  });
  const series = table(records(80, ({ noise, i }) => ({ step: i, y: noise })));
  await diagnose(series, { learner, time: "step", vary: { shift: [5] } });
  expect(lateness).toHaveLength(40);
  expect(Math.max(...lateness)).toBeLessThan(0);
});

test("a learner that scores itself has the error that its fit reports", async () => {
  const rows = friedman1().draw(80);
  const result = await diagnose(rows, { learner: linear() });
  expect(result.error.value).toBeCloseTo((await linear().fit(rows)).outOfBag.error, 10);
});

test("a forest is diagnosed alike by name and as a learner", async () => {
  const small = table(line(40));
  expect(await diagnose(small, { learner: randomForest({ maxDepth: 2 }) })).toEqual(
    await diagnose(small, { maxDepth: 2 }),
  );
});
