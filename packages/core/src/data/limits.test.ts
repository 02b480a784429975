import { expect, test } from "vitest";
import { fromMatrix } from "./input/from-matrix.ts";
import { fromRows } from "./input/from-rows.ts";
import { checkSize, limits } from "./limits.ts";

test("a table exactly at the limits is taken", () => {
  expect(() => checkSize(limits.rows, limits.cells / limits.rows)).not.toThrow();
});

test.each([
  ["10,000,001 rows", () => fromRows(Array(limits.rows + 1), { target: "y" })],
  ["20,001 columns", () => fromMatrix([new Float64Array(limits.columns + 1)], [2])],
  ["400,000,000 cells", () => fromMatrix(Array(40_000).fill(new Float64Array(10_000)), [])],
  [
    "1,001 classes",
    () =>
      fromRows(
        Array.from({ length: 1001 }, (_, x) => ({ x, y: `id${x}` })),
        { target: "y" },
      ),
  ],
])("%s are refused with the figure", (found, make) => {
  expect(make).toThrow(
    expect.objectContaining({
      code: "too-large",
      message: expect.stringContaining(`Found ${found}`),
    }),
  );
});
