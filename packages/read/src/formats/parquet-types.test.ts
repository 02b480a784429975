import { expect, test } from "vitest";
import { fixture, parquetOf, read } from "../../test/helpers.ts";
import { toDataset } from "../index.ts";

const createFloatFile = (values) =>
  parquetOf({
    x: [{ type: "FLOAT" }, values],
    y: [{ type: "DOUBLE" }, values.map((_, row) => row)],
  });

test.each([-999.9, 99_999_999, 9.96921e36])(
  "the token %f matches a float32 column",
  async (token) => {
    const file = createFloatFile([1.5, token, 2.5]);
    const { cells, table } = await read(file, { missing: [token] });
    expect(cells.x).toEqual([1.5, null, 2.5]);
    expect((await read(file, { features: table.columns })).cells).toEqual(cells);
  },
);

test("an undeclared float32 token is suggested in its decimal form", async () => {
  const result = await read(createFloatFile([1.5, -999.9, 2.5, -999.9, 3.5, 4.5]));
  expect(toDataset(result, { target: "y" }).warnings[0].message).toContain("missing: [-999.9]");
});

test("a date token matches a column of typed dates", async () => {
  const dates = [new Date("2024-01-31"), new Date("9999-12-31")];
  const file = parquetOf({ end: [{ type: "INT64", converted_type: "TIMESTAMP_MILLIS" }, dates] });
  expect((await read(file, { missing: ["9999-12-31"] })).cells.end).toEqual([+dates[0], null]);
});

test("128-bit integers are numbers, and the file's other Arrow types still apply", async () => {
  expect((await read(fixture("polars-types.parquet"), { missing: [-999.9] })).cells).toEqual({
    signed: [1, -2, 2 ** 100, null],
    unsigned: [1, 2, 2 ** 127, null],
    length: [0, 5000, 10_000, 15_000],
    half: [0.5, null, 3, null],
  });
});

test("a pandas period is the date on which it starts", async () => {
  const { cells } = await read(fixture("pandas-periods.parquet"));
  const frequencies = Object.keys(cells).filter((name) => !name.endsWith("start"));
  expect(frequencies).toHaveLength(10);
  for (const frequency of frequencies) {
    expect(cells[frequency], frequency).toEqual(cells[`${frequency} start`]);
  }
});
