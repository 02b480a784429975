import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, test } from "vitest";
import { fixture, inPieces, parquetOf, read, sheetOf, shifts } from "../../test/helpers.ts";
import { toDataset } from "../index.ts";

const files = readdirSync(new URL("../../test/fixtures", import.meta.url)).filter((name) =>
  name.includes("shifts"),
);
const hasNulls = (name) => /parquet|json/.test(name);

describe("one table, as pandas, polars and openpyxl write it", () => {
  test.each(files)("%s gives its cells, kinds and target", async (name) => {
    const result = await read(fixture(name), hasNulls(name) ? {} : { notMissing: ["NA"] });
    expect(result.cells).toEqual(shifts());
    const { target, features } = toDataset(result).dataset;
    const kinds = Object.fromEntries(features.map((one) => [one.name, one.dateFormat]));
    expect([target, kinds]).toMatchObject([
      "region",
      { day: "iso", start: "time", length: "duration" },
    ]);
  });

  test.each(files)("a model of %s reads all the others alike", async (name) => {
    const { features } = toDataset(await read(fixture(name))).dataset;
    const { region, ...expected } = shifts();
    for (const other of files) {
      expect((await read(fixture(other), { features })).cells, other).toEqual(expected);
    }
  });

  test("a feature without a notation still gets the bare numbers that it was trained on", async () => {
    const first = async (file, name) =>
      (await read(fixture(file), { features: [{ name, type: "numeric" }] })).cells[name][0];
    expect(await first("pandas-shifts.parquet", "start")).toBe(7 * 3600e6);
    expect(await first("polars-shifts.parquet", "start")).toBe(7 * 3600e9);
    expect(await first("polars-shifts.parquet", "length")).toBe(125e6);
    expect(await first("openpyxl-shifts-formats.xlsx", "day")).toBe(45_361);
    expect(await first("openpyxl-report.xlsx", "margin")).toBe(0.07);
  });
});

describe("a workbook", () => {
  test("shows its visible sheet, and names its hidden one and its chart", async () => {
    const file = fixture("openpyxl-shifts-formats.xlsx");
    expect((await read(file)).said).toContain('largest visible sheet, "Shifts", and not "Lookup"');
    expect((await read(file, { sheet: 3, header: false })).table.rowCount).toBe(100);
    await expect(read(file, { sheet: 1 })).rejects.toThrow('"Chart" holds a chart');
  });

  test("fills merged cells, and reads percentages and laps as they are shown", async () => {
    const { cells, table } = await read(fixture("openpyxl-report.xlsx"));
    expect(cells).toMatchObject({
      shop: ["North", "North", "South", "South"],
      margin: [7, 14, 21, 28],
      lap: [125_000, 126_000, 127_000, 128_000],
    });
    expect(table.columns.slice(1, 3)).toMatchObject([{ unit: "%" }, { dateFormat: "duration" }]);
  });

  test("says why the results of formulas are missing", async () => {
    const result = await read(fixture("openpyxl-report.xlsx"));
    const cause = "4 formulas with no saved result, read as missing (the first in row 2, column 5)";
    expect(result.said).toContain(cause);
    expect(() => toDataset(result, { target: "double" })).toThrow(cause);
  });

  test("says why they are all 0", async () => {
    const zero = { value: 0, formula: "A2*2", formulaResult: 0 };
    const cells = new Map(["1,1", "2,1"].map((key) => [key, zero]));
    const rows = [
      ["x", "y"],
      [1, 0],
      [2, 0],
    ];
    const file = await writeXlsx({ sheets: [{ name: "Data", rows, cells }] });
    expect((await read(file)).said).toContain("2 formulas all saved as 0");
  });

  test("keeps durations apart from dates, however long", async () => {
    const days = [0.5, 1.25, 59.5, 61, 400];
    const data = days.map((value) => [{ value, type: Number, format: "[h]:mm" }]);
    expect((await read(await sheetOf([["x"], ...data]))).cells.x).toEqual(
      days.map((d) => d * 864e5),
    );
  });
});

test("a Parquet INTERVAL is a duration", async () => {
  const bytes = (...parts) => new Uint8Array(Uint32Array.from(parts).buffer);
  const type = { type: "FIXED_LEN_BYTE_ARRAY", type_length: 12, converted_type: "INTERVAL" };
  const file = parquetOf({ wait: [type, [bytes(0, 1, 500), null, bytes(1, 0, 0)]] });
  expect((await read(file)).cells.wait).toEqual([864e5 + 500, null, 30 * 864e5]);
});

describe("JSON of objects within an object", () => {
  test("says which way it went if the types do not tell", async () => {
    const input = '{"ann":{"x":1,"y":2},"bob":{"x":3,"y":4},"cy":{"x":5,"y":6}}';
    const { cells, said } = await read(input);
    expect([cells, said]).toEqual([
      { x: [1, 3, 5], y: [2, 4, 6] },
      expect.stringContaining('Took "x"'),
    ]);
  });

  test("follows a model's features", async () => {
    const features = [{ name: "y", type: "numeric" }];
    expect((await read('{"ann":{"x":1,"y":2}}', { features })).cells).toEqual({ y: [2] });
  });
});

describe("a cell nested 20,000 deep is refused with its place", () => {
  const lists = "[".repeat(20_000) + "]".repeat(20_000);
  const objects = `${'{"a":'.repeat(20_000)}1${"}".repeat(20_000)}`;
  test.each([
    ["records", `[{"x":1},{"x":${lists}}]`, 'Column "x" in record 2'],
    ["lines", `{"x":1}\n{"x":${objects}}\n`, 'Column "x" in record 2'],
    ["rows", `[["x"],[${objects}]]`, "A cell in row 2"],
    ["columns", `{"x":[1,${lists}]}`, 'Column "x" in record 2'],
    ["nothing else", lists, "A cell in row 1"],
  ])("in JSON of %s", (_, input, where) =>
    expect(read(input)).rejects.toMatchObject({
      code: "too-large",
      message: expect.stringContaining(`${where} holds lists or objects nested more than 500 deep`),
    }),
  );

  test("in Parquet, as is any past the limit", async () => {
    const cell = JSON.parse("[".repeat(501) + "]".repeat(501));
    const file = parquetOf({ x: [{ type: "BYTE_ARRAY", converted_type: "JSON" }, [cell]] });
    await expect(read(file)).rejects.toThrow('Column "x" in row 1 holds lists');
  });
});

test.each([
  ["JSON", `[{"x":"${"\\n".repeat(6e6)}.","y":NaN}]`, "."],
  ["CSV", `y,x\n1, "${'""'.repeat(4e6)}"\n`, '"'.repeat(4e6)],
])("a %s cell with millions of escapes is read", async (_, input, cell) => {
  expect((await read(input)).cells.x[0] === cell).toBe(true);
});

describe("a file of another kind", () => {
  const png = Buffer.from(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000049444154",
    "hex",
  );
  test.each([
    ["PNG", png],
    ["a Bagwood model", Buffer.from("BAGWOOD\0\x02\0\xff\xfe", "latin1")],
    ["Feather", fixture("pandas.feather")],
    ["packed as xz", fixture("pandas.csv.xz")],
    ["packed as bz2", fixture("pandas.csv.bz2")],
    ["a PDF", Buffer.from("%PDF-1.7\n")],
  ])("is called %s, whatever the encoding", async (kind, bytes) => {
    await expect(read(bytes)).rejects.toThrow(kind);
    await expect(read(bytes, { encoding: "windows-1252" })).rejects.toThrow(kind);
  });

  test.each(["BMI", "MZ", "ID3", "GIF", "FEA1"])(
    "is not suspected of a column called %s",
    async (name) => {
      expect((await read(Buffer.from(`${name},y\n1,2\n`))).cells).toEqual({ [name]: [1], y: [2] });
    },
  );
});

test("gzip is unpacked as it arrives, and refused if it was cut short", async () => {
  const packed = gzipSync(`x,y\n${"1,2\n".repeat(50_000)}`);
  const { description } = await read(inPieces(packed, 50));
  expect(description).toMatch(/^50,000 rows × 2 columns \(gzip, comma-separated/);
  expect((await read(packed, { lastRow: 3 })).cells).toEqual({ x: [1, 1], y: [2, 2] });
  await expect(read(packed.subarray(0, 100))).rejects.toThrow("cannot be unpacked");
});
