import { defineLearner, fromRows } from "@bagwood/core";
import { expect, test } from "vitest";
import { decompose, sweep } from "../index.ts";

const createTimeSeries = (count, days) =>
  fromRows(
    Array.from({ length: count }, (_, i) => ({ day: (i * 7) % days, y: (i * 7) % days })),
    { target: "y", task: "regression", time: "day" },
  );

/** Exact for any day after its training days, and otherwise far off. */
const forecaster = defineLearner({
  name: "forecaster",
  fit:
    (_, y) =>
    ([day]) =>
      day > Math.max(...y) ? day : 1000,
});

test.each([
  ["halves", 100, 5],
  ["bootstrap", 100, 5],
  ["halves", 4, 2],
])(
  "with times, %s are drawn from the rows before each period (%i days)",
  async (method, days, periods) => {
    const result = await decompose(forecaster, createTimeSeries(100, days), {
      method,
      perPoint: true,
    });
    expect(result).toMatchObject({ periods, testSize: 50, error: { value: 0 } });
    for (const fit of result.points.fits) expect(fit).toEqual(result.points.inputs.flat());
  },
);

test("rejects a trainSize above the first period's training rows, and too few distinct times", async () => {
  const sizes = { vary: "trainSize", values: [10, 26] };
  await expect(sweep(forecaster, createTimeSeries(100, 100), sizes)).rejects.toThrow("at most 25");
  await expect(decompose(forecaster, createTimeSeries(100, 2))).rejects.toThrow(
    "too few distinct times",
  );
});
