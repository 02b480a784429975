import { expect, test } from "vitest";
import { fromMatrix } from "./from-matrix.ts";

test("rows become numbered columns, which later changes to the input do not reach", () => {
  const [x, y] = [[[1, NaN], Float64Array.of(3, 4)], Float64Array.of(5, 6)];
  const data = fromMatrix(x, y);
  x[1][0] = 0;
  y[0] = 0;
  expect(data).toMatchObject({
    features: [{ name: "x1" }, { name: "x2" }],
    columns: [Float64Array.of(1, 3), Float64Array.of(NaN, 4)],
    targets: Float64Array.of(5, 6),
  });
});

test("values that float32 would merge stay apart", () => {
  const values = [1e-9, 1e-9 + 1e-24, 1767225600, 1767225601, 1.7e308];
  expect([
    ...fromMatrix(
      values.map((value) => [value]),
      values,
    ).columns[0],
  ]).toEqual(values);
});

test("features may be called y, weights or groups", () => {
  const featureNames = ["y", "weights", "groups"];
  const data = fromMatrix(
    [
      [1, 2, 3],
      [4, 5, 6],
    ],
    ["b", "a"],
    { featureNames, weights: [7, 8], groups: ["q", "q"] },
  );
  expect(data.features.map(({ name }) => name)).toEqual(featureNames);
  expect([data.targets, data.weights, data.groups].map(String)).toEqual(["1,0", "7,8", "0,0"]);
});

test.each([
  [[], [], {}, /no rows/],
  [[1, 2], [3, 4], {}, /x must be an array in which each item is an array/],
  [[[1], [2]], [3], {}, /x has 2 rows but y has 1/],
  [[[1], [2]], [3, 4], { weights: [1] }, /weights has 1/],
  [[[1], [2, 3]], [3, 4], {}, /row 2 \(index 1\) has 2 values/],
  [[[1], ["2"]], [3, 4], {}, /"x1" holds "2" in row 2/],
  [[[1], [Infinity]], [3, 4], {}, /"x1" holds Infinity in row 2/],
  [[[1], [2]], [3, NaN], {}, /missing in row 2/],
  [[[1, 2]], [3], { featureNames: ["a", "a"] }, /must all differ/],
])("%j, %j with %j is refused", (x, y, options, message) => {
  expect(() => fromMatrix(x, y, options)).toThrow(message);
});
