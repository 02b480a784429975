import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { sandbox } from "../test/sandbox.ts";

const quick = "--no-other-learners --threads 1";
const sales = (header = "date,shop,sales") =>
  `${header}\n${Array.from({ length: 140 }, (_, i) => {
    const date = new Date(Date.UTC(2024, 0, 1 + i)).toJSON().slice(0, 10);
    return `${date},${(i * 37) % 11},${100 + (i % 7 >= 5 ? 50 : 0) + ((i * i) % 13)}`;
  }).join("\n")}\n`;

test("each remedy's command trains a model with the error that was promised", async () => {
  const box = sandbox();
  const { remedies } = await box.json("diagnose friedman1 --train-size 120 --max-depth 3 --seed 2");
  for (const name of ["boosting", "drop-columns", "deeper-trees"]) {
    const { command, error } = remedies.find(({ action }) => action === name);
    const { outOfBag } = await box.json(command.replace("bagwood ", ""));
    expect(outOfBag.error / error.value).toBeCloseTo(1, name === "boosting" ? 10 : 0.5);
  }
  expect(remedies.find(({ action }) => action === "more-data").command).toBeNull();
});

test("--out saves a model that derives its calendar parts", async () => {
  const box = sandbox({ "s.csv": sales(), "new.csv": "date,shop\n2030-01-04,1\n2030-01-05,1\n" });
  const { recommended } = await box.json(`diagnose s.csv --out m ${quick}`);
  expect(recommended.command).toContain("--calendar date");
  const [friday, saturday] = (await box.output("predict m new.csv")).trim().split("\n").slice(1);
  expect(saturday - friday).toBeGreaterThan(30);
});

test("--ignore beside --time orders the rows by a column that is no feature", async () => {
  const box = sandbox({ "s.csv": sales() });
  const { data, time } = await box.json(`diagnose s.csv --time date --ignore date ${quick}`);
  expect(data.features.map(({ name }) => name)).toEqual(["shop"]);
  expect(time).toMatchObject({ column: "date", isDate: true });
});

test.skipIf(process.platform === "win32")("a column's name in a command stays text", async () => {
  const name = "$(echo it's) `a`";
  const box = sandbox({ "s.csv": sales(`${name},shop,sales`) });
  const { recommended } = await box.json(`diagnose s.csv ${quick}`);
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${recommended.command}`]);
  expect(String(words).split("\n")).toContain(name);
});

test("your own learner is told its fits beforehand, and every --vary is tried", async () => {
  const box = sandbox({
    "s.csv": sales(),
    "flat.mjs": `export default {
      name: "flat", options: { level: 0, tilt: 0 },
      fit: (x, y, { options }) => (row) => options.level + options.tilt * row[1],
    };`,
  });
  const line = `diagnose s.csv --learner ./flat.mjs --vary level=60,120 --vary tilt=1 ${quick}`;
  const { stdout, stderr } = await box.run(`${line} --json`);
  expect(stderr).toMatch(/Fitting "flat" at most \d+ times/);
  const { trials, remedies } = JSON.parse(stdout);
  expect(trials.map(({ options }) => options)).toEqual([
    { level: 60 },
    { level: 120 },
    { tilt: 1 },
  ]);
  expect(remedies[0]).toMatchObject({ options: { level: 120 }, command: null });
  expect(remedies.find(({ action }) => action === "forest").command).toContain(
    "--learner forest --max-features 2",
  );
  // Without a tuned level the forest is recommended, so there is a model to save.
  await box.output(`diagnose s.csv --learner ./flat.mjs ${quick} --out m`);
  expect(box.list()).toContain("m");
});

test("--out fails after the diagnosis is printed, if the user's own learner is recommended", async () => {
  const rows = Array.from(
    { length: 60 },
    (_, i) => `${(i * 37) % 61},${(((i * 37) % 61) % 4) * 5}`,
  );
  const box = sandbox({
    "t.csv": ["x,y", ...rows].join("\n"),
    "exact.mjs": 'export default { name: "exact", fit: () => ([x]) => (x % 4) * 5 };',
  });
  const { status, stdout, stderr } = await box.run(
    `diagnose t.csv --learner ./exact.mjs --out m ${quick}`,
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('--out cannot save "exact"')]);
  expect(stdout).toContain("Verdict");
  expect(box.list()).not.toContain("m");
});

test.each([
  ["forest", "a tree's"],
  ["linear", "the model's"],
])("the importances of %s are said to be of %s error", async (learner, whose) => {
  const line = `diagnose diabetes --learner ${learner} ${quick}`;
  expect(await sandbox().output(line)).toContain(
    `Importance: the rise in ${whose} mean squared error`,
  );
});

test("--predicted reads a model's predictions from the table, and refuses a learner's flags", async () => {
  const rows = Array.from(
    { length: 90 },
    (_, i) => `${i % 9},${(i * 7) % 10},${(i % 9) + ((i * 7) % 10)},${(i % 9) + 4.5}`,
  );
  const box = sandbox({ "p.csv": `a,b,y,Guess\n${rows.join("\n")}\n` });
  const line = `diagnose p.csv --target y --predicted guess ${quick}`;
  expect(await box.output(line)).toMatch(/correct-residuals .* helps/);
  expect((await box.run(`${line} --max-depth 2`)).stderr).toContain("--max-depth does not apply");
});
