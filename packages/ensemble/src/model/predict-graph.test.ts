import { fromRows } from "@bagwood/core";
import { encodeInputs } from "@bagwood/core/internal/data";
import { decisionTree } from "@bagwood/tree";
import { sumTrees, walkTrees } from "@bagwood/tree/internal";
import { expect, test } from "vitest";
import { createGraphModel } from "../../test/sample-graphs.ts";
import { amounts, mixedRows } from "../../test/samples.ts";
import { wrapInLink } from "./graph.ts";
import { linearTerms } from "./linear-terms.ts";
import { compileNode } from "./predict-graph.ts";

const near = (rows) => rows.map((row) => row.map((value) => expect.closeTo(value, 12)));
const records = [
  { x: 1, c: "a", y: false },
  { x: 3, c: "b", y: true },
  { x: null, c: null, y: true },
];
const data = fromRows(records, { target: "y" });
const linear = linearTerms(
  [
    { feature: 0, coefficients: [0.5], centre: 2, high: 4, missing: [0.25] },
    { feature: 1, coefficients: [-1, 2], missing: [0] },
  ],
  data,
);
const asked = [...records, { x: 100, c: "new" }];
const scores = [-1.5, 2.5, 0.25, 1];
const probabilities = (root) => createGraphModel(data, root).probabilities(asked);
const createLinear = (terms, intercept) => ({ kind: "linear", terms, intercept });
const both = (p) => [1 - p, p];
const logistic = (score) => 1 / (1 + Math.exp(-score));

test("linear terms clamp numbers, look levels up, and know missing and new cells", () => {
  expect(probabilities(wrapInLink(createLinear(linear, [1]), "logistic"))).toEqual(
    near(scores.map((score) => both(logistic(score + 1)))),
  );
  const halved = {
    kind: "weighted-sum",
    children: [{ weight: 1, node: createLinear(linear, [0]) }],
    divisor: 2,
  };
  expect(probabilities(wrapInLink(halved, "clip"))).toEqual([0, 1, 0.125, 0.5].map(both));
  expect(linear[1]).toMatchObject({
    mean: [expect.closeTo(1 / 3)],
    variance: expect.closeTo(14 / 9),
  });
});

test("children are mixed after their own links", () => {
  const children = [
    { weight: 0.25, node: wrapInLink(createLinear(linear, [0]), "logistic") },
    { weight: 0.75, node: wrapInLink(createLinear([], [0, Math.log(4)]), "softmax") },
  ];
  expect(probabilities({ kind: "weighted-sum", children })).toEqual(
    near(scores.map((score) => both(0.25 * logistic(score) + 0.75 * 0.8))),
  );
});

test("the kernel and plain JavaScript give the same bits", async () => {
  const training = amounts(mixedRows(100));
  const [a, b] = await Promise.all(
    [2, 5].map((maxDepth) => decisionTree({ maxDepth }).fit(training)),
  );
  const createChild = (weight, { trees }) => ({
    weight,
    node: { kind: "tree-ensemble", trees, aggregation: "sum" },
  });
  const root = { kind: "weighted-sum", children: [createChild(1, a), createChild(-0.3, b)] };
  const inputs = encodeInputs(training.features, mixedRows(200, "fresh"));
  const expected = a.outputs(inputs).map((value, row) => value - 0.3 * b.outputs(inputs)[row]);
  for (const walk of [sumTrees, walkTrees]) {
    const compileTreeSum =
      ({ trees }, width) =>
      (rows) =>
        walk(trees, rows, width);
    const context = { features: training.features, width: 1, compileTreeSum };
    expect(compileNode(root, context)(inputs)).toEqual(expected);
  }
});
