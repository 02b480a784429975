import { readFile } from "node:fs/promises";
import { encodeInputs } from "@bagwood/core/internal/data";
import { expect, test } from "vitest";
import { readTable, toDataset } from "./index.ts";

const hour = 3_600_000;

test.each(["pyarrow", "fastparquet"])("%s's time zones give the UTC offsets", async (engine) => {
  const file = new URL(`../test/fixtures/${engine}-time-zones.parquet`, import.meta.url);
  const { table } = await readTable(await readFile(file));
  const instants = [0, 1, 2, 3].map((index) => Date.UTC(2024, 2, 30, 23 + index));
  for (const { values } of table.columns) expect([...values]).toEqual(instants);
  const offsets = table.columns.map(({ utcOffsets }) => utcOffsets && [...utcOffsets]);
  expect(offsets).toEqual([
    [hour, hour, 2 * hour, 2 * hour],
    undefined,
    Array(4).fill(-3.5 * hour),
  ]);
});

test.each([
  ["ISO 8601", (clock) => `2024-01-06T${clock}:00+09:00`],
  ["pandas", (clock) => `2024-01-06 ${clock}:00+09:00`],
  ["PostgreSQL", (clock) => `2024-01-06 ${clock}:00.000-05`],
  ["RFC 2822", (clock) => `"Sat, 6 Jan 2024 ${clock}:00 +0530"`],
])("%s timestamps give the hour as written, after a row is dropped", async (_, format) => {
  const hours = [...Array(24).keys()];
  const lines = hours.map((value) => `${format(`${value}:00`.padStart(5, "0"))},${value}.5`);
  const csv = ["when,y", "2024-01-05T12:00-11:00,", ...lines].join("\n");
  const { dataset } = toDataset(await readTable(csv), { target: "y", calendar: ["when"] });
  expect([...dataset.columns[1]!]).toEqual(hours);
  const { table } = await readTable(csv, { features: dataset.features });
  expect([...encodeInputs(dataset.features, table).columns[1]!]).toEqual([12, ...hours]);
});

test.each([
  ["2005-Q2", "2005-04-01"],
  ["2005q4", "2005-10-01"],
  ["Q3 2005", "2005-07-01"],
  ["3Q2005", "2005-07-01"],
  ["2005年第2四半期", "2005-04-01"],
  ["2005-H2", "2005-07-01"],
  ["2005S2", "2005-07-01"],
  ["2005M11", "2005-11-01"],
  ["2005 NOV", "2005-11-01"],
  ["2005-W07", "2005-02-14"],
  ["2004-W53-7", "2005-01-02"],
  ["2008W01", "2007-12-31"],
])("the period %s starts on %s", async (period, start) => {
  const csv = `period,y\n${period},1.5\n${period.replace(/20(\d\d)/, "19$1")},2.5\n`;
  const { dataset } = toDataset(await readTable(csv), { target: "y", time: "period" });
  expect(dataset.times![0]).toBe(Date.parse(start));
  expect(dataset.features[0]).toMatchObject({ type: "numeric", dateFormat: "iso" });
});

test.each(["7310Q2", "2005Q5", "2005M13", "2005W54"])("%s is not a period", async (code) => {
  const { table } = await readTable(`code,y\n${code},1\n${code},2\n`);
  expect(table.columns[0]).not.toHaveProperty("dateFormat");
});

test("periods can be column names", async () => {
  const { table } = await readTable("region,2005Q1,2005Q2\nEast,1.5,2\nWest,3,4.5\nNorth,5,6\n");
  expect(table.columns.map(({ name }) => name)).toEqual(["region", "2005Q1", "2005Q2"]);
});
