import { createReadStream, existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { asFlag, toDataset } from "../../src/index.ts";
import { read } from "../helpers.ts";

const folder = new URL("../../../../../shared/data/raw/", import.meta.url);
const present = existsSync(folder);
const manifest = present ? JSON.parse(readFileSync(new URL("manifest.json", folder), "utf8")) : [];

/** What the bytes cannot settle. */
const needed = {
  "AirQuality_decimal_comma.csv": { missing: ["-200"] },
  "AirQuality_trailing_commas.csv": { missing: ["-200"] },
  "jma_tokyo_shiftjis.csv": { encoding: "shift_jis", headerRow: 4 },
  "SeoulBikeData.csv": { encoding: "windows-1252" },
  "SSDSE.csv": { headerRow: 1 },
};
const open = (file, options = needed[file]) =>
  read(createReadStream(new URL(file, folder)), options);

describe.skipIf(!present)("files as people saved them", () => {
  test.each(manifest)("$file is read as its manifest says", async (truth) => {
    const result = await open(truth.file);
    const { table, problems } = result;
    expect([table.rowCount, problems]).toEqual([truth.rows, []]);

    const kept = truth.columns.filter(({ name }) => name !== "");
    expect(table.columns).toHaveLength(kept.length);
    // The manifest counts the spellings of a code, and 00000 is not 000000.
    const categorical = table.columns
      .filter((_, position) => kept[position].type === "categorical")
      .map(({ name }) => name);
    const coded = await open(truth.file, { ...needed[truth.file], categorical });
    kept.forEach(({ name, type, missing, distinct }, position) => {
      const column = (type === "categorical" ? coded.table : table).columns[position];
      if (truth.header_line !== null)
        expect(column.name.replace(/_\d+$/, "")).toBe(name.replace(/_\d+$/, ""));
      const values = column.values.filter((value) => !Number.isNaN(value));
      expect([name, truth.rows - values.length, new Set(values).size]).toEqual([
        name,
        missing,
        distinct,
      ]);
      if (["real", "integer"].includes(type)) {
        expect([name, column.type, column.dateFormat]).toEqual([name, "numeric", undefined]);
      }
      if (["date", "time"].includes(type)) expect(column.dateFormat, name).toBeDefined();
    });

    const target = truth.header_line === null ? `column${truth.target_index + 1}` : truth.target;
    expect(toDataset(result, { target }).dataset).toMatchObject({
      task: truth.task,
      rowCount: truth.rows_with_target,
    });
  });

  test.each(
    Object.entries(needed).flatMap(([file, options]) =>
      Object.keys(options).map((key) => [file, key]),
    ),
  )("%s without %s names that option", async (file, option) => {
    const said = await open(file, { ...needed[file], [option]: undefined }).then(
      (result) =>
        toDataset(result, { spellOption: asFlag })
          .warnings.map(({ message }) => message)
          .join(),
      ({ message }) => message,
    );
    expect(said).toContain(asFlag(option, needed[file][option]));
  });

  test("the two AirQuality files give equal numbers, dates and times", async () => {
    const [commas, points] = await Promise.all([
      open("AirQuality_decimal_comma.csv"),
      open("AirQuality_trailing_commas.csv"),
    ]);
    expect(commas.cells).toEqual(points.cells);
  });
});
