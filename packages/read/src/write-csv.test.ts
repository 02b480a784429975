import { expect, test } from "vitest";
import { read } from "../test/helpers.ts";
import { writeCsv } from "./index.ts";

test.each([
  ["=1+1", "'=1+1"],
  ["+A1", "'+A1"],
  ["-2+3", "'-2+3"],
  ["@SUM(A1)", "'@SUM(A1)"],
  [" =A1", "' =A1"],
  ["=A1,B1", `"'=A1,B1"`],
  ["a;=A1", '"a;=A1"'],
  ["\u001b[31mred\r\u009b", "\\u001b[31mred\\u000d\\u009b"],
  ["-", "-"],
  ["-1.5", "-1.5"],
  [-1e-7, "-1e-7"],
  [null, '""'],
])("%j is written as %s", (cell, written) => expect(writeCsv([[cell]])).toBe(`${written}\n`));

test("what is written is read back", async () => {
  const text = writeCsv([
    ["label", "p", "ok"],
    ['say "hi",\nthen go', 0.1 + 0.2, true],
    [null, NaN, false],
  ]);
  expect((await read(text)).cells).toEqual({
    label: ['say "hi",\nthen go', null],
    p: [0.1 + 0.2, null],
    ok: [true, false],
  });
});

test("an escaped cell is reported once, and exact output changes nothing", () => {
  const rows = [["-5 to 0"], ["=1\r"], ["-1,5"]];
  const heard = [];
  const onWarning = ({ message }) => heard.push(message);
  expect(writeCsv(rows, { exact: true, onWarning })).toBe('-5 to 0\n"=1\r"\n"-1,5"\n');
  expect(heard).toEqual([]);
  expect(writeCsv(rows, { onWarning })).toBe(`'-5 to 0\n'=1\\u000d\n"-1,5"\n`);
  expect(heard).toEqual([expect.stringMatching(/"-5 to 0" as "'-5 to 0".*exact: true/)]);
});
