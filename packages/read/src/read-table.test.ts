import { mkdtempSync, openAsBlob, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { inPieces, read } from "../test/helpers.ts";
import { readTable } from "./index.ts";

const text = "町,x\n東京,1.5\n大阪,2\n";
const cells = { 町: ["東京", "大阪"], x: [1.5, 2] };
const bytes = new TextEncoder().encode(text);
const manyRows = (count) => "1,2,3\n".repeat(count);

describe("input", () => {
  test.each([
    ["text", () => text],
    ["bytes", () => bytes],
    ["an ArrayBuffer", () => bytes.slice().buffer],
    ["a File", () => new File([bytes], "towns.csv")],
    ["a web stream", () => new Blob([bytes]).stream()],
    ["a Node stream", () => Readable.from([Buffer.from(bytes)])],
    ["one byte at a time", () => inPieces(text.replaceAll("\n", "\r\n"), 1)],
  ])("%s gives the same table", async (_, input) => {
    const result = await read(input());
    expect(result.cells).toEqual(cells);
    expect(result.description).toBe("2 rows × 2 columns (comma-separated, utf-8, names in line 1)");
  });

  test("a file that was saved again after it was chosen is refused with that cause", async () => {
    const folder = mkdtempSync(join(tmpdir(), "bagwood-read-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, "towns.csv");
    writeFileSync(path, text);
    const chosen = await openAsBlob(path);
    writeFileSync(path, `${text}京都,3\n`);
    await expect(readTable(chosen)).rejects.toThrow("saved again");
  });

  test("the result is plain data", async () => {
    const result = await readTable(text);
    expect(structuredClone(result)).toEqual(result);
  });

  test("other encodings are read when named, and refused until then", async () => {
    const western = Buffer.from("\x80 \xb0C,y\n1,2\n", "latin1");
    const wide = Buffer.from(`\ufeff${text}`, "utf16le");
    await expect(read(western)).rejects.toThrow(/not valid utf-8.*--encoding windows-1252/);
    await expect(read(wide)).rejects.toThrow("--encoding utf-16le");
    await expect(read(Buffer.from("a,b\n1,2\n", "utf16le"))).rejects.toThrow("zero bytes");
    await expect(read(western, { encoding: "klingon" })).rejects.toThrow('no encoding "klingon"');
    expect((await read(western, { encoding: "cp1252" })).cells).toEqual({ "€ °C": [1], y: [2] });
    expect((await read(wide, { encoding: "utf-16le" })).cells).toEqual(cells);
  });

  test("a signal stops the reading and closes the stream", async () => {
    const controller = new AbortController();
    let closed = false;
    async function* endless() {
      try {
        for (let count = 0; ; count++) {
          if (count === 20) controller.abort(new Error("stop"));
          yield Buffer.from(manyRows(1000));
        }
      } finally {
        closed = true;
      }
    }
    await expect(read(endless(), { signal: controller.signal })).rejects.toThrow("stop");
    expect(closed).toBe(true);
  });

  test("messages start with the file's name, and spell options as code by default", async () => {
    await expect(readTable(new File(["a,b\nkg,m\n1,2\n3,4\n"], "f.csv"))).rejects.toThrow(
      /^f\.csv: .*headerRow: 1/,
    );
  });

  test.each([
    [{ headerrow: 2 }, 'Did you mean "headerRow"'],
    [{ headerRow: 1, header: false }, "--header-row 1 contradicts --no-header"],
    [{ headerRow: 9 }, "no names in line 9"],
    [{ sheet: 2 }, "--sheet 2 does not apply"],
    [{ categorical: ["z"] }, 'no column "z"'],
  ])("the options %j are refused", (options, message) =>
    expect(read(text, options)).rejects.toThrow(message),
  );
});

describe("a broken file", () => {
  test.each([
    ["is empty", " \n", "The file is empty"],
    ["has only a header", "a,b\n", 'no data below its header ("a", "b")'],
    ["has a short row", "a,b,c\n1,2,3\n4,5\n6,7,8\n", "2 cells in line 3, but the table has 3"],
    ["has a long row", "a,b\n1,2\n3,4,5\n6,7\n", "3 cells in line 3"],
    ["has a short first row", "a,b,c\n1,2\n", "2 cells in line 2"],
    ["has a late short row", `a,b,c\n${manyRows(30_000)}1,2\n1,2,3\n`, "2 cells in line 30002"],
    ["has a late long row", `a,b,c\n${manyRows(30_000)}1,2,3,\n`, "4 cells in line 30002"],
    ["was cut off", `a,b,c\n${manyRows(5)}1`, "1 cell in line 7"],
    ["has a fault below a cell of two lines", 'a,b\n"x\ny",1\nz,2,3\nz,4\n', "3 cells in line 4"],
    ["has a bare comma in a name", "a,b,c\nx,1,\nLee, Ann,2,\ny,3,\n", "4 cells in line 3"],
    ["has bare decimal commas", "id,x\n1,2,5\n2,3,5\n", "3 cells in line 2"],
    ["has only bare decimal commas", "x,y\n1,5,2,5\n3,5,4,5\n", "2 names in line 1"],
    ["has an open quote", `a,b,c\n1,2,3\n"x,2,3\n${manyRows(30_000)}`, "line 3 is not closed"],
    ["has a stray quote", 'a,b\nx,1\n"y"z,2\n"w",3\n', "line 3 is not closed"],
    ["is a web page", "<!DOCTYPE html>\n<html>", "web page"],
    ["is compressed", new Uint8Array([0x1f, 0x8b, 8, 0]), "gzip"],
    ["is an old workbook", new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]), "Save it as plain .xlsx"],
    ["is no file", 42, "needs a file's bytes"],
  ])("that %s is refused", async (_, input, message) => {
    const error = await read(input).catch((error) => error);
    expect(error.name).toBe("InputError");
    expect(error.message).toContain(message);
  });
});

describe("limits", () => {
  const names = (count) => Array.from({ length: count }, (_, column) => `x${column}`);

  test("20,000 columns are read, and one more is refused", async () => {
    const wide = (count) => `${names(count)}\n${Array(count).fill(1)}\n`;
    expect((await readTable(wide(20_000))).table.columns).toHaveLength(20_000);
    await expect(read(wide(20_001))).rejects.toThrow("20,001 columns, but the limit is 20,000");
    const record = Object.fromEntries(names(20_001).map((name) => [name, 1]));
    await expect(read(JSON.stringify([record]))).rejects.toThrow("20,001 columns");
  });

  test("sparse records are refused past 200 million cells, before they are filled out", async () => {
    const first = JSON.stringify(Object.fromEntries(names(20_000).map((name) => [name, 1])));
    await expect(read(`[${first}${",{}".repeat(10_000)}]`)).rejects.toThrow(
      "200,020,000 cells, but the limit is 200,000,000",
    );
  });

  test("a line without end is refused", async () => {
    await expect(read(`a,b\n1,2\n${"x".repeat(10_200_000)}`)).rejects.toThrow("Line 3 is longer");
  });
});
