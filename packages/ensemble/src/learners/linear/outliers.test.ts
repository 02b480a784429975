import { fromMatrix } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { evaluate, linear, load, save } from "../../index.ts";

/** y = 3x₁ + x₂ + noise of variance 1. `errors` replaces x₁ in the first rows, after y is drawn. */
function drawTable(rowCount, seed, drawValue, errors = [], toTarget = (score) => score) {
  const random = randomStream(seed);
  const x = Array.from({ length: rowCount }, () => [drawValue(random), randomNormal(random)]);
  const y = x.map(([a, b]) => toTarget(3 * a + b + randomNormal(random)));
  for (const [row, value] of errors.entries()) x[row][0] = value;
  return fromMatrix(x, y);
}

const drawSparse = (random) => (randomNormal(random) > 1.2 ? 3 + randomNormal(random) : 0);
const drawBinary = (random) => Number(randomNormal(random) > 0.8);
const drawBimodal = (random) => randomNormal(random) + (randomNormal(random) > 2 ? 200 : 0);

test.each([
  ["one outlier", randomNormal, [99999]],
  ["a moderate outlier", randomNormal, [-30]],
  ["outliers of both signs and many sizes", randomNormal, [99999, -9999, 500, 25, -40, 1e9]],
  ["a missing-value code in a tenth of the rows", randomNormal, Array(40).fill(-999)],
  ["an outlier in a sparse column", drawSparse, [99999]],
  ["an outlier in a binary column", drawBinary, [99999]],
  ["genuine far values with a linear effect", drawBimodal, []],
])("with %s, the RMSE on new rows is near the noise", async (_, drawValue, errors) => {
  const model = await linear().fit(drawTable(400, "train", drawValue, errors));
  const unseen = drawTable(2000, "test", drawValue);
  expect(Math.sqrt(evaluate(model, unseen).error)).toBeLessThan(1.12);
  expect(load(save(model)).predict(unseen)).toEqual(model.predict(unseen));
});

test("a skewed column keeps its linear effect into the tail, beside an outlier", async () => {
  const drawLognormal = (random) => Math.exp(1.5 * randomNormal(random));
  const model = await linear().fit(drawTable(400, "train", drawLognormal, [1e7]));
  for (const x of [0.5, 5, 30]) expect(model.predict([[x, 0]])[0] / (3 * x)).toBeCloseTo(1, 0.7);
});

test("outliers do not change a classifier's Brier score", async () => {
  const toClass = (score) => score > 0;
  const unseen = drawTable(2000, "test", randomNormal, [], toClass);
  const getBrier = async (errors) =>
    evaluate(await linear().fit(drawTable(400, "train", randomNormal, errors, toClass)), unseen)
      .brier;
  expect(await getBrier([99999, -5000])).toBeLessThan(1.05 * (await getBrier([])));
});
