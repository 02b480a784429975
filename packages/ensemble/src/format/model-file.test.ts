import { readFileSync } from "node:fs";
import { defineLearner, fromMatrix, fromRows } from "@bagwood/core";
import { friedman1 } from "@bagwood/datasets";
import { decisionTree, treeText } from "@bagwood/tree";
import { decode, encode } from "cborg";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { amounts, column, grades, mixedRows, range } from "../../test/samples.ts";
import {
  bagging,
  extraTrees,
  importances,
  load,
  predictionIntervals,
  randomForest,
  save,
} from "../index.ts";
import { load as loadPlain } from "../predict.ts";
import { seal, unseal } from "./envelope.ts";
import { NumberArrayWriter, readArray } from "./trees/number-array.ts";

const rows = mixedRows(150);
const fresh = mixedRows(200, "fresh");
const facts = ({ trees, root, spread, outOfBag, ...model }) => ({
  ...Object.fromEntries(Object.entries(model).filter(([, value]) => typeof value !== "function")),
  outOfBag: outOfBag && { ...outOfBag, predictions: [], pictures: undefined },
});

describe("a reloaded model", () => {
  test.each([
    ["forest", randomForest({ nEstimators: 9, importance: true, maxDepth: Infinity }), amounts],
    [
      "balanced",
      randomForest({ nEstimators: 9, sampling: "balanced", maxFeatures: undefined }),
      grades,
    ],
    [
      "majority",
      bagging(decisionTree({ maxDepth: 2 }), { voting: "majority", nEstimators: 3 }),
      grades,
    ],
    ["extra trees", extraTrees({ nEstimators: 3, replace: false }), amounts],
    ["pruned tree", decisionTree({ ccpAlpha: 0.005 }), grades],
  ])(
    "is whole, and predicts the same bits with and without the kernel: %s",
    async (_, learner, make) => {
      const model = await learner.fit(make(rows), { seed: "x" });
      const bytes = save(model);
      const predict = (m, rows = fresh) =>
        m[m.task === "regression" ? "predict" : "probabilities"](rows);
      // The first row is walked through the file's own records.
      for (const row of fresh.slice(0, 20)) {
        expect(predict(load(bytes), [row])).toEqual(predict(model, [row]));
      }
      for (const copy of [
        load(bytes),
        loadPlain(Buffer.concat([Buffer.of(0), bytes]).subarray(1)),
      ]) {
        expect(predict(copy)).toEqual(predict(model));
        expect(treeText(copy)).toBe(treeText(model));
        if (model.outOfBag) expect(facts(copy)).toEqual(facts(model));
        expect(save(copy)).toEqual(bytes);
      }
    },
  );

  const names = ["__proto__", "constructor", "toString", "plain"];
  test.each([
    ["timestamps", range(4).map((i) => 1767225600 + i), [..."aabb"]],
    ["the side of missing values", [1, 7, 8, 9, null], [..."abbba"]],
    ["a split on missingness alone", [1, 2, 1e30, null, null], [..."aaabb"]],
    [
      "70 categories",
      range(140).map((i) => `L${i >> 1}`),
      range(140).map((i) => (i >> 1) % 3 === 0),
    ],
    ["names of object members", names, names],
  ])("keeps %s", async (_, x, y) => {
    const records = x.map((value, i) => ({ ["__proto__"]: value, y: y[i] }));
    const model = await decisionTree().fit(fromRows(records, { target: "y" }));
    expect(load(save(model)).predict(records)).toEqual(y);
  });
});

test("a fully grown forest takes under 11 bytes a node", async () => {
  const model = await randomForest({ nEstimators: 20 }).fit(friedman1().draw(2000));
  const nodes = model.trees.reduce((total, tree) => total + tree.weights.length, 0);
  expect(save(model).length / nodes).toBeLessThan(11);
});

test("a model that is not made of trees cannot be saved", async () => {
  const zero = defineLearner({ name: "zero", fit: () => () => 0 });
  const model = await bagging(zero, { nEstimators: 2 }).fit(fromMatrix(column([1, 2]), [3, 4]));
  expect(() => save(model)).toThrow("a tree or an ensemble of trees");
});

describe("a bad file", async () => {
  const bytes = save(
    await randomForest({ nEstimators: 2, maxDepth: 4 }).fit(grades(mixedRows(30))),
  );
  const refused = (pattern) =>
    expect.objectContaining({ code: "invalid-model", message: expect.stringMatching(pattern) });

  test("is called truncated wherever it is cut", () => {
    for (let end = 1; end < bytes.length; end++) {
      expect(() => load(bytes.subarray(0, end))).toThrow(refused(/truncated/));
    }
  });

  test("is called altered whichever byte of its body changes", () => {
    for (let at = 20; at < bytes.length; at++) {
      expect(() => load(bytes.with(at, bytes[at] ^ 16))).toThrow(refused(/altered/));
    }
    expect(() => load(Buffer.concat([bytes, Buffer.of(10)]))).toThrow(refused(/altered/));
  });

  test("of a newer format, or of another kind, is told apart", () => {
    expect(() => load(seal(unseal(bytes).body, 4))).toThrow(refused(/format 4, which is newer/));
    for (const other of [new Uint8Array(), Buffer.from("a,b\n1,2\n")]) {
      expect(() => load(other)).toThrow(refused(/not a Bagwood model/));
    }
    expect(() => load("model.bagwood")).toThrow(refused(/Uint8Array/));
  });

  test("with a right checksum but a wrong number is refused, or is still a sound model", () => {
    const value = fc.oneof(fc.integer({ min: -2, max: 90 }), fc.double());
    let refusals = 0;
    fc.assert(
      fc.property(fc.nat(), value, (position, wrong) => {
        const body = decode(unseal(bytes).body);
        const [block] = body.root.trees;
        const cells = ["codes", "values", "weights"].flatMap((field) =>
          Array.from(readArray(block[field]), (_, index) => ({ field, index })),
        );
        const { field, index } = cells[position % cells.length];
        const writer = new NumberArrayWriter();
        for (const number of Array.from(readArray(block[field])).with(index, wrong))
          writer.push(number);
        block[field] = writer.flush();
        try {
          const probabilities = load(seal(encode(body))).probabilities(fresh);
          return probabilities.flat().every((p) => p >= 0 && p <= 1);
        } catch (error) {
          refusals++;
          return error.code === "invalid-model";
        }
      }),
      { seed: 1, numRuns: 400 },
    );
    expect(refusals).toBeGreaterThan(200);
  });

  test("whose lists do not match its classes is refused", () => {
    const body = decode(unseal(bytes).body);
    body.facts.priors = [1];
    expect(() => load(seal(encode(body)))).toThrow(refused(/do not match/));
  });
});

// These files are never rewritten: each release must open them, and predict what was recorded.
test.each(["amount", "grade"])("the format 1 file for %s opens whole", (name) => {
  const fixture = (extension) =>
    readFileSync(new URL(`../../test/fixtures/format-1-${name}.${extension}`, import.meta.url));
  const { input, ...recorded } = JSON.parse(fixture("json"));
  const model = load(fixture("bagwood"));
  expect({
    facts: facts(model),
    predictions: model.predict(input),
    details: name === "amount" ? predictionIntervals(model, input) : model.probabilities(input),
    importances: importances(model),
  }).toMatchObject(recorded);
});

test("the format 1 file with dates, a unit and a missing marker keeps them", () => {
  const file = new URL("../../test/fixtures/format-1-marked.bagwood", import.meta.url);
  const model = load(readFileSync(file));
  expect(model.features).toEqual([
    { name: "day", type: "numeric", dateFormat: "dmy", missing: ["-200"] },
    { name: "rate", type: "numeric", unit: "%", missing: [-200] },
  ]);
  // In training the target was the rate, or 50 where that was missing.
  const rows = [-200, 3].map((rate) => ({ day: "2024-03-04", rate }));
  expect(model.predict(rows)).toEqual([50, 3]);
});
