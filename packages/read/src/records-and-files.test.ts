import { fromRows } from "@bagwood/core";
import { encodeInputs } from "@bagwood/core/internal/data";
import { describe, expect, test } from "vitest";
import { readHeldOut, readTable, toDataset, writeCsv } from "./index.ts";

const rowCount = 24;
const day = (row) => String(row + 1).padStart(2, "0");

/** For each kind of column: a row's text, and the number or category code that it stands for. */
const columns = {
  "ISO dates": (row) => [`2024-03-${day(row)}`, Date.UTC(2024, 2, row + 1)],
  timestamps: (row) => [`2024-03-${day(row)}T09:00+09:00`, Date.UTC(2024, 2, row + 1)],
  "day-first dates": (row) => [`${day(row)}/03/2024`, Date.UTC(2024, 2, row + 1)],
  quarters: (row) => [`${2000 + row}-Q2`, Date.UTC(2000 + row, 3)],
  times: (row) => [`${row}:30`, (60 * row + 30) * 60_000],
  numbers: (row) => [` ${row}.5`, row + 0.5],
  "numbers and tokens": (row) => (row < 3 ? [["", "NA", "-"][row], NaN] : [`${3 * row}`, 3 * row]),
  "decimal commas": (row) => (row === 0 ? ["1.250", 1250] : [`${row},5`, row + 0.5]),
  prices: (row) => [`$1,${200 + row}.50`, 1200.5 + row],
  percentages: (row) => [`${row}%`, row],
  "flagged numbers": (row) => [row < 20 ? `${2 * row}` : `${2 * row} p`, 2 * row],
  booleans: (row) => [["False", "True", "FALSE", "true"][row % 4], row % 2],
  "padded categories": (row) => [["a", " b ", "", "b"][row % 4], [0, 1, NaN, 1][row % 4]],
  codes: (row) => [["007", "010"][row % 2], row % 2],
};

const toCsv = (records) =>
  writeCsv([Object.keys(records[0]), ...records.map(Object.values)], { exact: true });
const createRecords = (createRecord) =>
  Array.from({ length: rowCount }, (_, row) => createRecord(row));
const encode = (features, input) =>
  Array.from(
    encodeInputs(features, input, { onWarning: ({ message }) => expect.unreachable(message) })
      .columns[0],
  );

test.each(Object.entries(columns))(
  "%s mean the same in records and in files",
  async (_, getCell) => {
    const records = createRecords((row) => ({ x: getCell(row)[0], y: row }));
    const expected = createRecords((row) => getCell(row)[1]);
    const csv = toCsv(records);
    const fromFile = toDataset(await readTable(csv)).dataset;
    for (const { features, columns } of [fromRows(records, { target: "y" }), fromFile]) {
      expect(features).toEqual(fromFile.features);
      expect([...columns[0]]).toEqual(expected);
      expect(encode(features, records)).toEqual(expected);
      expect(encode(features, (await readTable(csv, { features })).table)).toEqual(expected);
    }
  },
);

test("records lose the columns that a file does, with the same warnings", async () => {
  const records = createRecords((row) => ({
    size: row % 5,
    comment: `Called about order ${row} again`,
    customer_id: 1000 + 7 * row,
    unused: null,
    y: row / 2,
  }));
  const warnings = [];
  const { features } = fromRows(records, { target: "y", onWarning: (one) => warnings.push(one) });
  expect(features.map(({ name }) => name)).toEqual(["size"]);
  expect(warnings).toEqual(toDataset(await readTable(toCsv(records)), { target: "y" }).warnings);
  expect(fromRows(records, { target: "y", keep: ["comment"] }).features).toHaveLength(2);
});

test("ambiguous text is an error whose option fromRows takes", () => {
  const records = ["03/04/2024", "05/04/2024"].map((x, row) => ({ x, y: row + 2 }));
  expect(() => fromRows(records, { target: "y" })).toThrow('dateOrder: "dmy"');
  const { columns } = fromRows(records, { target: "y", dateOrder: "dmy" });
  expect(columns[0][0]).toBe(Date.UTC(2024, 3, 3));
});

test("declared tokens apply to records, also after rounding to float32", () => {
  const records = [1.5, -999.9, Math.fround(-999.9)].map((x, row) => ({ x, y: row + 2 }));
  const { features, columns } = fromRows(records, { target: "y", missing: [-999.9] });
  expect([...columns[0]]).toEqual([1.5, NaN, NaN]);
  expect(encode(features, [{ x: "-999.90" }, Float32Array.of(-999.9)])).toEqual([NaN, NaN]);
});

describe("a record's cell for a model trained on a file", () => {
  const getFeatures = async (cells, options) =>
    (
      await readTable(`x\tk\n${cells.map((cell) => `${cell}\ta\n`).join("")}`, options)
    ).table.columns.slice(0, 1);

  test.each([
    [["True", "False"], {}, ["True", "FALSE", true, "NA"], [1, 0, 1, NaN]],
    [["true", "false", "maybe"], {}, [true, "False"], [2, 0]],
    [["01730", "02100"], {}, [1730, "2100"], [0, 1]],
    [["1", "2"], { categorical: ["x"] }, ["2", "1.0"], [1, 0]],
    [["12%", "14%"], { percent: "fraction" }, ["12%", 0.12], [0.12, 0.12]],
  ])("of %j matches", async (cells, options, recordCells, expected) => {
    const records = recordCells.map((x) => ({ x }));
    expect(encode(await getFeatures(cells, options), records)).toEqual(expected);
  });

  test.each([
    [["5 kg", "6 kg"], "7 lb"],
    [["0.12", "0.14"], "12%"],
    [["5", "6"], "1,234"],
    [["2024-01-31", "2024-02-01"], "03/04/2024"],
  ])("of %j is rejected if it is %j", async (cells, x) => {
    const features = await getFeatures(cells);
    expect(() => encode(features, [{ x }])).toThrow('"x" needs');
  });
});

test("a target of text is numbers if it is continuous, and otherwise keeps its labels", async () => {
  const getDataset = (getTarget) =>
    fromRows(
      createRecords((row) => ({ x: row % 5, y: getTarget(row) })),
      { target: "y" },
    );
  expect([...getDataset((row) => `${row}.5`).targets.slice(0, 2)]).toEqual([0.5, 1.5]);
  expect(getDataset((row) => `${row % 3}`).classes).toEqual(["0", "1", "2"]);
  const dataset = getDataset((row) => ["False", "True"][row % 2]);
  const { table } = await readHeldOut("x,y\n1,TRUE\n2,false\n", dataset);
  expect(table.columns[1].levels).toEqual(["False", "True"]);
});
