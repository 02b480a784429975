import { createModel } from "@bagwood/core/internal/learners";
import { decisionTree } from "@bagwood/tree";
import { packTree, unpackTree } from "@bagwood/tree/internal/plain";
import { listTrees, wrapInLink, wrapInPriors } from "../src/model/graph.ts";
import { createGraphPredictor } from "../src/model/graph-predictor.ts";
import { linearTerms } from "../src/model/linear-terms.ts";
import { amounts, grades, mixedRows, range } from "./samples.ts";

const rows = mixedRows(120);
const wave = (count, phase) => range(count).map((i) => Math.sin(phase + 2.3 * i));

/** Trees with the same splits as a real one, and leaves of `width` arbitrary scores. */
async function scoreTrees(width) {
  const [tree] = (await decisionTree({ maxDepth: 4 }).fit(amounts(rows))).trees;
  return range(3).map((phase) => {
    const scored = ({ weight, mean }) =>
      width === 1
        ? { mean: Math.sin(phase + mean), shares: [] }
        : { mean: 0, shares: wave(width, phase + weight).map((share, code) => ({ code, share })) };
    return packTree(
      unpackTree(tree).map((node) => (node.type === "leaf" ? { ...node, ...scored(node) } : node)),
    );
  });
}

function effects(data, width) {
  const day = { centre: Date.UTC(2024, 1, 1), coefficients: wave(width, 4).map((c) => c / 3e9) };
  const all = [
    { feature: 0, centre: 0.5, low: 0.1, high: 0.8, coefficients: wave(width, 1) },
    { feature: 0, low: 0.6, coefficients: wave(width, 2) },
    ...[1, 2].map((feature) => ({
      feature,
      coefficients: wave(width * data.features[feature].levels.length, feature),
    })),
    { feature: 3, ...day },
  ];
  return linearTerms(
    all.map((effect, i) => ({ ...effect, missing: wave(width, -i) })),
    data,
  );
}

async function createMixedNode(data, width, link) {
  const trees = { kind: "tree-ensemble", trees: await scoreTrees(width), aggregation: "sum" };
  const linear = { kind: "linear", terms: effects(data, width), intercept: wave(width, 0.3) };
  const children = [trees, linear].map((node) => ({ weight: 1, node }));
  return wrapInLink(
    { kind: "weighted-sum", children, divisor: 2, intercept: wave(width, 0.5) },
    link,
  );
}

/** Creates a model that predicts by a given graph. */
export function createGraphModel(data, root) {
  return {
    ...createModel(data, createGraphPredictor(data, root)),
    root,
    trees: listTrees(root),
    spec: { kind: "constructed", options: {} },
    seed: 0,
  };
}

/** Creates models that between them hold every kind of node, behind every link. */
export async function createSampleModels() {
  const [numbers, three] = [amounts(rows), grades(rows)];
  const two = {
    ...three,
    classes: [false, true],
    targets: three.targets.map((code) => +(code > 0)),
  };
  const createVotingNode = async (data) => {
    const { trees } = await decisionTree({ maxDepth: 3 }).fit(data);
    return { kind: "tree-ensemble", trees, aggregation: "vote" };
  };
  const createMean = (...nodes) => ({
    kind: "weighted-sum",
    children: nodes.map((node) => ({ weight: 1 / nodes.length, node })),
  });
  const constant = { kind: "linear", terms: [], intercept: [7] };
  const stages = wrapInLink(createMean(await createMixedNode(two, 1)), "clip");
  const multiclass = createMean(
    await createMixedNode(three, 3, "softmax"),
    await createVotingNode(three),
  );
  const graphs = {
    numbers: [numbers, createMean(await createMixedNode(numbers, 1), constant)],
    two: [
      two,
      createMean(await createMixedNode(two, 1, "logistic"), stages, await createVotingNode(two)),
    ],
    three: [three, wrapInPriors(multiclass, [0.7, 0.2, 0.1])],
    treeless: [
      two,
      wrapInLink({ kind: "linear", terms: effects(two, 1), intercept: [0] }, "logistic"),
    ],
  };
  return Object.entries(graphs).map(([name, [data, root]]) => [name, createGraphModel(data, root)]);
}
