import { fromMatrix, fromRows } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nearestNeighbors } from "./nearest-neighbors.ts";

const nearest = nearestNeighbors({ nNeighbors: 1 });

test("the prediction is that of sorting by distance, averaged over the orders of tied rows", async () => {
  const point = fc.tuple(fc.nat(4), fc.nat(4));
  const rows = fc.array(fc.record({ x: point, y: fc.nat(100) }), { minLength: 1, maxLength: 25 });
  const property = async (rows, at, nNeighbors) => {
    const distance = ({ x }) => (x[0] - at[0]) ** 2 + (x[1] - at[1]) ** 2;
    const places = rows
      .map(distance)
      .sort((a, b) => a - b)
      .slice(0, nNeighbors);
    const expected = mean(
      places.map((d) => mean(rows.filter((row) => distance(row) === d).map(({ y }) => y))),
    );
    const data = fromMatrix(
      rows.map(({ x }) => x),
      rows.map(({ y }) => y),
      { task: "regression" },
    );
    const model = await nearestNeighbors({ nNeighbors, standardize: false }).fit(data);
    expect(model.predict([at])[0]).toBeCloseTo(expected, 9);
  };
  await fc.assert(fc.asyncProperty(rows, point, fc.integer({ min: 1, max: 8 }), property), {
    seed: 1,
  });
});

test("a feature's unit matters only without standardising", async () => {
  const data = fromMatrix(
    [
      [0, 0],
      [1000, 1],
    ],
    ["a", "b"],
  );
  expect((await nearest.fit(data)).predict([[400, 1]])).toEqual(["b"]);
  expect((await nearest.with({ standardize: false }).fit(data)).predict([[400, 1]])).toEqual(["a"]);
});

test("weights weigh the votes, and 0 removes a row", async () => {
  const data = fromMatrix([[0], [1], [2], [9]], ["c", "a", "b", "c"], { weights: [0, 1, 3, 1] });
  const model = await nearestNeighbors({ nNeighbors: 2 }).fit(data);
  expect(model.probabilities([[0]])).toEqual([[0.25, 0.75, 0]]);
});

test("categories are all equally far apart, and an unseen one matches missing", async () => {
  const rows = [
    ["a", 10],
    ["b", 20],
    ["c", 60],
  ].map(([c, y]) => ({ c, y }));
  const pairs = await nearestNeighbors({ nNeighbors: 2 }).fit(fromRows(rows, { target: "y" }));
  expect(pairs.predict([{ c: "a" }, { c: "new" }])).toEqual([25, 30]);
  const model = await nearest.fit(fromRows([...rows, { c: null, y: 99 }], { target: "y" }));
  expect(model.predict([{ c: "new" }, { c: null }])).toEqual([99, 99]);
});

test("a missing number is nearest to other missing ones, or else to the mean", async () => {
  const model = await nearest.fit(fromMatrix([[1], [2], [3], [NaN]], [10, 20, 30, 99]));
  expect(model.predict([[NaN], [2]])).toEqual([99, 20]);
  expect((await nearest.fit(fromMatrix([[1], [2], [3]], [10, 20, 90]))).predict([[NaN]])).toEqual([
    20,
  ]);
});

test("a resample that lacks a class still gives a probability for each", async () => {
  const data = fromMatrix([[0], [1], [3]], ["a", "b", "c"]);
  const predictor = await nearest.prepare(data)(Uint32Array.of(2, 0, 1), { path: "0" });
  expect([...predictor.outputs(data)]).toEqual([1, 0, 0, 1, 0, 0, 0, 0, 1]);
});
