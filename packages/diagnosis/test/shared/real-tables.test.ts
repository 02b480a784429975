import { readFileSync } from "node:fs";
import { selectRows } from "@bagwood/core";
import { penguins } from "@bagwood/datasets";
import { evaluate, randomForest } from "@bagwood/ensemble";
import { threads } from "@bagwood/parallel";
import { readTable, toDataset } from "@bagwood/read";
import { expect, test } from "vitest";
import { checkData, diagnose } from "../../src/index.ts";
import { forecastMoreData } from "../../src/internal.ts";
import { diagnoseAlone, remedyOf } from "../diagnoses.ts";
import { range, shuffle } from "../tables.ts";

const folder = new URL("../../../../../shared/data/", import.meta.url);
const load = async (path: string, options = {}, encoding?: string) =>
  toDataset(await readTable(readFileSync(new URL(path, folder)), { encoding }), options).dataset;

test("threads give the same bits", async () => {
  const executor = threads({ count: 2 });
  expect(await diagnose(penguins(), { executor })).toEqual(await diagnose(penguins()));
});

test("the forecast from half a table holds the error on the whole nine times in ten", async () => {
  let held = 0;
  for (const name of ["abalone", "wine_quality_red"]) {
    const data = await load(`clean/${name}.csv`);
    const whole = (await randomForest({ nEstimators: 200 }).fit(data)).outOfBag.error;
    let rows = range(0, data.rowCount);
    for (const seed of range(0, 5)) {
      rows = shuffle(rows);
      const half = selectRows(data, rows.slice(0, data.rowCount / 2));
      const { low, high } = (await forecastMoreData(half, { seed })).at(-1)!.error;
      held += Number(low <= whole && whole <= high);
    }
  }
  expect(held).toBeGreaterThanOrEqual(9);
});

test("50 trees forecast the out-of-bag error of 1,000", async () => {
  const data = await load("clean/wine_quality_red.csv");
  const { error } = remedyOf(await diagnoseAlone(data, { nEstimators: 50 }), "more-trees");
  const { outOfBag } = await randomForest({ nEstimators: 1000 }).fit(data);
  expect(Math.abs(error.value / outOfBag.error - 1)).toBeLessThan(0.02);
});

test("a class of 2% is found to have signal, though the error rate hides it", async () => {
  const adult = await load("clean/adult.csv");
  const rows = shuffle(range(0, adult.rowCount));
  const take = (code, count) => rows.filter((row) => adult.targets[row] === code).slice(0, count);
  const data = selectRows(adult, shuffle([...take(0, 9800), ...take(1, 200)]));
  const result = await diagnoseAlone(data);
  expect(["improvable", "at-limit"]).toContain(result.verdict.code);
  expect(result.warnings.map(({ code }) => code)).toEqual(["rare-classes"]);

  // Out of bag, so rare a class gives an AUC well below that on new rows, and by how much depends on
  // the trees. So the figure is checked on exact CART, and the default forest on rows it never saw.
  const exact = await diagnose(data, { categorySplits: "exact", otherLearners: false, maxFits: 2 });
  expect(exact.auc).toBeGreaterThan(0.8);
  const used = new Set([...take(0, 9800), ...take(1, 200)]);
  const unseen = selectRows(
    adult,
    rows.filter((row) => !used.has(row)),
  );
  expect(evaluate(await randomForest().fit(data), unseen).auc).toBeGreaterThan(0.8);
});

test("bike rentals are warned about, and with time the next month is in the range given", async () => {
  const data = await load(
    "raw/SeoulBikeData.csv",
    {
      target: "Rented Bike Count",
      ignore: ["Row"],
    },
    "windows-1252",
  );
  const cut = data.rowCount - 720;
  const [past, future] = [
    selectRows(data, range(0, cut)),
    selectRows(data, range(cut, data.rowCount)),
  ];
  const model = await randomForest().fit(past);
  expect(checkData(past, { model })).toContainEqual(
    expect.objectContaining({ code: "time", column: "Date" }),
  );
  const { time, verdict } = await diagnoseAlone(past, { time: "Date" });
  const later = evaluate(model, future).error;
  expect(later).toBeGreaterThan(time!.shuffledError.high);
  expect(later).toBeGreaterThan(time!.nextPeriod.low);
  expect(later).toBeLessThan(time!.nextPeriod.high);
  expect(verdict.code).not.toBe("no-signal");
});

test("no clean table has a leak", async () => {
  const manifest = JSON.parse(readFileSync(new URL("clean/manifest.json", folder), "utf8"));
  for (const { file, target, task } of manifest) {
    const warnings = checkData(await load(`clean/${file}`, { target, task }));
    expect(warnings.filter(({ code }) => code === "leak" || code === "identifier")).toEqual([]);
  }
});
