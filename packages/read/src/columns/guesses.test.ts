import { describe, expect, test } from "vitest";
import { parquetOf, read, readColumn, utc } from "../../test/helpers.ts";
import { asFlag, toDataset } from "../index.ts";

const thrice = (cells) => [...cells, ...cells, ...cells];
const seconds = (...values) => values.map((value) => 1000 * value);

describe("amounts", () => {
  test.each([
    ["20kg", 20, "kg"],
    ["25歳", 25, "歳"],
    ["20.5㎡", 20.5, "㎡"],
    ["20,5 m²", 20.5, "m²"],
    ["1,200.5 sq ft", 1200.5, "sq ft"],
    ["128GB", 128, "GB"],
    ["15.6″", 15.6, "″"],
    ["90km/h", 90, "km/h"],
    ["R$ 1.234,56", 1234.56, "R$"],
    ["US$12", 12, "US$"],
    ["USD 12", 12, "USD"],
    ["12 EUR", 12, "EUR"],
    ["CHF 1'234.50", 1234.5, "CHF"],
    ["Rs. 1,00,000", 100_000, "Rs."],
    ["Rp1.500.000", 1_500_000, "Rp"],
    ["12,- €", 12, "€"],
    ["12,50zł", 12.5, "zł"],
    ["$1.2M", 1_200_000, "$"],
    ["-£45k", -45_000, "£"],
    ["1,200円", 1200, "円"],
    ["3,980万円", 39_800_000, "円"],
    ["1億2000万円", 120_000_000, "円"],
    ["5m", 5, "m"],
  ])("%s is %d in %s", async (cell, value, unit) => {
    const { cells, table } = await readColumn([cell, "NA"]);
    expect([cells.x, table.columns[1].unit]).toEqual([[value, null], unit]);
  });

  test("a unit may have several spellings", async () => {
    expect((await readColumn(["1 year", "2 years"])).cells.x).toEqual([1, 2]);
    expect((await readColumn(["1㎡", "2 m2"])).cells.x).toEqual([1, 2]);
    expect((await readColumn(["$1", "2 USD", "$3 USD"])).cells.x).toEqual([1, 2, 3]);
  });

  test("names such as 5yr are still a header", async () => {
    expect(Object.keys((await read("1yr,5yr\n1,2\n3,4\n")).cells)).toEqual(["1yr", "5yr"]);
  });
});

describe("labels", () => {
  test.each([
    [["1. Agree", "2. Unsure", "3. Disagree"]],
    [["1 Agree", "2 Unsure", "3 Disagree"]],
    [["1 - Poor", "2 - Fair", "3 - Good"]],
    [["4th", "5th", "6th"]],
    [["20代", "30代", "40代"]],
    [["-5 to 0", "0 to 5", "5 to 10"]],
    [["5-year", "10-year"]],
    [["FR2", "FR3", "Corner"]],
    [["EUR5", "EUR6"]],
    [["C85", "C123", "C7"]],
  ])("%j are read as they are, without a word", async (labels) => {
    const cells = thrice(labels);
    expect(await readColumn(cells)).toMatchObject({ cells: { x: cells }, problems: [], said: "" });
  });

  test("a scale that ends in 3+ is categories, but a lone slip is not", async () => {
    const cells = thrice(["0", "1", "2", "3+"]);
    expect(await readColumn(cells)).toMatchObject({ cells: { x: cells }, problems: [] });
    expect((await readColumn(cells.slice(0, 7))).problems).toHaveLength(1);
  });

  test("floor plans are categories, though most share their letters", async () => {
    const cells = ["1K", "1LDK", "2LDK", "3LDK", "2DK", "1LDK"];
    expect(await readColumn(cells)).toMatchObject({ cells: { x: cells }, problems: [] });
  });

  test("a leading zero marks a code, unless the user says otherwise", async () => {
    const { cells, said } = await readColumn(["01730", "90210"]);
    expect(cells.x).toEqual(["01730", "90210"]);
    expect(said).toMatch(/"01730" in line 2.*--numeric x/);
    expect((await readColumn(cells.x, { numeric: ["x"] })).cells.x).toEqual([1730, 90210]);
  });

  test("in JSON and Parquet a string is a string", async () => {
    const regions = ["EU", "NA", "null", "?", null];
    const parquet = parquetOf({ x: [{ type: "BYTE_ARRAY", converted_type: "UTF8" }, regions] });
    for (const input of [parquet, JSON.stringify(regions.map((x) => ({ x })))]) {
      expect((await read(input)).cells.x).toEqual(regions);
    }
  });
});

describe("cells that look like values but are read as categories are pointed out", () => {
  const many = (cell) => Array.from({ length: 30 }, (_, i) => cell(i + 1));
  test.each([
    [many((i) => `${i} ${["kg", "g", "lb"][i % 3]}`)],
    [many((i) => `5'${i}"`)],
    [many((i) => `約${i}kg`)],
    [many((i) => `${i} janv. 2024`)],
    [many((i) => `2024-KW${i + 10}`)],
    [many((i) => `R2.11.${i}`)],
  ])("%#, even once the column is left out", async (cells) => {
    const result = await read(
      `n\tx\ty\n${cells.map((cell, i) => `${i % 3}\t${cell}\t${i}\n`).join("")}`,
    );
    const [note] = toDataset(result).warnings;
    expect(note.message).toMatch(/^Read "x" as categories.*" in line \d/);
  });

  test("so are amounts that Parquet holds as text", async () => {
    const file = parquetOf({ x: [{ type: "BYTE_ARRAY", converted_type: "UTF8" }, ["1.5", "2.5"]] });
    expect((await read(file)).said).toMatch(/"1.5" in row 1 as text.*--numeric x/);
    expect((await read(file, { numeric: ["x"] })).cells.x).toEqual([1.5, 2.5]);
  });
});

describe("dates and durations", () => {
  test.each([
    ["令和2年11月1日", "2020-11-01"],
    ["平成元年1月8日", "1989-01-08"],
    ["昭和６４年１月７日", "1989-01-07"],
    ["2024年1月31日(水) 9時05分", "2024-01-31T09:05"],
    ["Wed, 31 Jan 2024 09:05:00 GMT", "2024-01-31T09:05"],
  ])("%s is %s", async (cell, iso) =>
    expect((await readColumn([cell])).cells.x).toEqual([utc(iso)]),
  );

  test.each([
    [["2:05", "1:08:11"], seconds(125, 4091)],
    [["2:05.5", "3:10"], seconds(125.5, 190)],
    [["45:10", "9:59"], seconds(2710, 599)],
    [["30:00:05", "01:00:00", "-0:30:00"], seconds(108_005, 3600, -1800)],
    [["1 days 06:00:05", "-1 days +23:00:00", "1 day, 0:00:00"], seconds(108_005, -3600, 86_400)],
    [["P1DT6H0M5S", "PT125S", "P0D"], seconds(108_005, 125, 0)],
    [["1h 30m", "45m", "2時間5分"], seconds(5400, 2700, 7500)],
  ])("%j are durations", async (written, values) => {
    const { cells, table } = await readColumn(written);
    expect([cells.x, table.columns[1].dateFormat]).toEqual([values, "duration"]);
  });

  test("2:05 beside three parts is announced, and can be overruled", async () => {
    const cells = ["2:05", "1:08:11"];
    expect((await readColumn(cells)).said).toMatch(/"2:05".*minutes and seconds.*--clock "?h:mm/);
    expect(await readColumn(cells, { clock: "h:mm" })).toMatchObject({
      cells: { x: seconds(7500, 4091) },
      said: "",
    });
    expect((await readColumn(["09:00", "18:30:15"])).cells.x).toEqual(seconds(32_400, 66_615));
  });

  const yearsOf = async (digits, options) => {
    const { cells, said } = await readColumn(
      digits.map((year) => `15/01/${year}`),
      { dateOrder: "dmy", ...options },
    );
    return [cells.x.map((time) => new Date(time).getUTCFullYear()), said];
  };
  test.each([
    [["55", "68", "69", "84"], [1955, 1968, 1969, 1984], "as 1955 to 1984"],
    [["45", "70", "99", "05"], [1945, 1970, 1999, 2005], "as 1945 to 2005"],
    [["25", "40", "55"], [2025, 2040, 2055], "as 2025 to 2055"],
    [["70", "24"], [1970, 2024], /^$/],
  ])("the years %j are %j", async (digits, years, said) => {
    expect(await yearsOf(digits)).toEqual([years, expect.stringMatching(said)]);
  });

  test("the earliest year can be given", async () => {
    expect(await yearsOf(["25", "55"], { firstYear: 1900 })).toEqual([[1925, 1955], ""]);
  });
});

describe("a target", () => {
  const prepare = async (labels, options, readOptions) => {
    const text = `x\ty\n${thrice(labels)
      .map((label, i) => `${i}\t${label}\n`)
      .join("")}`;
    return toDataset(await read(text, readOptions), {
      target: "y",
      spellOption: asFlag,
      ...options,
    });
  };

  test.each([
    [["007", "010", "120"], {}],
    [["3G", "4G", "5G"], {}],
    [["1.50", "2.50"], {}],
    [["$10", "$20"], {}],
    [["1.1", "1.10", "1.2"], { task: "classification" }],
    [["1.1", "1.10", "1.2"], { categorical: ["y"] }],
    [["09:00", "10:00", "11:00"], { categorical: ["y"] }],
  ])("of %j with %j keeps its labels", async (labels, options) => {
    expect((await prepare(labels, options)).dataset.classes).toEqual(labels);
  });

  test("of 1 and 1.0 has one class for both", async () => {
    expect((await prepare(["0", "1", "1.0"])).dataset.classes).toEqual([0, 1]);
  });

  test("of codes is refused for regression, with the cause", () =>
    expect(prepare(["007", "010", "120"], { task: "regression" })).rejects.toThrow("--numeric y"));

  test("says which marker dropped its rows, and keeps them when told", async () => {
    const regions = ["AS", "EU", "NA"];
    expect((await prepare(regions)).warnings[0].message).toMatch(/3 rows.*"NA".*--not-missing NA/);
    expect((await prepare(regions, {}, { notMissing: ["NA"] })).dataset.classes).toEqual(regions);
  });
});

test("a column is the same whether it is called categorical before reading or after", async () => {
  const text = "code,at,price,unit,y\n1.1,09:00,$5,1.1,1\n1.10,10:00,-9,1.10,2\nNA,-,$7,1.1,3\n";
  const roles = { categorical: ["code", "at", "price"], groups: "unit" };
  const [before, after] = await Promise.all(
    [roles.categorical, []].map((categorical) => read(text, { categorical, missing: [-9] })),
  );
  const { dataset } = toDataset(structuredClone(after), roles);
  expect(dataset.features).toEqual(toDataset(before, roles).dataset.features);
  expect(dataset.features.map(({ levels }) => levels)).toEqual([
    ["1.1", "1.10"],
    ["-", "09:00", "10:00"],
    ["$5", "$7"],
  ]);
  expect([...dataset.groups]).toEqual([0, 1, 0]);
});

test("a marker with a decimal comma is one marker, and cutting it is pointed out", async () => {
  const cells = ["-999,9", "9", "1,5"];
  expect((await readColumn(cells, { missing: ["-999,9"] })).cells.x).toEqual([null, 9, 1.5]);
  expect((await readColumn(cells, { missing: ["-999", "9"] })).said).toContain("--missing=-999.9");
});
