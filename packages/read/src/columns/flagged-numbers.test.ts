import { expect, test } from "vitest";
import { readColumn } from "../../test/helpers.ts";

test.each([
  [
    ["97", "102 p", "98.5 ep", ":", ": c", "99 b"],
    [97, 102, 98.5, null, null, 99],
  ],
  [
    ["101 p", "102 p", "103 p", "97"],
    [101, 102, 103, 97],
  ],
  [
    ["101 p", "102 e", "103 p"],
    [101, 102, 103],
  ],
  [
    ["97", "102 (e)", "103(P)", "104 [note 2]", "[x]", "(D)"],
    [97, 102, 103, 104, null, null],
  ],
  [
    ["97,5", "1.102,5 r", "103*", "p 104", "105E"],
    [97.5, 1102.5, 103, 104, 105],
  ],
  [
    ["1.5%", "2.5% p", "3.5% (e)"],
    [1.5, 2.5, 3.5],
  ],
])("the status flags in %j are removed with a warning", async (cells, expected) => {
  const result = await readColumn(cells);
  expect(result.cells.x).toEqual(expected);
  expect(result.warnings.map(({ code }) => code)).toContain("status-flags");
});

test("flags may first appear in a file for prediction", async () => {
  const features = [(await readColumn(["97", "98"])).table.columns[1]];
  const result = await readColumn(["102 p", ":"], { features });
  expect(result.cells.x).toEqual([102, null]);
  expect(result.said).toContain('status flags ("p")');
});

test.each([
  [["5 s", "6 s", "7 s"]],
  [["5 d", "6 s", "7 d"]],
  [["5 d", "6 h", "7"]],
  [["12A", "12E", "14C", "3E", "4F"]],
  [["3*", "4*", "5*", "3*", "4*", "5*"]],
  [["Room 1 (a)", "Room 2 (b)", "7"]],
])("the suffixes in %j are not status flags", async (cells) => {
  expect((await readColumn(cells)).said).not.toContain("status flags");
});

test.each([
  [["101 kg", "102 kg", "97", "103 kg"], '"97" in line 4, which has no unit'],
  [["97", "98", "101 q", "102 q", "99"], 'which has the unit or flag "q"'],
  [["97", "98", "101 (1)", "102 (1)", "99"], 'which has the unit or flag "(1)"'],
])("the error for %j names the suffix, and no missing-value token", async (cells, expected) => {
  const [{ message }] = (await readColumn(cells)).problems;
  expect(message).toContain(expected);
  expect(message).not.toContain("--missing");
});

test.each(["#SPILL!", "#CALC!", "#FIELD!", "#GETTING_DATA", "#ERROR!", "#WERT!", "Err:502"])(
  "the spreadsheet error %s is missing",
  async (error) => {
    expect((await readColumn(["1", error, "3"])).cells.x).toEqual([1, null, 3]);
    expect((await readColumn(["a", error, "b"])).cells.x).toEqual(["a", null, "b"]);
  },
);
