import { compare } from "@bagwood/decomposition";
import { type Diagnosis, diagnose } from "@bagwood/diagnosis";
import { load, save } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import {
  comparison,
  depthSweep,
  diagnosis,
  hostile,
  hostileTable,
  inspect,
  law,
  seriesTable,
  table,
} from "../test/results.ts";
import {
  comparisonReport,
  correlationReport,
  diagnosisReport,
  modelReport,
  sweepReport,
} from "./index.ts";

const textsOf = (report: string, selector: string) =>
  [...parseHTML(report).document.querySelectorAll(selector)].map(({ textContent }) =>
    textContent!.trim(),
  );
const digitsOf = (text: string) => text.match(/\d[\d,]*(\.\d+)?/g)?.map((n) => n.replace(/,$/, ""));
const undefinedText = /NaN|undefined|Infinity|\bnull\b|\[object/;

test("a diagnosis opens with its verdict, and lists every warning and remedy in order", () => {
  const report = diagnosisReport(diagnosis);
  expect(textsOf(report, "section p")[0]).toBe(diagnosis.verdict.text);
  expect(diagnosis.warnings.length).toBeGreaterThan(0);
  expect(textsOf(report, "ul li")).toHaveLength(diagnosis.warnings.length);
  expect(textsOf(report, ".cards h3").map((title) => title.split("\n")[0])).toEqual(
    diagnosis.remedies.map(({ title }) => title),
  );
  expect(textsOf(report, ".badge.good")).toHaveLength(
    diagnosis.remedies.filter(({ helps }) => helps).length,
  );
});

test("remedies are spelled as the caller asks, and notes from reading are listed", () => {
  const report = diagnosisReport(diagnosis, {
    spellOption: (option, value) => `--${option} ${value}`,
    warnings: [{ code: "dropped", message: `Dropped ${hostile}.` }],
  });
  const { options } = diagnosis.remedies.find(({ action }) => action === "more-trees")!;
  expect(textsOf(report, "code")).toContain(`--nEstimators ${options.nEstimators}`);
  expect(textsOf(report, "li")).toContain(`Dropped ${hostile}.`);
});

test("a warning that is also given as a note is listed once", () => {
  const report = diagnosisReport(diagnosis, { warnings: diagnosis.warnings });
  expect(textsOf(report, "ul li")).toHaveLength(diagnosis.warnings.length);
});

test("the Japanese remedies give the same figures as the English", () => {
  const [en, ja] = (["en", "ja"] as const).map((language) =>
    textsOf(diagnosisReport(diagnosis, { language }), ".cards li").map((text) =>
      digitsOf(text)!.sort(),
    ),
  );
  // Japanese writes "twice" with a digit.
  const twice = diagnosis.remedies.findIndex(({ action }) => action === "more-data");
  expect(ja).toEqual(en!.with(twice, [...en![twice]!, "2"].sort()));
});

const verdictOf = (found: Diagnosis, language: "en" | "ja") =>
  textsOf(diagnosisReport(found, { language }), ".callout p")[0]!;

test.each(["squared", "zero-one", "brier"] as const)(
  "with %s loss, the Japanese verdict on later rows gives every figure that the English does",
  async (loss) => {
    const data = loss === "squared" ? seriesTable : hostileTable;
    const found = await diagnose(data, {
      nEstimators: 10,
      otherLearners: false,
      time: "day",
      loss,
    });
    const english = verdictOf(found, "en");
    expect(english).toContain("in any one period");
    expect(digitsOf(verdictOf(found, "ja"))).toEqual(expect.arrayContaining(digitsOf(english)!));
  },
);

test.each([
  ["leak", table(60, (random, y) => ({ copy: y, x: random(), same: 1, y })), {}],
  ["too-few-rows", table(4, (random) => ({ x: random(), y: random() })), {}],
  ["no-signal", table(40, (random) => ({ x: random(), y: 7 })), {}],
  ["time", seriesTable, { time: "day" }],
])("a diagnosis of a table with %s reads in both languages", async (code, data, options) => {
  const found = await diagnose(data, { nEstimators: 10, otherLearners: false, ...options });
  expect(found.time ? "time" : found.verdict.code).toBe(code);
  expect(diagnosisReport(found)).not.toMatch(undefinedText);
  const japanese = diagnosisReport(found, { language: "ja" });
  expect(japanese).not.toMatch(undefinedText);
  for (const text of textsOf(japanese, "h2, h3, li, .callout p"))
    expect(text).toMatch(/[ぁ-んァ-ン一-龠]/);
});

test("a comparison's table holds each learner's terms, and marks the clear differences", () => {
  const report = comparisonReport(comparison);
  const { error, variance, bias, noise } = comparison.results[0]!;
  expect(textsOf(report, "tbody tr:first-child .number").slice(0, 4)).toEqual(
    [noise!, bias!, variance, error].map(({ value }) => value.toFixed(2)),
  );
  const change = comparison.differences[0]!;
  const clear = [change.error, change.variance, change.bias!].filter(
    ({ low, high }) => low * high > 0,
  );
  expect(clear.length).toBeGreaterThan(0);
  expect(textsOf(report, "strong")).toHaveLength(clear.length);
});

test("a report on a table never shows noise apart from bias", async () => {
  const { results } = await compare([decisionTree()], hostileTable, { replicates: 10 });
  expect(textsOf(comparisonReport(results[0]!), "thead th")).toEqual([
    "model",
    "bias + noise",
    "variance",
    "error",
  ]);
});

test("a model's report has a section for each part that it is given", async () => {
  const inspection = await inspect(hostileTable);
  const full = modelReport({ ...inspection, model: load(save(inspection.model)) });
  expect(textsOf(full, "h2")).toEqual(
    expect.arrayContaining(["Which features matter?", "One of the 10 trees"]),
  );
  // Two pictures of the predictions, and three partial dependences.
  expect(textsOf(full, ".multiples svg")).toHaveLength(5);
  expect(full).not.toMatch(undefinedText);
  const bare = modelReport({ model: await decisionTree().fit(hostileTable) });
  expect(textsOf(bare, "h2")).toContain("Columns");
  expect(textsOf(bare, "svg")).toEqual([]);
});

test("a seed, and a time that is a number, are written in full", async () => {
  const data = table(40, (random, index) => ({ at: 20_240_101 + index, y: random() }));
  const model = await decisionTree().fit(data);
  expect(textsOf(modelReport({ model: { ...model, seed: 20_240_101 } }), "td")).toContain(
    "20240101",
  );
  const found = await diagnose(data, { nEstimators: 10, otherLearners: false, time: "at" });
  expect(textsOf(diagnosisReport(found), ".number")).toContain("20240140");
});

test("the result of another call is refused by name", () => {
  expect(() => diagnosisReport(Promise.resolve(diagnosis))).toThrow(/awaited result of diagnose/);
  expect(() => sweepReport(law)).toThrow(/result of sweep/);
  expect(() => correlationReport(comparison)).toThrow(/result of correlation/);
  expect(() => comparisonReport(depthSweep)).toThrow(/compare or decompose/);
  expect(() => modelReport(law)).toThrow(/a fitted model/);
  expect(() => sweepReport(depthSweep, { sorce: "x" })).toThrow(/Did you mean "source"/);
});
