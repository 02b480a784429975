import { expect, test } from "vitest";
import { randomData } from "../test/random-data.ts";
import { impurityOf, visit, weightOf } from "../test/slow-cart.ts";
import { decisionTree } from "./decision-tree.ts";
import { impurityDecrease } from "./internal.ts";

const cases = [0, 2, 4].flatMap((classCount) => [1, 2, 3].map((seed) => [classCount, seed]));

async function fitted(classCount, seed, options) {
  const kinds = ["continuous", "few"];
  const data = randomData({ seed, rowCount: 60, kinds, classCount, weighted: true });
  const [tree] = (await decisionTree({ maxDepth: 4, ...options }).fit(data)).trees;
  const total = weightOf([...data.weights.keys()], data.weights);
  const visited = [...visit(tree, data, data.weights)];
  return { tree, visited, impurity: (rows) => impurityOf(data, rows, data.weights) / total };
}

test.each(cases)(
  "no subtree costs less than the pruned tree (%d classes, table %d)",
  async (...shape) => {
    const { visited, impurity } = await fitted(...shape);
    const everySubtree = (rows) => {
      const { left, right } = visited.find((visit) => visit.rows === rows);
      const asLeaf = { impurity: impurity(rows), leaves: 1 };
      if (!left) return [asLeaf];
      const join = (a, b) => ({ impurity: a.impurity + b.impurity, leaves: a.leaves + b.leaves });
      return [
        asLeaf,
        ...everySubtree(left).flatMap((a) => everySubtree(right).map((b) => join(a, b))),
      ];
    };
    const subtrees = everySubtree(visited[0].rows);

    for (const ccpAlpha of [0.001, 0.01, 0.04, 5]) {
      const leaves = (await fitted(...shape, { ccpAlpha })).visited.filter(({ left }) => !left);
      const cost = leaves.reduce((sum, { rows }) => sum + impurity(rows) + ccpAlpha, 0);
      const least = Math.min(
        ...subtrees.map(({ impurity, leaves }) => impurity + ccpAlpha * leaves),
      );
      expect(cost).toBeCloseTo(least, 10);
    }
  },
);

test.each(cases)(
  "a feature's impurity decrease sums its splits' (%d classes, table %d)",
  async (...shape) => {
    const { tree, visited, impurity } = await fitted(...shape);
    const expected = [0, 0];
    for (const { node, rows, left, right } of visited.filter(({ left }) => left)) {
      expected[node.feature] += impurity(rows) - impurity(left) - impurity(right);
    }
    expect([...impurityDecrease(tree, 2)]).toEqual(
      expected.map((value) => expect.closeTo(value, 10)),
    );
  },
);
