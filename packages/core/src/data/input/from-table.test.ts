import { expect, test } from "vitest";
import { fromTable } from "./from-table.ts";

const numeric = (name, ...values) => ({ name, type: "numeric", values: Float64Array.from(values) });

test("classes are sorted and all occur, whatever the table's levels", () => {
  const y = { ...numeric("y", 0, 2), type: "categorical", levels: ["z", "unused", "a"] };
  const data = fromTable({ rowCount: 2, columns: [y, numeric("x", 1, 2)] }, { target: "y" });
  expect(data).toMatchObject({ classes: ["a", "z"], targets: Float64Array.of(1, 0) });
});

test("a numeric target named as categorical means classes", () => {
  const table = { rowCount: 2, columns: [numeric("x", 1, 2), numeric("y", 7, 3)] };
  expect(fromTable(table, { target: "y", categorical: ["y"] }).classes).toEqual([3, 7]);
});

test.each([
  [[{ x: 1, y: 2 }], /table.columns must be an array/],
  [{ columns: [numeric("x", 1), numeric("y", 2)] }, /table.rowCount must be a whole number/],
  [{ rowCount: 2, columns: [numeric("x", 1), numeric("y", 2, 3)] }, /2 rows, but column "x" has 1/],
  [{ rowCount: 2, columns: [numeric("x", 1, 2), numeric("y", 2)] }, /2 rows, but column "y" has 1/],
  [
    { rowCount: 1, columns: [numeric("x", 1), numeric("x", 2), numeric("y", 3)] },
    /Two columns are called "x"/,
  ],
])("a malformed table is refused (%#)", (table, message) => {
  expect(() => fromTable(table, { target: "y" })).toThrow(message);
});
