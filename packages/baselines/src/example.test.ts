import { defineSource, fromMatrix } from "@bagwood/core";
import { expect, test } from "vitest";
import wrapped from "../examples/multivariate-linear.mjs";
import { ridge } from "./ridge.ts";

test("the wrapped package agrees with our least squares, on a dataset and on a resample", async () => {
  const data = defineSource({
    name: "curve",
    featureNames: ["a", "b"],
    noise: 1,
    drawRow: (random) => [random(), random()],
    truth: ([a, b]) => a * a - 3 * b,
  }).draw(30);
  for (const counts of [null, new Uint32Array(30).map((_, row) => row % 3)]) {
    const fitted = async (learner) => [
      ...(await learner.prepare(data)(counts, { path: "0" })).outputs(data),
    ];
    const expected = await fitted(ridge({ alpha: 0 }));
    expect(await fitted(wrapped)).toEqual(expected.map((value) => expect.closeTo(value, 8)));
  }
});

test("its option reaches the package, and data that it cannot take is refused", async () => {
  const model = await wrapped.with({ intercept: false }).fit(fromMatrix([[1], [2]], [5, 6]));
  expect(model.predict([[0]])).toEqual([0]);
  await expect(wrapped.fit(fromMatrix([[1], [NaN]], [5, 6]))).rejects.toThrow(/missing values/);
});
