import { fromRows, type Language } from "@bagwood/core";
import { friedman1, iris } from "@bagwood/datasets";
import { compare, correlation, sweep } from "@bagwood/decomposition";
import { diagnose } from "@bagwood/diagnosis";
import {
  boosting,
  evaluate,
  importances,
  partialDependence,
  randomForest,
  withThreshold,
} from "@bagwood/ensemble";
import { decisionTree, describeTree, treeText } from "@bagwood/tree";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import type { ResultDocument } from "../document.ts";
import { renderPage } from "../render/page.ts";
import { renderText } from "../render/text.ts";
import { comparisonView } from "./comparison.ts";
import { correlationView } from "./correlation.ts";
import { diagnosisView } from "./diagnosis.ts";
import { modelView } from "./model.ts";
import { sweepView } from "./sweep.ts";

/** What a terminal and a page each say. */
function readings(document: ResultDocument, language: Language = "en"): string[] {
  const page = parseHTML(renderPage(document, { language })).document;
  const words = [...page.querySelectorAll("h1, h2, h3, p, li, th, td, text")];
  return [
    renderText(document, { language, width: 1000 }).join("\n"),
    words.map(({ textContent }) => textContent).join("\n"),
  ];
}

const day = 86_400_000;
const deliveries = fromRows(
  Array.from({ length: 60 }, (_, i) => ({
    distance: (i * 7) % 31,
    load: i % 4,
    arrival: new Date(Date.UTC(2024, 0, 1) + (((i * 7) % 31) + ((i * i) % 7)) * day),
  })),
  { target: "arrival" },
);
const forest = randomForest({ nEstimators: 8, importance: true });
const effort = { replicates: 10 };
const model = await forest.fit(deliveries);
const shares = [{ fraction: 0.5 }, { fraction: 1 }];
const diagnosis = await diagnose(deliveries, { nEstimators: 8 });
const documents = {
  comparison: comparisonView(await compare([decisionTree(), forest], deliveries, effort)),
  sweep: sweepView(
    await sweep(forest, deliveries, { ...effort, vary: "maxFeatures", values: shares }),
  ),
  correlation: correlationView(await correlation(forest, deliveries, effort)),
  diagnosis: diagnosisView(diagnosis),
  model: modelView({
    model,
    scores: evaluate(model, deliveries, { pictures: true }),
    importances: importances(model),
    tree: describeTree(model, { maxDepth: 1 }),
    dependence: [partialDependence(model, deliveries, { feature: "distance" })],
  }),
};

test.each(Object.entries(documents))(
  "a %s names its target, and gives a date's error in days",
  (_, document) => {
    for (const text of readings(document)) {
      expect(text).toContain('"arrival"');
      expect(text).toContain("(days²)");
      expect(text).not.toMatch(/\de\d|\d,000,000/);
    }
  },
);

test.each(Object.entries(documents))("a %s in Japanese has no English sentence", (_, document) => {
  for (const text of readings(document, "ja")) expect(text).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/);
});

test("a tree predicts a date as one", () => {
  expect(treeText(model, { maxDepth: 1 })).toMatch(/→ 2024-01-\d\d/);
  expect(readings(documents.model)[1]).toMatch(/2024-01-\d\d.* \(n = 60\)/);
});

test("figures along two long names get different titles", () => {
  const dependence = ["north", "south"].map((region) => ({
    feature: { name: `${"x".repeat(60)}_${region}_${"z".repeat(60)}`, type: "numeric" } as const,
    values: [0, 1],
    predictions: [[0], [1]],
  }));
  expect(readings(modelView({ model, dependence }))[1]).toMatch(/…x_north.*…x_south/s);
});

test("a sweep writes a share as a percentage", () => {
  for (const text of readings(documents.sweep)) {
    expect(text).toContain("from 50% to 100%");
    expect(text).not.toContain("fraction");
  }
});

test("where no learner clearly wins, none is named", async () => {
  const twins = { one: decisionTree(), other: decisionTree({ maxDepth: 50 }) };
  const tie = await compare(twins, friedman1(), { replicates: 5, trainSize: 20, testSize: 20 });
  for (const text of readings(comparisonView(tie))) {
    expect(text).toContain("no clear winner");
    expect(text).not.toMatch(/The winner|lowest/);
  }
});

test("on a table, a decomposition prescribes nothing that it did not measure", async () => {
  const constant = await compare([decisionTree({ minSamplesLeaf: 1000 })], deliveries, effort);
  for (const text of readings(comparisonView(constant))) {
    expect(text).toMatch(/bias² \+ noise \(\d+%\), measured at this training size only/);
    expect(text).not.toContain("another kind of model");
  }
});

test("one of anything is singular", async () => {
  const one = fromRows([{ x: 1, y: "only" }], { target: "y" });
  const model = await randomForest({ nEstimators: 1 }).fit(one);
  const texts = [
    ...readings(modelView({ model, scores: evaluate(model, one) })),
    ...readings(
      comparisonView(await compare([decisionTree()], friedman1(), { ...effort, trainSize: 1 })),
    ),
  ];
  for (const text of texts) {
    expect(text).toMatch(/\b1 row\b/);
    expect(text).not.toMatch(/(?<![\d.,])1 (rows|classes|trees|features)/);
  }
});

test("a model's page draws its pictures, from left-out rows unless others were scored", async () => {
  const [text, page] = readings(modelView({ model }));
  expect(page).toMatch(/How do the predictions miss.*2024-01-\d\d.*actual − predicted \(days\)/s);
  expect(text).not.toContain("predictions miss");
  expect(readings(documents.diagnosis)[1]).toContain("actual − predicted (days)");
  const scores = evaluate(model, deliveries);
  expect(readings(modelView({ model, scores }))[1]).not.toContain("predictions miss");

  const flowers = modelView({ model: await forest.fit(iris()) });
  expect(readings(flowers)[1]).toMatch(/probability of the likeliest class.*virginica.*recall/s);
});

test("a class that is a number is called a class, and six classes are all listed", async () => {
  const fit = (classCount: number) => {
    const rows = Array.from({ length: 24 }, (_, x) => ({ x, y: x % classCount }));
    const data = fromRows(rows, { target: "y", task: "classification" });
    return randomForest({ nEstimators: 3 }).fit(data);
  };
  for (const text of readings(modelView({ model: withThreshold(await fit(2), 0.3) }))) {
    expect(text).toContain("class 1 when its probability is above 0.3");
  }
  expect(readings(modelView({ model: await fit(6) }))[0]).toContain("(0, 1, 2, 3, 4, 5)");
});

test("the only command that helps is given once", () => {
  const remedies = [{ ...diagnosis.remedies[0]!, helps: true, rowCount: null }];
  const recommended = { ...diagnosis.recommended, actions: [remedies[0]!.action] };
  const view = diagnosisView({ ...diagnosis, remedies, recommended }, () => "bagwood train");
  expect(readings(view)[0]!.match(/bagwood train/g)).toHaveLength(1);
});

test("the remedies name their score", () => {
  for (const text of readings(documents.diagnosis)) {
    expect(text).toContain("Remedies, each taken alone: mean squared error (days²)");
  }
});

test("boosting's rounds and folds account for its trees", async () => {
  const summaryOf = async (options: object) => {
    const model = await boosting({ folds: 3, learningRate: 0.5, ...options }).fit(iris());
    return readings(modelView({ model }))[0]!;
  };
  const [, trees, rounds] = /of (\d+) trees.*rounds (\d+), on each of 3 folds/s.exec(
    await summaryOf({}),
  )!;
  expect(Number(trees)).toBe(3 * Number(rounds));
  expect(await summaryOf({ refit: true })).not.toContain("on each of");
});
