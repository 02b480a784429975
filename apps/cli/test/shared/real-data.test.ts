import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { sandbox } from "../sandbox.ts";

const path = (name) =>
  fileURLToPath(new URL(`../../../../../shared/data/${name}`, import.meta.url));
const manifest = (folder) => JSON.parse(readFileSync(path(`${folder}/manifest.json`), "utf8"));

test("on California housing, both ensembles beat a tree by removing variance", async () => {
  const words = [
    "decompose",
    path("clean/california_housing.csv"),
    "--n-estimators=10",
    "--replicates=10",
  ];
  const { results, differences } = await sandbox().json(words);
  expect(results.map(({ learner }) => learner)).toEqual(["tree", "bagging", "forest"]);
  for (const { error, variance, biasPlusNoise, bias, noise } of results) {
    expect((variance.value + biasPlusNoise.value) / error.value).toBeCloseTo(1, 10);
    expect([bias, noise]).toEqual([null, null]);
  }
  for (const { error, variance } of differences.filter(({ baseline }) => baseline === "tree")) {
    expect(Math.max(error.high, variance.high)).toBeLessThan(0);
  }
});

test("on the census table, train prints an out-of-bag error near ranger's", async () => {
  const text = await sandbox().output(["train", path("clean/adult.csv")]);
  const { ranger_oob } = manifest("clean").find(({ file }) => file === "adult.csv");
  const printed = Number(/Out-of-bag scores.*\n +error rate +([\d.]+)%/.exec(text)[1]) / 100;
  expect(Math.abs(printed / ranger_oob.error - 1)).toBeLessThan(0.1);
});

test("on the Titanic, a model is trained, inspected, used on reordered columns and scored", async () => {
  const [header, ...rows] = readFileSync(path("clean/titanic.csv"), "utf8")
    .trimEnd()
    .split(/\r?\n/);
  const heldOut = [header, ...rows.slice(700)].map((line) => line.split(","));
  const target = heldOut[0].indexOf("Survived");
  const box = sandbox({
    "train.csv": [header, ...rows.slice(0, 700)].join("\n"),
    "test.csv": heldOut.join("\n"),
    "new.csv": heldOut.map((cells) => cells.toSpliced(target, 1).reverse()).join("\n"),
  });
  await box.output("train train.csv --target survived --out titanic.bagwood");
  expect((await box.json("inspect titanic.bagwood")).importances[0].feature).toBe("Sex");
  const lines = (await box.output("predict titanic.bagwood new.csv"))
    .trimEnd()
    .split("\n")
    .slice(1);
  expect(lines).toHaveLength(191);
  const mistakes = lines.filter((line, row) => line !== heldOut[row + 1][target]).length;
  expect((await box.json("evaluate titanic.bagwood test.csv")).error).toBeCloseTo(
    mistakes / 191,
    10,
  );
  expect(mistakes / 191).toBeLessThan(0.25);
});

/** Only what the bytes cannot settle. */
const needed = {
  "AirQuality_decimal_comma.csv": ["--missing", "-200"],
  "AirQuality_trailing_commas.csv": ["--missing", "-200"],
  "jma_tokyo_shiftjis.csv": ["--encoding", "shift_jis", "--header-row", "4"],
  "SeoulBikeData.csv": ["--encoding", "windows-1252"],
  "SSDSE.csv": ["--header-row", "1"],
};

test.each(manifest("raw"))("$file trains, with the manifest's rows", async (entry) => {
  const target = entry.header_line === null ? `column${entry.target_index + 1}` : entry.target;
  const words = ["train", path(`raw/${entry.file}`), "--target", target, "--n-estimators=5"];
  const { rowCount, task, outOfBag } = await sandbox().json([
    ...words,
    ...(needed[entry.file] ?? []),
  ]);
  expect({ rowCount, task }).toEqual({ rowCount: entry.rows_with_target, task: entry.task });
  expect(outOfBag.error).toBeGreaterThanOrEqual(0);
});

test.each([
  "",
  "bagging",
  "decomposition",
  "ideal-aggregate",
  "correlation",
  "out-of-bag",
  "more-data",
  "breiman",
  "boosting",
])("demo %s draws its measurements", async (topic) => {
  const text = await sandbox().output(`demo ${topic}`.trim());
  expect(text).toMatch(/\d\.\d+ +(± +\d|█)/);
  expect(text).not.toMatch(/NaN|undefined|Infinity/);
});
