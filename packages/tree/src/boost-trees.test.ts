import { randomStream } from "@bagwood/core/internal/math";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomData } from "../test/random-data.ts";
import { derivativesOf, roundOf, slowBoosting, stepsOf } from "../test/slow-boosting.ts";
import { slowOutputs, visit, weightOf } from "../test/slow-cart.ts";
import { boostTrees } from "./boost-trees.ts";
import { growTree } from "./grow-tree.ts";
import { walkTrees } from "./walk-trees.ts";

const plain = {
  maxDepth: 3,
  minSamplesLeaf: 1,
  maxFeatures: 3,
  randomCuts: false,
  symmetric: false,
  sampleShare: 1,
  leafPenalty: 2,
  learningRate: 0.4,
};

/** Unequal weights leave no two different cuts tied. */
function weightedData(shape) {
  const data = randomData(shape);
  const random = randomStream("weights");
  return { ...data, weights: data.targets.map(() => 1 + 9 * random()) };
}

const widthOf = ({ classes }) => (classes.length > 2 ? classes.length : 1);

function startOf(data, isLeftOut = (row) => row % 4 === 0) {
  const rows = Int32Array.from(data.targets.keys());
  return {
    train: rows.filter((row) => !isLeftOut(row)),
    test: rows.filter(isLeftOut),
    intercept: Array.from({ length: widthOf(data) }, (_, k) => 0.3 - k / 10),
  };
}

describe.each([0, 2])("with %i classes, trying every cut gives the same scores", (classCount) => {
  test.each([
    {},
    { symmetric: true },
    { minSamplesLeaf: 15, leafPenalty: 0 },
    { symmetric: true, minSamplesLeaf: 15, leafPenalty: 30 },
  ])("for %o", (changes) => {
    const kinds = ["tied", "tied", "tied"];
    const data = weightedData({ seed: 1, rowCount: 150, kinds, classCount, missing: 0.1 });
    const rounds = new Array(5).fill({ ...plain, ...changes });
    const start = startOf(data, () => false);
    const { trees } = boostTrees(data, start, rounds, randomStream("1"));
    const found = walkTrees(trees, data, 1);
    for (const [row, score] of slowBoosting(data, 0.3, rounds).entries()) {
      expect(0.3 + found[row]).toBeCloseTo(score, 4);
    }
  });
});

/** Sends the raw values down each tree, and works out its leaves and its error afresh. */
function expectNewtonSteps({ growth, ...shape }) {
  const data = weightedData(shape);
  const start = startOf(data);
  const width = widthOf(data);
  const rounds = new Array(3).fill({ ...plain, maxFeatures: shape.kinds.length, ...growth });
  const { trees, errors } = boostTrees(data, start, rounds, randomStream(String(shape.seed)));

  const trainWeights = data.weights.map((weight, row) => (row % 4 === 0 ? 0 : weight));
  let scores = Array.from(data.targets, () => start.intercept);
  const slowErrors = trees.map((tree) => {
    const sums = roundOf(data, [...start.train], scores, plain.leafPenalty);
    for (const { node, rows } of visit(tree, data, trainWeights)) {
      if (node.type !== "leaf") continue;
      expect(node.weight / weightOf(rows, data.weights)).toBeCloseTo(1, 12);
      const steps = stepsOf(data, sums, rows, plain.learningRate);
      const longest = Math.max(...steps.map(Math.abs));
      for (const [k, step] of steps.entries()) {
        const kept = width === 1 ? node.mean : node.shares.find(({ code }) => code === k)?.share;
        if (kept === undefined) expect(Math.abs(step)).toBeLessThan(0.201 * longest);
        else expect(kept).toBeCloseTo(step, 4);
      }
    }
    const added = slowOutputs(tree, data, width);
    scores = scores.map((own, row) => own.map((score, k) => score + added[row * width + k]));
    const squares = (row) =>
      derivativesOf(data, row, scores[row]).reduce((sum, { residual }) => sum + residual ** 2, 0);
    return start.test.reduce((sum, row) => sum + data.weights[row] * squares(row), 0);
  });
  for (const [round, error] of errors.entries()) {
    expect(error / errors[0]).toBeCloseTo(slowErrors[round] / slowErrors[0], 4);
  }
}

test("every leaf is a Newton step for the rows that reach it, and left-out rows follow the trees", () => {
  const kinds = fc.constantFrom("continuous", "tied", "spiked", "few", "eight", "many", "hundreds");
  const cases = fc.record({
    seed: fc.nat(),
    rowCount: fc.constantFrom(12, 60, 700),
    kinds: fc.array(kinds, { minLength: 1, maxLength: 3 }),
    classCount: fc.constantFrom(0, 2, 3, 9),
    missing: fc.constantFrom(0, 0.3),
    growth: fc.constantFrom({}, { symmetric: true }, { randomCuts: true }),
  });
  fc.assert(fc.property(cases, expectNewtonSteps), { seed: 1, numRuns: 80, endOnFailure: true });
});

const sampled = new Array(4).fill({ ...plain, maxFeatures: 2, sampleShare: 0.5, randomCuts: true });
const table = weightedData({ seed: 3, rowCount: 400, kinds: ["continuous", "few", "spiked"] });

test("the values and targets of left-out rows change no tree", () => {
  const spoil = (values) => values.map((value, row) => (row % 4 === 0 ? 50 - 3 * value : value));
  const columns = table.columns.map((column, j) => (j === 1 ? column : spoil(column)));
  const treesOf = (data) => boostTrees(data, startOf(data), sampled, randomStream("1")).trees;
  expect(treesOf({ ...table, columns, targets: spoil(table.targets) })).toEqual(treesOf(table));
});

test("a run carries on from its scores, whatever used the kernel in between", () => {
  const start = startOf(table);
  const { scores } = boostTrees(table, start, sampled, randomStream("1"));
  const next = () => boostTrees(table, { ...start, scores }, sampled, randomStream("2"));
  const undisturbed = next();
  boostTrees(
    table,
    startOf(table, (row) => row < 300),
    sampled,
    randomStream("3"),
  );
  expect(next()).toEqual(undisturbed);
  growTree(table, null, { ...plain, minSamplesSplit: 2 }, randomStream("4"));
  expect(next()).toEqual(undisturbed);
});
