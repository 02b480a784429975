import { decode, encode } from "cborg";
import { expect, test } from "vitest";
import { createSampleModels } from "../../test/sample-graphs.ts";
import { mixedRows } from "../../test/samples.ts";
import { boosting, fromMatrix, load, save } from "../index.ts";
import { load as loadPlain } from "../predict.ts";
import { seal, unseal } from "./envelope.ts";

const models = await createSampleModels();
const fresh = [...mixedRows(100, "fresh"), { size: 9, colour: "new", town: null, day: null }];
const outputs = (model, rows) =>
  model[model.task === "regression" ? "predict" : "probabilities"](rows);

test.each(models)(
  "a reloaded graph predicts the same bits, with and without the kernel: %s",
  (_, model) => {
    const bytes = save(model);
    for (const copy of [load(bytes), loadPlain(bytes)]) {
      for (const rows of [fresh.slice(-1), fresh])
        expect(outputs(copy, rows)).toEqual(outputs(model, rows));
      expect(save(copy)).toEqual(bytes);
    }
  },
);

test("a boosted model of one class is saved", async () => {
  const model = await boosting({ nEstimators: 2 }).fit(fromMatrix([[1], [2], [3]], [..."aaa"]));
  expect(load(save(model)).probabilities([[2]])).toEqual([[1]]);
});

test("a model does not depend on the buffer that it was loaded from", () => {
  const [[, model]] = models;
  const bytes = save(model);
  const copy = load(bytes);
  bytes.fill(0);
  expect(outputs(copy, fresh)).toEqual(outputs(model, fresh));
});

const getTrees = (sum) => sum.children[0].node;
const getLinear = (sum) => sum.children[1].node;

test.each([
  ["a tree too many", ({ child }) => getTrees(child).trees[0].treeCount++],
  ["a tree too few", ({ child }) => getTrees(child).trees[0].treeCount--],
  [
    "a mean of no trees",
    ({ child }) => Object.assign(getTrees(child), { trees: [], aggregation: "mean" }),
  ],
  [
    "a byte string of half an element",
    ({ child }) => Object.assign(getTrees(child).trees[0].values, { bytes: new Uint8Array(3) }),
  ],
  ["an unknown kind of node", ({ child }) => Object.assign(child, { kind: "constructor" })],
  ["a link for two classes", (link) => Object.assign(link, { link: "logistic" })],
  ["a link within a link", (link) => Object.assign(link, { child: { ...link } })],
  ["a short intercept", ({ child }) => child.intercept.pop()],
  ["a level without coefficients", ({ child }) => getLinear(child).terms[2].coefficients.pop()],
  ["an unknown feature", ({ child }) => Object.assign(getLinear(child).terms[0], { feature: 4 })],
  ["a divisor of 0", ({ child }) => Object.assign(child, { divisor: 0 })],
])("a graph with %s is rejected", (_, corrupt) => {
  const body = decode(unseal(save(Object.fromEntries(models).three)).body);
  expect(() => load(seal(encode(body)))).not.toThrow();
  corrupt(body.root.child.children[0].node);
  expect(() => load(seal(encode(body)))).toThrow(
    expect.objectContaining({ code: "invalid-model" }),
  );
});
