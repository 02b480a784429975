import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { sandbox } from "../test/sandbox.ts";

const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");

test("a model file keeps how its features and its target were written", async () => {
  const german = (value) => value.toLocaleString("de-DE");
  const rows = lines(
    40,
    (i) => `${german(1050.5 + 50 * i)}\t${german(i < 20 ? 1000.5 : 2000 + i)}`,
  );
  const box = sandbox({
    "train.tsv.gz": gzipSync(`size\ty\n${rows}`),
    "new.tsv": "size\ty\n2.500\t2.029\n",
  });
  await box.output("train train.tsv.gz --n-estimators 20 --out m");
  expect((await box.json("predict m new.tsv")).predictions[0]).toBeGreaterThan(2020);
  expect((await box.json("evaluate m new.tsv")).rmse).toBeLessThan(10);
});

test("labels and copied cells come back as they were written", async () => {
  const rows = lines(30, (i) => `${i % 3},${["NA", "-5 to 0", "007"][i % 3]}`);
  const box = sandbox({
    "train.csv": `x,y\n${rows}`,
    "new.csv": "country,zip,x\nNA,01730,0.00\n,7,1\nEU,08,2\n",
  });
  await box.output("train train.csv --not-missing NA --n-estimators 20 --out m");
  const exact = "country,zip,x,prediction\nNA,01730,0.00,NA\n,7,1,-5 to 0\nEU,08,2,007\n";
  const command = "predict m new.csv --keep country,zip,x";
  expect(await box.output(`${command} --exact`)).toBe(exact);
  const { stdout, stderr } = await box.run(command);
  expect(stdout).toBe(exact.replace("-5", "'-5"));
  expect(stderr).toMatch(/Wrote "-5 to 0" as "'-5 to 0".*--exact/s);
  expect((await box.run("train m")).stderr).toContain("a Bagwood model, not a table");
});

test("the bundled parsers agree on one table, and name another kind of file", async () => {
  const fixtures = new URL("../../../packages/read/test/fixtures/", import.meta.url);
  const names = ["openpyxl-shifts-formats.xlsx", "polars-shifts.parquet", "pandas.feather"];
  const box = sandbox(
    Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, fixtures))])),
  );
  await box.output(`train ${names[0]} --not-missing NA --n-estimators 10 --out m`);
  const predict = (name) =>
    box.output(`predict m ${name} --keep day,start,length,zip --probabilities`);
  expect(await predict(names[1])).toBe(await predict(names[0]));
  expect((await box.run(`predict m ${names[2]}`)).stderr).toContain("a Feather (Arrow) file");
});
