import { bootstrap } from "@bagwood/bootstrap";
import { diabetes, friedman1, iris } from "@bagwood/datasets";
import { compare, correlation, sweep } from "@bagwood/decomposition";
import { diagnose } from "@bagwood/diagnosis";
import { bagging, randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { sandbox, threadedLearner } from "../test/sandbox.ts";

const small = { replicates: 6, testSize: 50, trainSize: 40 };
const smallFlags = "--replicates 6 --test-size 50 --train-size 40";

test("decompose gives the library's numbers, in the order of --learner, on threads too", async () => {
  const learners = [randomForest({ nEstimators: 5, maxDepth: 3 }), decisionTree({ maxDepth: 3 })];
  const expected = await compare(learners, friedman1({ noise: 2 }), {
    ...small,
    seed: 7,
    method: "fixed-design",
  });
  const box = sandbox();
  const flags =
    "--n-estimators 5 --max-depth 3 --noise 2 --seed 7 --method fixed-design --threads 2";
  const result = await box.json(
    `decompose friedman1 --learner forest,tree ${smallFlags} ${flags} --html r.html`,
  );
  expect(result).toMatchObject(expected);
  expect(box.read("r.html")).toMatch(/^<!doctype html>.*<svg/is);
});

test("decompose draws the terms, the differences and the ideal aggregate, and explains them", async () => {
  const text = await sandbox().output(
    "decompose friedman1 --learner tree,bagging --n-estimators 10 --replicates 20",
  );
  expect(text).toMatch(/ {2}tree +1\.00 .* ░+▒+█+\n/);
  expect(text).toMatch(/ideal aggregate .* ░+▒+\n/);
  expect(text).toMatch(/bagging − tree .* better\n/);
  expect(text.replaceAll("\n", " ")).toMatch(/variance falls by \d+%.* The winner is bagging/);
});

test("decompose reads predictions made elsewhere", async () => {
  const box = sandbox({
    "fits.csv": "y,a,b,c\n2,1,2,3\n4,5,6,7\n",
    "fits.json": JSON.stringify({
      predictions: [[[1, 0]], [[0, 1]]],
      targets: ["no"],
      classes: ["no", "yes"],
    }),
  });
  const [numbers] = (await box.json("decompose fits.csv --predictions --target y --noise 2"))
    .results;
  expect([numbers.noise.value, numbers.variance.value]).toEqual([4, 1]);
  expect(numbers.error.value).toBeCloseTo(4 + 16 / 6);
  expect((await box.json("decompose fits.json --predictions")).results[0].error.value).toBe(0.5);
});

test("a plain module is a learner that runs on threads, takes options and can be bagged", async () => {
  const box = sandbox({ "mine.mjs": threadedLearner });
  const flags = `--option shift=100 --n-estimators 3 --threads 2 ${smallFlags}`;
  const { results } = await box.json(
    `decompose bumps --learner ./mine.mjs,bagged:./mine.mjs ${flags}`,
  );
  expect(results.map(({ learner }) => learner)).toEqual(["mean", "bagged mean"]);
  for (const { bias } of results) expect(Math.sqrt(bias.value)).toBeCloseTo(100, 0);
});

test("sweep reads each value as its flag would", async () => {
  const values = [1, "sqrt", { fraction: 0.5 }];
  const expected = await sweep(randomForest({ nEstimators: 3 }), friedman1(), {
    ...small,
    vary: "maxFeatures",
    values,
  });
  const result = await sandbox().json(
    `sweep friedman1 --vary max-features=1,sqrt,50% --n-estimators 3 ${smallFlags}`,
  );
  expect(result).toMatchObject(expected);
});

test("correlation measures fully grown bagged trees", async () => {
  const expected = await correlation(bagging(decisionTree(), { nEstimators: 4 }), iris(), {
    replicates: 10,
  });
  expect(
    await sandbox().json("correlation iris --target species --n-estimators 4 --replicates 10"),
  ).toMatchObject(expected);
});

test("diagnose gives the library's verdict, and the flag that applies each remedy", async () => {
  const { error, verdict, remedies } = await diagnose(diabetes(), {
    nEstimators: 3,
    otherLearners: false,
  });
  const box = sandbox();
  const result = await box.json("diagnose diabetes --n-estimators 3 --no-other-learners");
  expect(result).toMatchObject({ loss: "squared", error, verdict: { code: verdict.code } });
  expect(result.remedies).toMatchObject(
    remedies.map(({ action, error, helps }) => ({ action, error, helps })),
  );
  expect(await box.output("diagnose diabetes --n-estimators 3 --no-other-learners")).toMatch(
    /more-trees +--n-estimators \d+ .* helps/,
  );
});

test("diagnose warns of each identifier once, in flags, in its report too", async () => {
  const rows = Array.from({ length: 90 }, (_, i) => `r${i},P${i % 30},${i % 7},${(i * i) % 11}`);
  const box = sandbox({ "t.csv": `id,visitor,x,y\n${rows.join("\n")}\n` });
  const { stderr } = await box.run(
    "diagnose t.csv --n-estimators 3 --no-other-learners --html r.html",
  );
  for (const text of [stderr, box.read("r.html")]) {
    expect(text.match(/--keep id|--ignore id|--groups visitor/g)?.sort()).toEqual([
      "--groups visitor",
      "--keep id",
    ]);
  }
});

test("a setting that starts with a capital is quoted as it was typed", async () => {
  const { stderr } = await sandbox().run("sweep friedman1 --learner ridge --vary C=1,2");
  expect(stderr).toContain('has no setting "C"');
});

test("bootstrap reads standard input, and drops missing values", async () => {
  const hours = [3, 5, 7, 18, 43, 85, 91, 98, 100, 130, 230, 487];
  const { value, low, high } = await bootstrap(hours, "mean", { level: 0.9 });
  const input = `hours\nNA\n${hours.join("\n")}\n`;
  const result = await sandbox().json("bootstrap - --column Hours --statistic mean --level 90%", {
    input,
  });
  expect(result).toMatchObject({
    value,
    low,
    high,
    rowCount: 12,
    warnings: [{ code: "missing-values" }],
  });
});

test("the voting demo computes the stump's 30% and the vote's 40%", async () => {
  expect((await sandbox().json("demo voting")).hurts).toEqual({ stump: 0.3, majority: 0.4 });
});
