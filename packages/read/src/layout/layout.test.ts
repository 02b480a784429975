import { describe, expect, test } from "vitest";
import { read, utc } from "../../test/helpers.ts";

const csv = `name,day,price,sold
Ann Lee,2024-03-04,1234.5,true
"Cy, Jr",2024-03-25,-2.25,false
Dée,2023-11-02,,true
Bob,2023-01-15,18,false
`;
const clean = {
  name: ["Ann Lee", "Cy, Jr", "Dée", "Bob"],
  day: ["2024-03-04", "2024-03-25", "2023-11-02", "2023-01-15"].map(utc),
  price: [1234.5, -2.25, null, 18],
  sold: [true, false, true, false],
};
const separatedBy = (mark) => csv.replace(/,(?! )/g, mark);
const afterHeader = (line) => csv.replace("\n", `\n${line}\n`);

describe("a messy file gives the clean table", () => {
  test.each([
    ["a byte-order mark", `\ufeff${csv}`],
    ["old Mac line ends", csv.replaceAll("\n", "\r")],
    ["mixed line ends", csv.replace("\n", "\r\n").trimEnd()],
    ["tabs", separatedBy("\t").replaceAll('"', "")],
    ["bars", separatedBy("|")],
    ["semicolons and decimal commas", separatedBy(";").replaceAll(".", ",").replaceAll('"', "")],
    ["Excel's separator line", `sep=~\n${separatedBy("~")}`],
    ["padding", separatedBy(" , ").replace(/^(?=.)/gm, " ")],
    [
      "aligned columns",
      csv
        .replace(",,", ",NA,")
        .replace(/,(?! )/g, "   ")
        .replaceAll('"', ""),
    ],
    ["empty columns at both sides", csv.replace(/^.+/gm, ",$&,,")],
    ["a delimiter after each row but the header", csv.replace(/(true|false)/g, "$1,")],
    ["a delimiter after the header alone", csv.replace("sold", "sold,")],
    ["empty rows", `\n${afterHeader("  ").replace("\nBob", "\n,,,\nBob")},,,\n\n`],
    ["split accents and no-break spaces", csv.normalize("NFD").replace("n L", "n\u00a0L")],
    [
      "other spellings",
      csv.replace("true", "TRUE").replace(",,", ",#DIV/0!,").replace("-2.25", "(2.25)"),
    ],
  ])("in silence, despite %s", async (_, input) => {
    expect(await read(input)).toMatchObject({ cells: clean, said: "" });
  });

  test.each([
    ["a title", `Sales, 2024\n\n${csv}`, "Skipped line 1 above the table."],
    ["comments", `# by: a, b, c\n# on: 2024\n${csv}`, "Skipped lines 1 to 2 above"],
    ["notes as wide as it", `From,shop,To,me\n\n${csv}`, "Skipped line 1 above"],
    ["names of groups", `Who,,What,\n${csv}`, "--header-row 1"],
    ["an underline", afterHeader("----,---,-----,----"), "Skipped line 2 as part of the header"],
    ["a code fence", `\`\`\`csv\n${csv}\`\`\`\n`, "Skipped line 7 below"],
    ["a note below", `${csv},,,\nSource: shop,,,\n`, "line 7 below the table."],
    ["totals", `${csv}Total,,1250.25,\n`, "Skipped the totals in line 6"],
    ["pandas' index", csv.replace(/^(?=.)/gm, (_, at) => `${at || ""},`), "only labels the rows"],
    ["R's row names", csv.replace(/\n(?=.)/g, (_, at) => `\n"r${at}",`), "only labels the rows"],
  ])("with a warning of %s", async (_, input, warning) => {
    const { cells, said } = await read(input);
    expect(cells).toEqual(clean);
    expect(said).toContain(warning);
  });
});

describe("the header", () => {
  test("of two rows is refused until one is chosen", async () => {
    const input = afterHeader("who,when,EUR,done");
    await expect(read(input)).rejects.toThrow(/"when" in line 2.*--header-row 1.*--header-row 2/);
    expect((await read(input, { headerRow: 1 })).cells).toEqual(clean);
    expect((await read(input, { firstRow: 3 })).cells).toEqual(clean);
    expect((await read(input, { headerRow: 2 })).cells.EUR).toEqual(clean.price);
  });

  test("of years is refused until it is called names or data", async () => {
    const input = "land,2023,2024\nPeru,1,2\nMali,3,4\n";
    await expect(read(input)).rejects.toThrow("--header-row 1 or --no-header");
    expect((await read(input, { header: true })).cells[2024]).toEqual([2, 4]);
    expect((await read(input, { header: false })).cells.column3).toEqual([2024, 2, 4]);
  });

  test.each([
    ["numbers", "5.1,?,a\n4.9,3,b\n", 2],
    ["numbers, the first of them sparse", "1,,,\n2,3,4,5\n2,3,4,6\n", 3],
    ["numbers below a title", "Run one\n\n1,2\n3,4\n", 2],
    ["categories", "p,x\ne,x\np,b\n", 3],
  ])("is found absent from rows of %s", async (_, input, rowCount) => {
    const { table, said, format } = await read(input);
    expect([table.rowCount, format.headerRow]).toEqual([rowCount, null]);
    expect(said).toContain("column1");
  });

  test("may repeat a name or leave one out", async () => {
    const { cells, said } = await read("x,x,,x_2,X\n1,2,3,4,5\n");
    expect(cells).toEqual({ x: [1], x_3: [2], column3: [3], x_2: [4], X: [5] });
    expect(said).toContain('"x_3", "column3"');
  });
});

describe("the delimiter", () => {
  test.each([
    ["a;b\n1,5;2,5\n", { a: [1.5], b: [2.5] }],
    ["1,5;2,5\n3,5;4\n", { column1: [1.5, 3.5], column2: [2.5, 4] }],
    ["a b\n1,5 2,5\n3,5 4,5\n", { a: [1.5, 3.5], b: [2.5, 4.5] }],
    ["price\n1,5\n2,25\n", { price: [1.5, 2.25] }],
    ["name\nAnn Lee\nBob Ray\n", { name: ["Ann Lee", "Bob Ray"] }],
    ['"a;1",b\n1,2\n', { "a;1": [1], b: [2] }],
    ["tags,y\na|b,1\nc|d,2\n", { tags: ["a|b", "c|d"], y: [1, 2] }],
    ["who;y\nLee, Ann;1\nRay, Bob;2\n", { who: ["Lee, Ann", "Ray, Bob"], y: [1, 2] }],
    ['size,y\n5" disk,1\n8" disk,2\n', { size: ['5" disk', '8" disk'], y: [1, 2] }],
    ["[mm],[kg]\n1,2\n", { "[mm]": [1], "[kg]": [2] }],
    ["PAR1,b\n#N/A,2\n3,4\n", { PAR1: [null, 3], b: [2, 4] }],
  ])("of %j is found", async (input, cells) => expect((await read(input)).cells).toEqual(cells));

  test("may be given", async () => {
    expect((await read("a::b\n1::2\n", { delimiter: "::" })).cells).toEqual({ a: [1], b: [2] });
    expect((await read("a\tb\n1\t2\n", { delimiter: "tab" })).cells).toEqual({ a: [1], b: [2] });
  });
});

test("a last row of sums without a label is kept, with a warning", async () => {
  const input = "a,b\n1,10\n2,20\n4,30\n5,40\n12,100\n";
  expect((await read(input)).said).toContain("--last-row 5");
  expect(await read(input, { lastRow: 5 })).toMatchObject({ said: "", cells: { a: [1, 2, 4, 5] } });
});

test("a category called Total is data", async () => {
  expect((await read("who,y\nMen,1\nTotal,2\nMen,3\nTotal,4\n")).cells.y).toEqual([1, 2, 3, 4]);
});
