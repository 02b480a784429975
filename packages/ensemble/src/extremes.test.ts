import { fromMatrix } from "@bagwood/core";
import { expect, test } from "vitest";
import { column, range } from "../test/samples.ts";
import { evaluate, linear, randomForest } from "./index.ts";

const x = column(range(60));
const wave = range(60).map((i) => 2 + Math.sin(i / 5));

test("the mean of many trees has no error on a constant target", async () => {
  const data = fromMatrix(x, Array(60).fill(0.1));
  const model = await randomForest().fit(data);
  const none = { error: 0, rmse: 0, mae: 0, r2: null };
  expect(model.outOfBag).toMatchObject({ scores: none, convergence: { limit: 0, spread: 0 } });
  expect(model.outOfBag.curve.at(-1)).toBe(0);
  expect(evaluate(model, data)).toMatchObject(none);
});

test.each([1e200, 1e-200])("targets × %d are refused, with the range that works", async (scale) => {
  const data = fromMatrix(
    x,
    wave.map((y) => y * scale),
  );
  const message = "between 1e-120 and 1e+120";
  await expect(randomForest().fit(data)).rejects.toThrow(message);
  await expect(linear().fit(data)).rejects.toThrow(message);
  const unscored = await randomForest({ outOfBag: false }).fit(data);
  expect(() => evaluate(unscored, data)).toThrow(message);
});

test.each([2 ** 660, 2 ** -660])("weights × %d change no score", async (scale) => {
  const scoresAt = async (unit) => {
    const weights = range(60).map((i) => unit * (1 + (i % 2) / 2));
    const data = fromMatrix(
      x,
      wave.map((y) => y > 2),
      { weights },
    );
    return evaluate(await randomForest().fit(data), data);
  };
  expect(await scoresAt(scale)).toEqual(await scoresAt(1));
});
