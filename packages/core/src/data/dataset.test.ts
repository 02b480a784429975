import { expect, test } from "vitest";
import { activeRows, repeatRows, selectRows } from "./dataset.ts";
import { fromMatrix } from "./input/from-matrix.ts";

const data = fromMatrix([[10], [20], [30]], ["a", "b", "c"], {
  weights: [1, 0, 3],
  groups: [5, 5, 6],
});

test("selectRows copies rows in the order given, and keeps the classes of the whole", () => {
  expect(selectRows(data, [2, 0, 2])).toMatchObject({
    rowCount: 3,
    classes: ["a", "b", "c"],
    columns: [Float64Array.of(30, 10, 30)],
    targets: Float64Array.of(2, 0, 2),
    weights: Float64Array.of(3, 1, 3),
    groups: Int32Array.of(1, 0, 1),
  });
});

test.each([3, -1, 0.5, true])("selectRows refuses the row %s", (row) => {
  expect(() => selectRows(data, [0, row])).toThrow(`from 0 to 2; got ${row}`);
});

test("a resample's rows are repeated and not weighted again", () => {
  expect(repeatRows(data, Uint32Array.of(1, 0, 2))).toMatchObject({
    columns: [Float64Array.of(10, 30, 30)],
    weights: null,
  });
});

test("rows of weight 0 take no part", () => {
  expect([...activeRows(data)]).toEqual([0, 2]);
});
