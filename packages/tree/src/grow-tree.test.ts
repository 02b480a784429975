import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomCounts, randomData } from "../test/random-data.ts";
import { impurityOf, leastImpurity, meansOf, visit, weightOf } from "../test/slow-cart.ts";
import { decisionTree } from "./decision-tree.ts";

const numeric = ["continuous", "tied", "spiked"];

function cases({ rows, kinds, columns = [1, 3], leaf = [1], depth = [Infinity], classes }) {
  return fc.record({
    seed: fc.nat(),
    rowCount: fc.noBias(fc.integer({ min: rows[0], max: rows[1] })),
    kinds: fc.array(fc.constantFrom(...kinds), { minLength: columns[0], maxLength: columns[1] }),
    classCount: fc.constantFrom(...(classes ?? [0, 0, 2, 3, 7])),
    missing: fc.constantFrom(0, 0.05, 0.5),
    sampling: fc.constantFrom("plain", "weights", "counts"),
    minSamplesLeaf: fc.constantFrom(...leaf),
    maxDepth: fc.constantFrom(...depth),
  });
}

function grow({ sampling, minSamplesLeaf, maxDepth, ...shape }, options = {}) {
  const data = randomData({ ...shape, weighted: sampling === "weights" });
  const counts = sampling === "counts" ? randomCounts(shape.seed, data.rowCount) : null;
  const trainer = decisionTree({ minSamplesLeaf, maxDepth, ...options }).prepare(data);
  const { tree } = trainer(counts, { path: String(shape.seed) });
  return { data, tree, weights: counts ?? data.weights ?? new Float64Array(data.rowCount).fill(1) };
}

const isPure = (data, rows) => rows.every((row) => data.targets[row] === data.targets[rows[0]]);

function expectLeafSummarises(node, data, rows, weights) {
  expect(node.weight / weightOf(rows, weights)).toBeCloseTo(1, 12);
  const found = data.task === "regression" ? [node.mean] : data.classes.map(() => 0);
  for (const { code, share } of node.shares) found[code] = share;
  for (const [k, mean] of meansOf(data, rows, weights).entries()) {
    expect(found[k]).toBeCloseTo(mean, 12);
  }
}

function expectBestSplits(shape) {
  const { data, tree, weights } = grow(shape, { categorySplits: "exact" });
  const { minSamplesLeaf, maxDepth } = shape;
  for (const { node, depth, rows, left, right } of visit(tree, data, weights)) {
    if (node.type === "leaf") {
      expectLeafSummarises(node, data, rows, weights);
      if (depth === maxDepth || isPure(data, rows)) continue;
      expect(leastImpurity(data, rows, weights, minSamplesLeaf)).toBe(Infinity);
      continue;
    }
    expect(depth).toBeLessThan(maxDepth);
    expect(isPure(data, rows)).toBe(false);
    expect(Math.min(left.length, right.length)).toBeGreaterThanOrEqual(minSamplesLeaf);
    const found = impurityOf(data, left, weights) + impurityOf(data, right, weights);
    const least = leastImpurity(data, rows, weights, minSamplesLeaf);
    expect((found - least) / impurityOf(data, rows, weights)).toBeLessThan(1e-9);
  }
}

describe("every split is as good as the best of all, and no leaf could be split", () => {
  test.each([
    ["in nodes of up to 64 rows, which are sorted", 250, { rows: [1, 64], leaf: [1, 1, 2, 5] }],
    ["in larger nodes, which are binned", 150, { rows: [65, 260], leaf: [1, 3, 30], depth: [2] }],
    ["from the root to the leaves", 20, { rows: [100, 200], leaf: [1, 2] }],
    ["with the most bins", 4, { rows: [2100, 3400], columns: [1, 1], depth: [1] }],
    ["with more features than histograms", 8, { rows: [90, 130], columns: [18, 35], depth: [1] }],
    ["with many classes, so coarse bins", 8, { rows: [200, 400], classes: [150], depth: [1] }],
    ["with values that float32 merges", 40, { rows: [20, 200], kinds: ["close"], depth: [4] }],
    [
      "with as many values as a byte holds",
      12,
      { rows: [1500, 2000], kinds: ["dozens"], columns: [1, 1], depth: [1] },
    ],
    ["with categories", 120, { rows: [2, 110], kinds: ["few", "eight", "tied"], depth: [3] }],
  ])("%s", (_title, numRuns, shape) => {
    const property = fc.property(cases({ kinds: numeric, ...shape }), expectBestSplits);
    fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  });
});

test.each([
  ["best", "discounted"],
  ["random", "discounted"],
  ["random", "exact"],
])(
  "with the %s splitter, %s categories and sampled features, leaves hold their rows and limits hold",
  (splitter, categorySplits) => {
    const kinds = [...numeric, "few", "many"];
    const property = fc.property(cases({ rows: [2, 300], kinds, leaf: [1, 4] }), (shape) => {
      const { data, tree, weights } = grow(shape, {
        splitter,
        categorySplits,
        maxFeatures: 1,
        minSamplesSplit: 6,
      });
      for (const { node, rows, left, right } of visit(tree, data, weights)) {
        if (node.type !== "leaf") {
          expect(rows.length).toBeGreaterThanOrEqual(6);
          expect(Math.min(left.length, right.length)).toBeGreaterThanOrEqual(shape.minSamplesLeaf);
          continue;
        }
        expectLeafSummarises(node, data, rows, weights);
        if (shape.minSamplesLeaf > 1 || rows.length < 6 || isPure(data, rows)) continue;
        for (const column of data.columns) {
          expect(new Set(rows.map((row) => column[row])).size).toBe(1);
        }
      }
    });
    fc.assert(property, { seed: 2, numRuns: 50, endOnFailure: true });
  },
);

test("a threshold is midway between its neighbours, and unseen missing values take the heavier side", () => {
  const property = fc.property(cases({ rows: [2, 200], kinds: [...numeric, "few"] }), (shape) => {
    const { data, tree, weights } = grow(shape);
    for (const { node, rows, left, right } of visit(tree, data, weights)) {
      if (node.type === "leaf") continue;
      const column = data.columns[node.feature];
      const present = (side) => side.map((row) => column[row]).filter((x) => !Number.isNaN(x));
      if (node.type === "numeric") {
        const [below, above] = [Math.max(...present(left)), Math.min(...present(right))];
        expect(node.threshold).toBe((below + above) / 2);
      }
      if (present(rows).length < rows.length) continue;
      expect(node.missingLeft).toBe(weightOf(left, weights) >= weightOf(right, weights));
    }
  });
  fc.assert(property, { seed: 3, numRuns: 60, endOnFailure: true });
});
