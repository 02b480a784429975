import { describe, expect, test } from "vitest";
import { read, sheetOf } from "../../test/helpers.ts";
import { rowResultsCsv } from "../csv-columns.ts";
import { asFlag, pickColumn, readHeldOut, toDataset } from "../index.ts";

const tables = {
  "a numeric first column": {
    header: ["year", "region", "price", "value"],
    createRow: (index) => [1800 + index, ["North", "South"][index % 2], index / 4, 100 + index],
  },
  "a text first column": {
    header: ["region", "price", "value"],
    createRow: (index) => [["North", "South"][index % 2], index / 4, 100 + index],
  },
  "two columns": { header: ["year", "value"], createRow: (index) => [1800 + index, 100 + index] },
};

const footers = {
  legend: [[], ["Legend"], ["p", "provisional"], [":", "not available"]],
  "legend without a heading": [[], ["p", "provisional"], ["e", "estimated"]],
  "numbered footnotes": [
    ...[[], [], ["Symbol legend:"], ["E", "use with caution"], [], ["Footnotes:"]],
    ...Array.from({ length: 12 }, (_, index) => [index + 1, `Revised in wave ${index}`]),
    ...[[], ["How to cite: Table 18-10"]],
  ],
  "adjacent source line": [["Source: Statistics Office"], ["Notes:", "rounded figures"]],
  "adjacent sentence": [["Figures are rounded to the nearest ten"]],
  "indented note": [[], ["", "Provisional figures"]],
  "total and source": [[], ["Total", 5], [], ["Source: Statistics Office"]],
};

const preamble = [["Prices by region"], ["Dataset:", "prc"], ["Last updated:", "2024-01-31"], []];

function createTable({ header, createRow }, rowCount) {
  return [header, ...Array.from({ length: rowCount }, (_, index) => createRow(index))];
}
const padRows = (rows, width) =>
  rows.map((row) => Array.from({ length: width }, (_, index) => row[index] ?? ""));
const toCsv = (rows) => `${rows.map((row) => row.join(",")).join("\n")}\n`;

describe.each(Object.entries(tables))("a table with %s", (_, table) => {
  const width = table.header.length;

  test.each(Object.entries(footers))("is found above this footer: %s", async (_, footer) => {
    for (const rowCount of [6, 200]) {
      const rows = createTable(table, rowCount);
      const expected = await read(toCsv(rows));
      for (const titles of [[], preamble]) {
        const allRows = [...titles, ...rows, ...footer];
        const padded = padRows(allRows, width);
        const sheet = padded.map((row) => row.map((cell) => (cell === "" ? null : cell)));
        for (const input of [toCsv(allRows), toCsv(padded), await sheetOf(sheet)]) {
          const result = await read(input);
          expect(result.cells).toEqual(expected.cells);
          expect(result.said).toContain(`--last-row ${allRows.length}`);
          const features = expected.table.columns;
          expect((await read(input, { features })).cells).toEqual(expected.cells);
        }
      }
    }
  });

  test("above a second table is rejected with the bounds of both", async () => {
    const first = createTable(table, 8);
    const second = createTable(table, 3);
    const rows = [...first, [], ["Annual figures"], ...second, [], ["Copyright 2024"]];
    for (const input of [toCsv(rows), toCsv(padRows(rows, width))]) {
      await expect(read(input)).rejects.toThrow(
        /more than one table.*--last-row 9.*--header-row 12/,
      );
      expect((await read(input, { lastRow: 9 })).cells).toEqual((await read(toCsv(first))).cells);
      expect((await read(input, { headerRow: 12 })).cells.value).toEqual([100, 101, 102]);
    }
  });

  test("keeps data rows below a blank row", async () => {
    const rows = createTable(table, 8);
    const incomplete = table.createRow(8).with(-1, "NA");
    const { cells, said } = await read(toCsv([...rows.toSpliced(4, 0, []), [], incomplete]));
    expect(cells.value).toEqual([100, 101, 102, 103, 104, 105, 106, 107, null]);
    expect(said).toBe("");
  });
});

describe("rows that are not data and cannot be skipped", () => {
  const body = "year,x,y\n2001,1,2\n2002,3,4\n2003,5,6\n2004,7,8\n";

  test.each([
    [
      "a heading",
      `${body}\nForecast,,\n2005,1,2\n`,
      /note in line 7 .*--last-row 5.*--first-row 8/,
    ],
    ["an unpadded heading", `${body}\nForecast\n2005,1,2\n`, /--last-row 5.*--first-row 8/],
    ["a repeated header", body + body, /header is repeated in line 6.*--last-row 5/],
    ["a full last row", `${body}Change,up,up\n`, /"Change" in line 6.*--last-row 5/],
    ["metadata", "Title,GDP\nCDID,ABMI\nUnit,m\na,1\nb,2\nc,3\nd,4\n", /--first-row 4/],
  ])("are reported with the table's bounds: %s", async (_, input, expected) => {
    await expect(
      read(input).then((result) => toDataset(result, { spellOption: asFlag })),
    ).rejects.toThrow(expected);
  });

  test("a typo in the last row, below a blank row, is an error and not a footer", async () => {
    expect((await read(`${body}\n2005,9,oops\n`)).problems[0].message).toContain(
      '"oops" in line 7',
    );
  });
});

describe("a row of totals", () => {
  const body = "shop,x,y\nA,1,2\nB,3,4\nC,5,9\n";

  test("is skipped for prediction and evaluation, as in training", async () => {
    for (const input of [`${body}Total,9,15\n`, `${body},,\nTotal,,15\nAverage,3,5\n`]) {
      const { dataset } = toDataset(await read(input), { ignore: ["shop"] });
      const result = await read(input, { features: dataset.features, copy: ["shop"] });
      expect(result).toMatchObject({ cells: { x: [1, 3, 5] }, copies: [["A", "B", "C"]] });
      expect(result.said).toContain("Skipped the totals");
      expect((await readHeldOut(input, dataset)).table.rowCount).toBe(3);
    }
  });

  test("is data if the model has a category of that name", async () => {
    const features = [{ name: "shop", type: "categorical", levels: ["A", "B", "C", "Total"] }];
    expect((await read(`${body}Total,9,15\n`, { features })).table.rowCount).toBe(4);
  });
});

test("per-row results line up with a file that has blank rows", async () => {
  const table = await read("x,y\n,\n1,10\n\n2,20\n,\n3,\n4,40\n");
  const { dataset } = toDataset(table);
  const results = [...dataset.rowNumbers].map((row, index) => ({
    row,
    target: dataset.targets[index],
  }));
  expect([...rowResultsCsv({ table, dataset }, results)].join("")).toBe(
    "row,target,prediction,loss,doubt,consensus\n1,,,,,\n2,10,,,,\n\n4,20,,,,\n5,,,,,\n6,,,,,\n7,40,,,,\n",
  );
});

describe("an unnamed first column", () => {
  const createCsv = (labels) =>
    `,x,y\n${labels.map((label, i) => `${label},${i},${i}\n`).join("")}`;

  test.each([[[192611, 192612, 192701]], [[20240130, 20240131, 20240201]], [[1999, 2000, 2001]]])(
    "of the periods %j is kept",
    async (periods) => {
      const result = await read(createCsv(periods));
      expect(result.cells.column1).toEqual(periods);
      expect([...toDataset(result, { time: "column1" }).dataset.times]).toEqual(periods);
    },
  );

  test("of row labels is dropped until an option names it", async () => {
    const result = await read(createCsv([7, 3, 9]));
    expect(result.said).toContain("--keep column1");
    expect(toDataset(result).dataset.features).toHaveLength(1);
    expect([...pickColumn(result, "column1").values]).toEqual([7, 3, 9]);
    const { dataset, warnings } = toDataset(result, { target: "y", time: "column1" });
    expect([[...dataset.times], warnings]).toEqual([[7, 3, 9], []]);
  });
});

test("a header of descending years is not read as data", async () => {
  await expect(read("geo,2020,2015,2010\nBE,1,2,3\nDK,4,5,6\n")).rejects.toThrow("--header-row 1");
});
