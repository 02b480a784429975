import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { dist, sandbox } from "../test/sandbox.ts";

const files = {
  "ragged.csv": "a,b,y\n1,2,3\n1,2\n",
  "empty.csv": "",
  "good.csv": "x,y\n1,2\n2,3\n3,5\n",
  "bad.mjs": 'export default { name: "bad", fit: () => () => NaN };',
  "typed.ts": "enum Kind { Mean }",
  "fits.json": '{ "predictions": [[1, 5], [2, 6]], "targets": [2, 4] }',
};

test.each([
  ["train nope.csv", /Cannot read "nope.csv": no such file/],
  ["train ragged.csv", /ragged.csv: .*line 3/],
  ["train empty.csv", /empty.csv: The file is empty/],
  ["train iris --target spcies", /Did you mean "species"/],
  ["train iris --max-dept 3", /Did you mean --max-depth/],
  ["train iris --learner forrest", /Did you mean "forest"/],
  ["train iris --min-samples-leaf 0", /^error: --min-samples-leaf must be .*; got 0/],
  ["train iris --alpha 1", /--alpha does not apply to "forest"/],
  ["train iris --learner neighbors --out m", /--out saves only trees/],
  ["train iris --reddis=redis://:secret@host", /^(?!.*secret).*unknown option/s],
  ["train ragged.csv --out nowhere/m", /^error: Cannot write "nowhere\/m"/],
  ["decompose friedman1 --learner ./bad.mjs", /replicate 1: Learner "bad"/],
  ["decompose friedman1 --learner ./typed.ts", /typed.ts: .*Compile it to JavaScript first/],
  [
    "sweep iris --vary max-depth=1,2 --vary max-features=1,2",
    /--vary takes one value, but was given/,
  ],
  ["correlation iris --n-estimators auto", /--n-estimators must be a whole number/],
  ["train iris --max-depth 2.5 --language ja", /^エラー: --max-depth に 2.5 は指定できません。/m],
  ["train iris --max-dept 2 --language ja", /--max-dept というフラグはありません。--max-depth の/],
  ["decompose iris --learner blend:tree+bagged:./bad.mjs --html bad.mjs", /command's inputs/],
  ["decompose iris --python python3", /--python does not apply, because --learner names no .py/],
  ["decompose iris --learner good.csv", /"good.csv" failed while loading: cannot run it/],
  ["decompose iris --per-point", /--per-point works only with --json. Add that/],
  ["decompose fits.json --predictions --weights w", /--weights does not apply/],
  ["decompose fits.json --predictions --task regression --loss brier", /--task does not apply/],
  ["datasets --rows 5", /--rows does not apply/],
  ["predict good.csv good.csv", /good.csv: This is not a Bagwood model/],
])("%s is refused with status 2", async (words, message) => {
  const { status, stdout, stderr } = await sandbox(files).run(words);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
});

test("an output never replaces an input, under any of its names", async () => {
  const box = sandbox(files);
  symlinkSync("good.csv", join(box.folder, "link"));
  const { status, stderr } = await box.run("train good.csv --out link");
  expect([status, box.read("good.csv")]).toEqual([2, files["good.csv"]]);
  expect(stderr).toContain("one of this command's inputs");
});

test("a model that is named after its learner can be saved again", async () => {
  const box = sandbox({ ...files, tree: "old" });
  await box.output("train good.csv --learner tree --out tree");
  expect(box.read("tree")).not.toBe("old");
});

test("control characters in a file reach neither stream, yet survive in JSON", async () => {
  const [name, label] = ["a\u001b[31m\u009b\u202e", "x\u0007\u009b"];
  const box = sandbox({ "t.csv": `${name},y\n1,${label}\n2,${label}\n8,b\n9,b\n` });
  const trained = await box.run("train t.csv --out m --n-estimators 5 --json");
  expect(JSON.parse(trained.stdout).features[0].name).toBe(name);
  const others = [
    await box.run("inspect m"),
    await box.run("predict m t.csv"),
    await box.run("train t.csv --target nothing-like-it"),
  ];
  for (const { stdout, stderr } of [trained, ...others]) {
    expect(stdout + stderr).toContain("\\u009b");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
});

test("a closed pipe is no error", async () => {
  const child = sandbox().start("datasets friedman1 --rows 20000");
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("Ctrl-C stops a fit that never yields, and leaves the old output as it was", async () => {
  const stuck =
    'import { writeSync } from "node:fs"; export default { name: "stuck", fit() { writeSync(2, "fitting"); for (;;); } };';
  const box = sandbox({ "stuck.mjs": stuck, "r.html": "old" });
  const child = box.start("decompose bumps --learner ./stuck.mjs --html r.html");
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect([box.list(), box.read("r.html")]).toEqual([["r.html", "stuck.mjs"], "old"]);
});

test("the bundle runs on threads with nothing installed, and prints without Redis or charts", async () => {
  const { folder } = sandbox({ "package.json": '{ "type": "module" }' });
  cpSync(dist, folder, { recursive: true });
  const heavy = readdirSync(folder).filter((name) =>
    /ioredis|observablehq|linkedom/.test(readFileSync(join(folder, name), "utf8")),
  );
  expect(heavy.length).toBeGreaterThan(1);
  for (const name of heavy) rmSync(join(folder, name));
  const { rowCount } = await sandbox({}, join(folder, "main.js")).json("train iris --threads 2");
  expect(rowCount).toBe(150);
});
