import { expect, test } from "vitest";
import { RowInputs } from "./row-inputs.ts";

const twoRows = () => new RowInputs(Float64Array.of(1, 2, 3, 4, 5, 6), 2, 3);
const cellsOf = (inputs) => [...RowInputs.runsOf(inputs)].flatMap(({ cells }) => [...cells]);

test("rows turn into columns, in a copy too", () => {
  const columns = [Float64Array.of(1, 4), Float64Array.of(2, 5), Float64Array.of(3, 6)];
  expect(twoRows().columns).toEqual(columns);
  expect({ ...twoRows() }).toEqual({ rowCount: 2, columns });
  expect(structuredClone(twoRows())).toEqual({ rowCount: 2, columns });
});

test("a predictor that alters the columns before passing them on is not given the old rows", () => {
  const inputs = twoRows();
  expect(cellsOf(inputs)).toEqual([1, 2, 3, 4, 5, 6]);
  const columns = inputs.columns.with(0, Float64Array.of(0, 0));
  expect(cellsOf({ ...inputs, columns })).toEqual([0, 2, 3, 0, 5, 6]);
  inputs.columns[1].fill(9);
  expect(cellsOf(inputs)).toEqual([1, 9, 3, 4, 9, 6]);
});
