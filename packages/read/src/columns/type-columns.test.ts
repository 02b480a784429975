import { describe, expect, test } from "vitest";
import { read, readColumn, utc } from "../../test/helpers.ts";

const problemOf = async (cells, options) => (await readColumn(cells, options)).problems[0]?.message;

describe("numbers", () => {
  test.each([
    [
      ["3504.", ".5", "+2", "007", "-0.0"],
      [3504, 0.5, 2, 7, -0],
    ],
    [
      ["1e-9", "1.7E+308", "0.30000000000000004"],
      [1e-9, 1.7e308, 0.30000000000000004],
    ],
    [
      ["1,234.5", "1,234", "12,34,567"],
      [1234.5, 1234, 1234567],
    ],
    [
      ["1.234,5", "1.200", "2,5e3"],
      [1234.5, 1200, 2500],
    ],
    [
      ["1 234,5", "1\u202f000", "1'000"],
      [1234.5, 1000, 1000],
    ],
    [
      ["0,123", "1,234"],
      [0.123, 1.234],
    ],
    [
      ["1.234", "2.500"],
      [1.234, 2.5],
    ],
    [
      ["−1", "(2)", "3-", "１２．５"],
      [-1, -2, -3, 12.5],
    ],
    [
      ["$1,200.50", "-$3", "($4)"],
      [1200.5, -3, -4],
    ],
    [
      ["12 kg", "NA", "7.5 kg"],
      [12, null, 7.5],
    ],
    [
      ["1", "None", "-", ".", "n.a.", "?", ""],
      [1, null, null, null, null, null, null],
    ],
  ])("%j are read", async (cells, numbers) => {
    expect((await readColumn(cells)).cells.x).toEqual(numbers);
  });

  test("1,234 alone is settled by an option, or by another column", async () => {
    expect(await problemOf(["5", "1,234"])).toMatch(/"1,234" in line 3.*--decimal "."/);
    expect((await readColumn(["1,234"], { decimal: "." })).cells.x).toEqual([1234]);
    expect((await readColumn(["1,234"], { decimal: "," })).cells.x).toEqual([1.234]);
    expect((await read("x;y\n1,234;0,5\n")).cells.x).toEqual([1.234]);
    const { cells, said } = await read("x;y\n1.234;0,5\n");
    expect(cells.x).toEqual([1234]);
    expect(said).toContain("read as thousands");
  });

  test.each(["x;y\n1.234;5\n", 'x,y\n1.234,"1,2"\n'])("1.234 is in doubt in %j", async (input) => {
    expect((await read(input)).problems).toMatchObject([{ column: "x", code: "ambiguous-file" }]);
  });

  test.each(["twelve", "inf", "1e999", "3,5", "4%", "0x10", "10²"])(
    "a stray %s is named, with its cures",
    async (stray) => {
      const cells = ["1.5", "2.5", stray, "4"];
      expect(await problemOf(cells)).toContain(`"${stray}" in line 4`);
      expect(await problemOf(cells)).toMatch(/--missing.*--categorical x/);
      expect((await readColumn(cells, { missing: [stray] })).cells.x).toEqual([1.5, 2.5, null, 4]);
      expect((await readColumn(cells, { categorical: ["X"] })).cells.x).toEqual(cells);
    },
  );

  test("a numeric marker matches however it is written", async () => {
    const { cells } = await readColumn(["-200", "-200,0", "2,5"], { missing: [-200] });
    expect(cells.x).toEqual([null, null, 2.5]);
  });
});

describe("categories", () => {
  test.each([
    [["a", "b", "c", "d", "1.50", "007", "1e5", "2,0"]],
    [["None", "-", "Na", "some"]],
    [["__proto__", "constructor", "toString"]],
    [["12345678901234567891", "12345678901234567892"]],
    [["1.2.10", "1.2.11"]],
  ])("%j keep their spelling", async (cells) => {
    expect(await readColumn(cells)).toMatchObject({ cells: { x: cells }, problems: [] });
  });

  test("codes are numbers only if that is how they are written", async () => {
    const options = { categorical: ["x"] };
    expect((await readColumn(["10", "2"], options)).table.columns[1].levels).toEqual([2, 10]);
    expect((await readColumn(["10", "02"], options)).cells.x).toEqual(["10", "02"]);
    expect((await readColumn(["3.1", "3.10"], options)).cells.x).toEqual(["3.1", "3.10"]);
  });

  test("names of object members work as column names", async () => {
    for (const input of ["__proto__,constructor\n1,2\n", '[{"__proto__":1,"constructor":2}]']) {
      const { table } = await read(input);
      expect(table.columns.map(({ name, values }) => [name, values[0]])).toEqual([
        ["__proto__", 1],
        ["constructor", 2],
      ]);
    }
  });
});

describe("dates", () => {
  test.each([
    ["2024/1/31", "iso", "2024-01-31"],
    ["2024年1月31日", "iso", "2024-01-31"],
    ["31 Jan 2024", "iso", "2024-01-31"],
    ["31-JAN-24", "iso", "2024-01-31"],
    ["January 31st, 2024", "iso", "2024-01-31"],
    ["Jan 31, 2024 1:05 PM", "iso", "2024-01-31T13:05"],
    ["Jan 2024", "iso", "2024-01-01"],
    ["2024-01-31 09:00:00+09", "iso", "2024-01-31"],
    ["2024-01-31T08:30:15.250Z", "iso", "2024-01-31T08:30:15.250"],
    ["31.01.2024 8:30", "dmy", "2024-01-31T08:30"],
    ["1/31/99 12:00 AM", "mdy", "1999-01-31"],
    ["18.00.00", "time", "1970-01-01T18:00"],
    ["6:05 pm", "time", "1970-01-01T18:05"],
  ])("%s is read", async (cell, dateFormat, iso) => {
    const { table, cells } = await readColumn([cell, "NA"]);
    expect([table.columns[1].dateFormat, cells.x]).toEqual([dateFormat, [utc(iso), null]]);
  });

  test("03/04/2024 is settled by an option, a later cell or another column", async () => {
    const april = utc("2024-04-03");
    expect(await problemOf(["01/01/2024", "03/04/2024"])).toMatch(
      /"03\/04\/2024" in line 3.*--date-order dmy.*--date-order mdy/,
    );
    expect((await readColumn(["03/04/2024"], { dateOrder: "dmy" })).cells.x).toEqual([april]);
    expect((await readColumn(["03/04/2024", "13/04/2024"])).cells.x[0]).toBe(april);
    expect((await read("x,y\n04/03/2024,04/13/2024\n")).cells.x).toEqual([april]);
    expect(await problemOf(["24/04/03"])).toContain("--date-order ymd");
  });

  test.each([
    [["13/01/2024", "14/01/2024", "01/15/2024"], {}, "01/15/2024"],
    [["2024-02-28", "2024-02-29", "2024-02-30"], {}, "2024-02-30"],
    [["2024-02-28", "2024-02-29", "soon"], {}, "soon"],
    [["25/03/2024"], { dateOrder: "mdy" }, "25/03/2024"],
  ])("a misfit among %j is named", async (cells, options, misfit) => {
    expect(await problemOf(cells, options)).toContain(`holds "${misfit}"`);
  });
});
