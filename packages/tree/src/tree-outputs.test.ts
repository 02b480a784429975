import { selectRows } from "@bagwood/core";
import { gather, outputWidth } from "@bagwood/core/internal/data";
import { describe, expect, test } from "vitest";
import { randomCounts, randomData } from "../test/random-data.ts";
import { slowOutputs } from "../test/slow-cart.ts";
import { decisionTree } from "./decision-tree.ts";
import {
  denseOutputs,
  packTree,
  sumTrees,
  treeOutputs,
  unpackTree,
  votingTree,
  walkTrees,
} from "./internal.ts";

describe.each([0, 2, 5])("with %d classes", (classCount) => {
  const kinds = ["continuous", "tied", "eight", "many", "sixtyFour"];
  const data = randomData({ seed: classCount, rowCount: 500, kinds, classCount, missing: 0.1 });
  const width = outputWidth(data);
  const trainer = decisionTree({ maxFeatures: 2, minSamplesLeaf: 2 }).prepare(data);
  const trees = [1, 2, 3].map((seed) => trainer(randomCounts(seed, 500), { path: `${seed}` }).tree);
  const [tree] = trees;

  test("the kernel and plain JavaScript give the bits of a slow walk", () => {
    const [a, b, c] = trees.map((tree) => slowOutputs(tree, data, width));
    const expected = a.map((_, i) => a[i] + b[i] + c[i]);
    expect(sumTrees(trees, data, width)).toEqual(expected);
    expect(walkTrees(trees, data, width)).toEqual(expected);
    expect(sumTrees(trees, selectRows(data, [0]), width)).toEqual(expected.slice(0, width));
  });

  test("a table too large for one run gives each row what it gets alone", () => {
    const rows = Int32Array.from({ length: 200_300 }, (_, i) => (7 * i) % 500);
    const large = { rowCount: rows.length, columns: data.columns.map((one) => gather(one, rows)) };
    for (const some of [trees, [tree]]) {
      const expected = walkTrees(some, data, width);
      const differs = (value, at) =>
        value !== expected[rows[Math.floor(at / width)] * width + (at % width)];
      for (const found of [sumTrees(some, large, width), walkTrees(some, large, width)]) {
        expect([found.length, found.findIndex(differs)]).toEqual([rows.length * width, -1]);
      }
    }
  });

  test("any number of trees is added in order", () => {
    for (let count = 1; count <= 9; count++) {
      const some = Array.from({ length: count }, (_, i) => trees[i % 3]);
      expect(walkTrees(some, data, width)).toEqual(sumTrees(some, data, width));
    }
  });

  test("a value on the threshold goes left", () => {
    const splits = unpackTree(tree).filter(
      (node) => node.feature === 0 && node.threshold < Infinity,
    );
    const onThresholds = data.columns[0].map((_, row) => splits[row % splits.length].threshold);
    const inputs = { rowCount: 500, columns: data.columns.with(0, onThresholds) };
    expect(sumTrees([tree], inputs, width)).toEqual(slowOutputs(tree, inputs, width));
    expect(walkTrees([tree], inputs, width)).toEqual(slowOutputs(tree, inputs, width));
  });

  const dense = (outputs) => denseOutputs(outputs, width);

  test("a replaced feature applies to one call only", () => {
    const rows = Int32Array.from({ length: 150 }, (_, i) => 3 * i);
    const chosen = selectRows(data, rows);
    const values = chosen.columns[3].toReversed();
    expect(dense(treeOutputs(tree, data, { rows, replace: { feature: 3, values } }))).toEqual(
      slowOutputs(tree, { ...chosen, columns: chosen.columns.with(3, values) }, width),
    );
    expect(dense(treeOutputs(tree, data, { rows }))).toEqual(slowOutputs(tree, chosen, width));
  });

  test("packing undoes unpacking", () => {
    const nodes = unpackTree(tree);
    expect(unpackTree(packTree(nodes))).toEqual(nodes);
    expect(sumTrees([packTree(nodes)], data, width)).toEqual(sumTrees([tree], data, width));
  });

  if (classCount === 0) return;

  test("a voting tree gives all to the first likeliest class", () => {
    const [shares, votes] = [tree, votingTree(tree)].map((tree) => slowOutputs(tree, data, width));
    for (let start = 0; start < shares.length; start += width) {
      const row = shares.subarray(start, start + width);
      const winner = row.indexOf(Math.max(...row));
      expect(votes.subarray(start, start + width)).toEqual(row.map((_, k) => Number(k === winner)));
    }
  });
});
