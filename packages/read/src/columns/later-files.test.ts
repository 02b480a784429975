import { describe, expect, test } from "vitest";
import { cellsOf, read, sheetOf, utc } from "../../test/helpers.ts";
import { readHeldOut, toDataset } from "../index.ts";

const tabbed = (cells) => `x\ty\n${cells.map((cell, i) => `${cell}\t${i}\n`).join("")}`;

/** Reads a later file's column `x` by the record that training on some cells left. */
async function later(trained, file, { training, roles, ...options } = {}) {
  const { features } = toDataset(await read(tabbed(trained), training), roles).dataset;
  const input = Array.isArray(file) ? tabbed(file) : file;
  return (await read(input, { features, ...options })).cells.x;
}

describe("a later file is converted to a column's record", () => {
  test.each([
    [["1.050,5"], ["2.500"], [2500]],
    [["1.050,5"], "x\n2.500\n", [2500]],
    [["1.050,5"], ["2,500"], [2.5]],
    [["1.050,5"], ["2.500", "0.5"], [2.5, 0.5]],
    [["1,050.5"], ["2,500"], [2500]],
    [["1.050,5"], '[{"x":2.125}]', [2.125]],
    [["20kg", "30kg"], ["5 kg"], [5]],
    [["¥500"], ["1.2万円"], [12_000]],
    [["15/01/55", "15/01/84"], ["15/01/60"], [utc("1960-01-15")]],
    [["2024-01-31"], ["25/03/2024"], [utc("2024-03-25")]],
    [["2:05", "1:08:11"], ["3:10"], [190_000]],
    [["18:00"], ["30:00:00"], [108_000_000]],
    [["01730", "02134"], '[{"x":1730}]', ["01730"]],
  ])("after %j, %j is %j", async (trained, file, values) => {
    expect(await later(trained, file)).toEqual(values);
  });

  test.each([
    [
      ["1.1", "1.10"],
      ["1.10", "1.100"],
      ["1.10", "1.100"],
    ],
    [["1.10", "1.20"], '[{"x":1.1}]', ["1.10"]],
    [
      ["09:00", "10:00"],
      ["09:00:00", "09:00"],
      ["09:00", "09:00"],
    ],
    [["25/03/2024", "26/03/2024"], ["2024-03-26"], ["26/03/2024"]],
  ])("after the categories %j, %j is %j", async (trained, file, labels) => {
    expect(await later(trained, file, { roles: { categorical: ["x"] } })).toEqual(labels);
  });

  test.each([
    ["7%", "0.07", { percent: "fraction" }, 7],
    ["7%", "7", { percent: "whole" }, 7],
    ["0.5", "7%", { percent: "fraction" }, 0.07],
    ["50", "7%", { percent: "whole" }, 7],
    ["7%", "7%", { training: { percent: "fraction" } }, 0.07],
    ["7%", "0.07", { training: { percent: "fraction" } }, 0.07],
    ["7%", "7", { training: { percent: "fraction" }, percent: "whole" }, 0.07],
    ["0.5", "7%", { training: { percent: "fraction" } }, 0.07],
  ])("after %s, %s with %j is %d", async (trained, cell, options, value) => {
    expect(await later([trained], [cell], options)).toEqual([value]);
  });

  test("a workbook's percentages are those of text", async () => {
    const file = await sheetOf([["x"], [{ value: 0.07, type: Number, format: "0%" }]]);
    expect(await later(["12%"], file)).toEqual([7]);
  });

  test("columns with different marks keep their own", async () => {
    const { features } = toDataset(await read("a\tb\ty\n1.5\t2,5\t1\n")).dataset;
    expect((await read("a\tb\n1.5\t2,500\n", { features })).cells).toEqual({ a: [1.5], b: [2.5] });
  });

  test("a held-out target is read as it was in training", async () => {
    const heldOut = async (trained, cell) => {
      const { dataset } = toDataset(await read(`x\ty\n1\t${trained}\n`));
      return cellsOf((await readHeldOut(`x\ty\n1\t${cell}\n`, dataset)).table).y;
    };
    expect(await heldOut("1.050,5", "2.500")).toEqual([2500]);
    expect(await heldOut("25/03/2024", "03/04/2024")).toEqual([utc("2024-04-03")]);
    await expect(heldOut("7%", "0.07")).rejects.toThrow("was in percent in training");
  });
});

test.each([
  [["1.050,5"], "x,z\n2.500,a\n", "--decimal"],
  [["1.5"], "x;z\n2.500;a\n", "--decimal"],
  [["7%"], ["0.07"], '"0.07" in line 2, but was in percent in training. Pass --percent'],
  [["0.07"], ["7%"], "had no percent sign in training"],
  [["20 kg"], ["44 lb"], '"44 lb" in line 2, but was in "kg" in training'],
  [["30:00:00"], ["2:05"], "--clock"],
  [["2:05"], ["2:05", "1:08:11"], "--clock"],
  [["18:00"], '[{"x":64800000000}]', "needs times"],
])("after %j, %j is refused with the cause", (trained, file, cause) =>
  expect(later(trained, file)).rejects.toThrow(cause),
);

test("a feature without a notation reads years and clocks by the rules it was trained under", async () => {
  const cellsAs = async (dateFormat, cells) =>
    (await read(tabbed(cells), { features: [{ name: "x", type: "numeric", dateFormat }] })).cells.x;
  expect(await cellsAs("dmy", ["15/01/68", "15/01/69"])).toEqual(
    ["2068-01-15", "1969-01-15"].map(utc),
  );
  expect(await cellsAs("time", ["2:05", "1:08:11"])).toEqual([7_500_000, 4_091_000]);
});

test("copies are the cells as written, of features too", async () => {
  const features = [{ name: "x", type: "numeric" }];
  const input = "country,zip,x\nNA,01730,1.50e3\n, 7 ,\n";
  const { copies, cells } = await read(input, { features, copy: ["Country", "zip", "x"] });
  expect([copies, cells]).toEqual([
    [
      ["NA", ""],
      ["01730", " 7 "],
      ["1.50e3", ""],
    ],
    { x: [1500, null] },
  ]);
});
