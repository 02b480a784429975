import { penguins, penguinsRows } from "@bagwood/datasets";
import { load, randomForest } from "@bagwood/ensemble";
import { expect, test } from "vitest";
import { sandbox } from "../test/sandbox.ts";

test("a saved forest is the library's, and can be inspected, used and exported", async () => {
  const box = sandbox();
  box.write("birds.csv", await box.output("datasets penguins"));
  const expected = await randomForest({ nEstimators: 20 }).fit(penguins(), { seed: 3 });
  const trained = await box.json("train birds.csv --n-estimators 20 --seed 3 --out m");
  expect(trained).toMatchObject({
    task: "classification",
    rowCount: 344,
    features: expected.features.map(({ name, type }) => ({ name, type })),
    outOfBag: { error: expected.outOfBag.error, rowCount: expected.outOfBag.rowCount },
  });
  const predictions = expected.predict(penguinsRows());
  expect(load(box.read("m", null)).predict(penguinsRows())).toEqual(predictions);
  expect((await box.json("predict m birds.csv")).predictions).toEqual(predictions);

  const text = await box.output(
    "inspect m --data birds.csv --feature ISLAND --svg t.svg --html r.html",
  );
  expect(text).toMatch(/when a feature is shuffled\n.*█.*along "island".*Torgersen.*Tree 1 of 20/s);
  expect(box.read("t.svg")).toMatch(/^<svg/);
  await box.output("export m --onnx m.onnx");
  expect(box.read("m.onnx", "latin1")).toContain("TreeEnsembleRegressor");
  expect(box.list()).toEqual(["birds.csv", "m", "m.onnx", "r.html", "t.svg"]);
});

test("predict copies columns, and adds intervals and SHAP values that sum to the prediction", async () => {
  const rows = Array.from(
    { length: 60 },
    (_, i) => `${i % 7},${"abc"[i % 3]},${(i % 7) + (i % 3) * 1.5 + (i % 4)}`,
  );
  const box = sandbox({
    "train.csv": `x,kind,y\n${rows.join("\n")}\n`,
    "new.csv": "kind,id,x\nb,007,2\nz,=1+1,NA\n",
  });
  await box.output("train train.csv --n-estimators 20 --out m");
  const { stdout, stderr } = await box.run("predict m new.csv --keep id,KIND --interval --shap");
  const [header, ...lines] = stdout
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  expect(header.join()).toBe("id,kind,prediction,low,high,base,shap_x,shap_kind");
  expect(lines.map((cells) => cells.slice(0, 2))).toEqual([
    ["007", "b"],
    ["'=1+1", "z"],
  ]);
  for (const cells of lines) {
    const [prediction, low, high, base, x, kind] = cells.slice(2).map(Number);
    expect(low < prediction && prediction < high).toBe(true);
    expect(base + x + kind).toBeCloseTo(prediction, 10);
  }
  expect(stderr).toMatch(/warning: .*"z"/);
});

test("evaluate weights rows, drops those with no target, and counts a new class as a mistake", async () => {
  const box = sandbox({
    "train.csv": "x,y\n1,a\n2,a\n8,b\n9,b\n",
    "test.csv": "w,truth,x\n1,a,1\n2,b,9\n1,c,9\n5,,1\n",
  });
  await box.output("train train.csv --learner tree --out m");
  const scores = await box.json("evaluate m test.csv --target truth --weights w");
  expect(scores).toMatchObject({ error: 0.25, rowCount: 3 });
  expect(scores.warnings.map(({ code }) => code)).toContain("unseen-class");
});

test("train warns of a column that gives the target away, and names the flag", async () => {
  const rows = Array.from(
    { length: 100 },
    (_, i) => `${(i * 37) % 11},${i % 2 ? "yes" : "no"},${i % 2}`,
  );
  const { task, warnings } = await sandbox().json("train - --n-estimators 10", {
    input: `x,copy,y\n${rows.join("\n")}`,
  });
  expect(task).toBe("classification");
  expect(warnings.find(({ code }) => code === "leak").message).toContain("--ignore copy");
});

test("a saved model keeps its missing markers and its units", async () => {
  const rows = Array.from({ length: 40 }, (_, i) => (i % 4 ? `${i},${i % 7}%,${i}` : "-999,1%,90"));
  const box = sandbox({
    "train.csv": `x,rate,y\n${rows.join("\n")}\n`,
    "new.csv": "x,rate\n-999,0.01\nk.A.,0.01\n,0.01\n1,0.01\n",
  });
  await box.output("train train.csv --missing k.A.,-999 --n-estimators 20 --out m");
  const { predictions, warnings } = await box.json("predict m new.csv --percent fraction");
  const [number, text, empty, least] = predictions;
  expect([number, text]).toEqual([empty, empty]);
  expect(least).toBeLessThan(empty);
  expect(warnings).toEqual([]);
  expect((await box.run("predict m new.csv")).stderr).toContain("was in percent in training");
  expect((await box.run("predict m new.csv --interval 90")).stderr).toContain(
    "--interval must be a share such as 0.9 or 90%; got 90.",
  );
});

test("after balanced sampling, SHAP values add up to the printed probability of any class", async () => {
  const rows = Array.from(
    { length: 90 },
    (_, i) => `${i % 9},${i % 4},${(i * 7) % 9 < 2 && i % 4 > 0 ? "ill" : "well"}`,
  );
  const box = sandbox({ "t.csv": `a,b,y\n${rows.join("\n")}\n` });
  await box.output("train t.csv --sampling balanced --n-estimators 10 --max-depth 2 --out m");
  const predictCsv = async (flag) => {
    const csv = await box.output(`predict m t.csv --probabilities ${flag}`);
    const [header, ...lines] = csv.trimEnd().split("\n");
    return { header, lines, rows: lines.map((line) => line.split(",").slice(1).map(Number)) };
  };
  const allClasses = await predictCsv("--shap");
  const prefix = "prediction,probability_ill,probability_well";
  expect(allClasses.header).toBe(
    `${prefix},base_ill,shap_ill_a,shap_ill_b,base_well,shap_well_a,shap_well_b`,
  );
  for (const [ill, well, illBase, illA, illB, wellBase, wellA, wellB] of allClasses.rows) {
    expect(illBase + illA + illB).toBeCloseTo(ill, 12);
    expect(wellBase + wellA + wellB).toBeCloseTo(well, 12);
  }
  const oneClass = await predictCsv("--shap-class ill");
  expect(oneClass.header).toBe(`${prefix},base,shap_a,shap_b,explained_class`);
  expect(oneClass.lines.filter((line) => !line.endsWith(",ill"))).toEqual([]);
  for (const [ill, , base, a, b] of oneClass.rows) expect(base + a + b).toBeCloseTo(ill, 12);
  expect((await box.run("predict m t.csv --shap-class il")).stderr).toContain(
    'Did you mean "ill"?',
  );
});

test.each(["linear", "boosting", "iterated-bagging", "blend:tree+linear"])(
  "a model from %s is saved, inspected, explained and exported like a forest",
  async (learner) => {
    const rows = Array.from(
      { length: 80 },
      (_, i) => `${i % 10},${(i * 7) % 11},${i % 10 > 4 !== (i % 13 === 0)}`,
    );
    const box = sandbox({ "t.csv": `signal,noise,y\n${rows.join("\n")}\n` });
    await box.output(`train t.csv --learner ${learner} --out m`);
    const { importanceMethod, importances, partialDependence, tree } =
      await box.json("inspect m --data t.csv");
    expect([importanceMethod, importances[0].feature, tree]).toEqual([
      "permutation",
      "signal",
      undefined,
    ]);
    const { predictions } = partialDependence[0];
    expect(predictions.at(-1)[1] - predictions[0][1]).toBeGreaterThan(0.5);

    const { probabilities, shap } = await box.json(
      "predict m t.csv --probabilities --shap-class true",
    );
    expect(shap.values.map(([[a], [b]]) => shap.base[0] + a + b)).toEqual(
      probabilities.map(([, p]) => expect.closeTo(p, 10)),
    );
    await box.output("export m --onnx m.onnx");
    expect(box.read("m.onnx", "latin1")).toContain("probabilities");
  },
);

test("a boosted tree is shown as what it adds to a class's score", async () => {
  const box = sandbox();
  await box.output("train iris --learner boosting --n-estimators 3 --out m");
  expect(await box.output("inspect m --tree 2")).toMatch(/→ [a-z]+ [+-]\d.*adds to a score/s);
});
