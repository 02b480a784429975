import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/universal";
import { inPieces, read, utc } from "../../test/helpers.ts";

const records = [
  { town: "東京", day: "2024-03-25", size: 1.5, open: true },
  { town: "Lima", day: "2023-01-02", size: null, open: false },
  { town: "Lima", day: "2023-01-03", size: 2000, open: true },
];
const names = Object.keys(records[0]);
const lists = Object.fromEntries(names.map((name) => [name, records.map((row) => row[name])]));
const clean = { ...lists, day: lists.day.map(utc) };
const rows = records.map(Object.values);
const json = JSON.stringify;

describe("JSON", () => {
  const lines = records.map((record) => `${json(record)}\n`).join("");
  test.each([
    ["records", json(records, null, 2)],
    ["lines", lines],
    ["lines with gaps", `\ufeff${lines.replaceAll("\n", "\r\n \r\n")}`],
    ["a wrapper", json({ count: 3, items: records })],
    ["arrays", json([names, ...rows])],
    ["columns", json(lists)],
    ["pandas' columns", json(Object.fromEntries(names.map((name) => [name, { ...lists[name] }])))],
    ["pandas' split form", json({ columns: names, index: [0, 1, 2], data: rows })],
    ["records with Python's NaN", json(records).replace("null", "NaN")],
    ["lines with Python's NaN", lines.replace("null", "NaN")],
    ["an absent key", lines.replace('"size":null,', "")],
    [
      "numbers as text",
      lines.replace("1.5", '"1.5"').replace("null", '"n/a"').replace("2000", '"2,000"'),
    ],
    ["day-first dates", lines.replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3/$2/$1")],
  ])("as %s gives the clean table", async (_, input) => {
    expect((await read(inPieces(input, 7))).cells).toEqual(clean);
  });

  test("a key that comes late is missing before", async () => {
    expect((await read('[{"a":1},{"b":[2],"a":3}]')).cells).toEqual({
      a: [1, 3],
      b: [null, "[2]"],
    });
  });

  test("NaN within a string is text", async () => {
    const input = String.raw`[{"NaN": "a \" NaN, \\", "b": NaN}, {"NaN": NaN, "b": 1}]`;
    expect((await read(input)).cells).toEqual({ NaN: ['a " NaN, \\', null], b: [null, 1] });
  });

  test("long identifiers keep their digits, and other long numbers their value", async () => {
    const ids = ["1234567890123456789", "1234567890123456788"];
    const input = `[{"id":${ids[0]},"x":0.30000000000000004},{"id":${ids[1]},"x":-17000000000000000}]`;
    expect((await read(input)).cells).toEqual({ id: ids, x: [0.1 + 0.2, -1.7e16] });
  });

  test.each(["a", "2"])("a shuffled index keeps its order in column %s", async (name) => {
    const input = `{"${name}": {"7": 1, "2": 2, "10": 3}, "b": {"7": 4, "2": 5, "10": 6}}`;
    expect((await read(input)).cells).toEqual({ [name]: [1, 2, 3], b: [4, 5, 6] });
  });

  test.each([
    ['[{"a":1},]', "not valid JSON"],
    ['{"a":1}\n{"a":Infinity}\n', "Line 2 is not valid JSON"],
    ['[{"a":1},2]', "Record 2 is 2"],
    ['{"a":[1,2],"b":[3]}', "do not have the same rows"],
    ['{"train":[{"a":1}],"test":[{"a":2}]}', '"train" and "test"'],
    ["[]", "no data"],
  ])("%j is refused", (input, message) => expect(read(input)).rejects.toThrow(message));
});

describe("xlsx", () => {
  const typed = rows.map(([town, day, ...rest]) => [town, new Date(day), ...rest]);
  const workbook = (sheets) =>
    writeExcelFile(
      Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "yyyy-mm-dd" })),
    ).toBlob();

  test.each([
    ["typed cells", [names, ...typed]],
    [
      "text cells",
      [names, ...rows.map((row) => row.map((cell) => String(cell ?? "").replace(".", ",")))],
    ],
    ["a title and a margin", [["Towns"], [], ...[names, ...typed].map((row) => [null, ...row])]],
    ["empty rows and totals", [names, typed[0], [], ...typed.slice(1), ["Total", null, 2001.5]]],
  ])("with %s gives the clean table", async (_, data) => {
    expect((await read(await workbook({ data }))).cells).toEqual(clean);
  });

  test("the largest sheet is read unless another is chosen", async () => {
    const file = await workbook({ Notes: [["n"], [7]], Data: [names, ...typed] });
    const { cells, said } = await read(file);
    expect(cells).toEqual(clean);
    expect(said).toContain("--sheet Notes");
    for (const sheet of ["notes", 1, "1"])
      expect((await read(file, { sheet })).cells).toEqual({ n: [7] });
    await expect(read(file, { sheet: "Dta" })).rejects.toThrow('Did you mean "Data"');
  });

  test("times of day and moments are exact", async () => {
    const minutes = Array.from({ length: 200 }, (_, step) => 7 * step);
    const data = minutes.map((minute) => [
      { value: minute / 1440, type: Number, format: "hh:mm" },
      { value: 45_292 + minute / 1440, type: Number, format: "yyyy-mm-dd hh:mm" },
    ]);
    expect((await read(await workbook({ data: [["at", "on"], ...data] }))).cells).toEqual({
      at: minutes.map((minute) => minute * 60_000),
      on: minutes.map((minute) => utc("2024-01-01") + minute * 60_000),
    });
  });

  test("a damaged one is refused", async () => {
    const file = await workbook({ data: [names, ...typed] });
    await expect(read(file.slice(0, 500))).rejects.toThrow("The workbook is truncated");
  });
});

describe("Parquet", () => {
  const columns = {
    ...lists,
    day: lists.day.map((day) => new Date(day)),
    count: [1n, null, 3n],
    code: ["1", "2", "1"],
  };
  const columnData = Object.entries(columns).map(([name, data]) => ({ name, data }));
  const file = parquetWriteBuffer({ columnData, rowGroupSize: 2 });

  test("keeps its types across groups of rows", async () => {
    expect((await read(file)).cells).toEqual({ ...clean, count: [1, null, 3], code: columns.code });
  });

  test("gives only a model's columns", async () => {
    const features = [{ name: "count", type: "numeric" }];
    expect((await read(file, { features })).cells).toEqual({ count: [1, null, 3] });
  });

  test("refuses a range of rows, and does not give them all in silence", () =>
    expect(read(file, { lastRow: 2 })).rejects.toThrow("--last-row 2 does not apply"));

  test("is refused when damaged", () =>
    expect(read(file.slice(0, 100))).rejects.toThrow("Parquet file cannot be read"));
});
