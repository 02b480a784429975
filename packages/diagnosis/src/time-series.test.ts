import { defineLearner, fromRows } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { linear } from "@bagwood/ensemble";
import { expect, test } from "vitest";
import { diagnose } from "./index.ts";

function createDataset(length, createRow) {
  const random = randomStream("time-series");
  const rows = Array.from({ length }, (_, day) => createRow(day, () => randomNormal(random)));
  return fromRows(rows, { target: "y", time: "day" });
}

test("the decomposition and the importances do not interpolate in time", async () => {
  const data = createDataset(300, (day, drawNormal) => {
    const x = drawNormal();
    return { day, x, y: 3 * x + 10 * Math.sin(day / 9) };
  });
  const { parts, importances, error } = await diagnose(data, { otherLearners: false });
  // The wave has variance 50, and no forest can continue it.
  expect(parts.error.value).toBeGreaterThan(50);
  expect(parts.error.value / error.value).toBeLessThan(1.5);
  expect(importances).toMatchObject([{ feature: "x" }, { feature: "day", value: 0 }]);
});

test("only the three fits that measure drift predict a row from later ones", async () => {
  const lookAheadFits = new Set();
  const learner = defineLearner({
    name: "spy",
    fit(x) {
      const lastDay = Math.max(...x.map(([day]) => day));
      return ([day]) => {
        if (day < lastDay) lookAheadFits.add(x);
        return 0;
      };
    },
  });
  const data = createDataset(100, (day, drawNormal) => ({ day, y: drawNormal() }));
  const { parts, importances } = await diagnose(data, { learner, otherLearners: false });
  expect(parts).not.toBeNull();
  expect(importances).toHaveLength(1);
  expect(lookAheadFits.size).toBe(3);
});

test("a model that repeats its lag feature is no leak, and no better than the last value", async () => {
  let level = 0;
  const data = createDataset(400, (day, drawNormal) => {
    const previous = level;
    level += 0.1 + drawNormal();
    return { day, previous, y: level };
  });
  const { verdict, baselines, time } = await diagnose(data, {
    learner: linear(),
    otherLearners: false,
  });
  expect(verdict.code).toBe("no-gain-over-last-value");
  expect(time.lastValue.lagFeature).toEqual({ name: "previous", lag: 1 });
  const steps = data.targets.map((y, row) => (y - data.columns[1][row]) ** 2).slice(200);
  const expectedError = steps.reduce((total, step) => total + step) / steps.length;
  expect(baselines.at(-1).name).toBe("last-value");
  expect(baselines.at(-1).error.value).toBeCloseTo(expectedError, 9);
});

test.each([
  [0, false],
  [8, true],
])("with a weekend effect of %i, calendar features help: %s", async (effect, expected) => {
  const data = createDataset(500, (index, drawNormal) => {
    const day = new Date(Date.UTC(2021, 0, 1 + index));
    const a = drawNormal();
    const b = drawNormal();
    return { day, a, b, y: 3 * a + 2 * b + drawNormal() + (day.getUTCDay() % 6 ? 0 : effect) };
  });
  const { remedies } = await diagnose(data, { otherLearners: false });
  expect(remedies.some(({ action, helps }) => action === "calendar-parts" && helps)).toBe(expected);
});
