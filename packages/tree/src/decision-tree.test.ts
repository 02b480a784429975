import { describe, expect, test } from "vitest";
import { randomData } from "../test/random-data.ts";
import { decisionTree, fromMatrix, fromRows, treeText } from "./index.ts";
import { countFeatures, splitFeatures, unpackTree } from "./internal.ts";

const column = (values) => values.map((value) => [value ?? NaN]);
const range = (length) => Array.from({ length }, (_, i) => i);
const nodesOf = (model) => unpackTree(model.trees[0]);

function fit(x, y, options = {}, seed = 0) {
  const task = typeof y[0] === "number" ? "regression" : "classification";
  return decisionTree(options).fit(fromMatrix(column(x), y, { task }), { seed });
}

describe("thresholds", () => {
  test.each([
    ["tiny gaps", [1e-9, 2e-9, 3e-9, 4e-9], 2.5e-9],
    ["timestamps", [1767225600, 1767225601, 1767225602, 1767225603], 1767225601.5],
    ["values whose sum overflows", [1.1e308, 1.2e308, 1.6e308, 1.7e308], 1.4e308],
    ["values whose difference overflows", [-1.7e308, -1.6e308, 1.6e308, 1.7e308], 0],
    ["adjacent floats", [0.5, 1 + 2 ** -52, 1 + 2 ** -51, 2], 1 + 2 ** -52],
    ["the smallest floats", [-1, 0, Number.MIN_VALUE, 1], 0],
  ])("separate %s", async (_kind, x, threshold) => {
    const model = await fit(x, ["a", "a", "b", "b"]);
    expect(model.predict(column(x))).toEqual(["a", "a", "b", "b"]);
    const [root, ...leaves] = nodesOf(model);
    expect(leaves).toHaveLength(2);
    expect(Math.abs(root.threshold - threshold)).toBeLessThanOrEqual(threshold * 2 ** -52);
    expect(Number(/<= (\S+)/.exec(treeText(model))[1])).toBe(root.threshold);
  });

  test("never separate 0 from −0", async () => {
    expect(nodesOf(await fit([0, -0, 0, -0], [1, 2, 1, 2]))).toHaveLength(1);
  });
});

test.each([
  [1e9, 1],
  [1e12, 1],
  [0, 1e-300],
  [-1.7e308, 1.6e308],
])("a step in targets near %d of size %d is found exactly", async (base, step) => {
  const y = range(200).map((i) => (i < 125 ? base : base + step));
  for (const rows of [range(8).map((i) => 120 + i), range(200)]) {
    const model = await fit(
      rows,
      rows.map((i) => y[i]),
      { maxDepth: 1 },
    );
    expect(nodesOf(model)).toMatchObject([{ threshold: 124.5 }, { mean: base }, { mean: y[199] }]);
  }
});

describe("a missing value", () => {
  test("takes the heavier child if training had none", async () => {
    expect((await fit([1, 2, 3, 4, 5], [..."aabbb"])).predict([[NaN]])).toEqual(["b"]);
    expect((await fit([1, 2, 3, 4, 5], [..."aaabb"])).predict([[NaN]])).toEqual(["a"]);
  });

  test("counts on the side that it is sent to", async () => {
    const model = await fit([1, 2, 8, 9, null, null], [1, 1, 7, 7, 1, 3], { maxDepth: 1 });
    expect(nodesOf(model)).toMatchObject([
      { threshold: 5, missingLeft: true },
      { mean: 1.5, weight: 4 },
      { mean: 7, weight: 2 },
    ]);
  });

  test("can be split off by itself", async () => {
    const model = await fit([1, 2, 3, null, null], [..."aaabb"]);
    expect(model.predict([[2], [1e30], [NaN]])).toEqual(["a", "a", "b"]);
  });
});

describe("categories", () => {
  test.each([70, 3000])("%d levels are split into two subsets at once", async (levelCount) => {
    const rows = range(2 * levelCount).map((i) => ({
      c: `L${i >> 1}`,
      y: Number((i >> 1) % 3 === 0),
    }));
    const data = fromRows(rows, { target: "y", task: "regression" });
    const model = await decisionTree({ maxDepth: 1 }).fit(data);
    expect(model.predict(rows)).toEqual(rows.map(({ y }) => y));
  });

  test("with many classes and levels, levels that are alike stay together", async () => {
    const rows = range(600).map((i) => ({ c: `L${i % 30}`, y: "aabc"[(i % 30) % 4] }));
    const model = await decisionTree().fit(fromRows(rows, { target: "y" }));
    expect(nodesOf(model)).toHaveLength(5);
    expect(model.predict(rows)).toEqual(rows.map(({ y }) => y));
  });

  test("one not seen in training is reported, and goes where a missing value goes", async () => {
    const rows = ["ash", "elm", "oak"].flatMap((c, k) =>
      range(4).map(() => ({ c, y: 10 + 10 * k })),
    );
    const model = await decisionTree().fit(fromRows(rows, { target: "y" }));
    const warnings = [];
    const [unseen, missing] = model.predict([{ c: "yew" }, { c: null }], {
      onWarning: (warning) => warnings.push(warning),
    });
    expect(unseen).toBe(missing);
    expect(warnings).toMatchObject([{ column: "c", value: "yew" }]);
  });

  test("names of object members work as classes, levels and columns", async () => {
    const names = ["__proto__", "constructor", "toString", "plain"];
    const rows = names.map((name) => ({ ["__proto__"]: name, constructor: name }));
    const model = await decisionTree().fit(fromRows(rows, { target: "constructor" }));
    expect(model.predict(rows)).toEqual(names);
  });
});

describe("equally good splits are chosen from the seed", () => {
  async function shareOf(data, isFirst) {
    const learner = decisionTree({ maxDepth: 1 });
    const models = await Promise.all(range(1000).map((seed) => learner.fit(data, { seed })));
    return models.filter((model) => isFirst(nodesOf(model)[0])).length / 1000;
  }

  test.each([40, 401])("between features, on %d rows", async (rowCount) => {
    const data = fromMatrix(
      range(rowCount).map((i) => [i, -i]),
      range(rowCount).map((i) => i >= 21),
    );
    expect(Math.abs((await shareOf(data, (root) => root.feature === 0)) - 0.5)).toBeLessThan(0.07);
  });

  test.each([6, 300])("between thresholds, on %d rows", async (rowCount) => {
    const y = range(rowCount).map((i) => Math.floor((3 * i) / rowCount) === 1);
    const share = await shareOf(
      fromMatrix(column(range(rowCount)), y),
      (root) => root.threshold < rowCount / 2,
    );
    expect(Math.abs(share - 0.5)).toBeLessThan(0.07);
  });
});

test("a split that gains nothing is still made, so XOR is learned", async () => {
  const x = range(4).map((i) => [i & 1, i >> 1]);
  const y = x.map(([a, b]) => a !== b);
  expect((await decisionTree().fit(fromMatrix(x, y))).predict(x)).toEqual(y);
});

test("constant features do not count toward maxFeatures", async () => {
  const data = fromMatrix(
    range(20).map((i) => [...range(24).fill(0), i]),
    range(20).map((i) => i >= 10),
  );
  for (const seed of range(200)) {
    const model = await decisionTree({ maxFeatures: 1 }).fit(data, { seed });
    expect(splitFeatures(model.trees[0])).toEqual([24]);
  }
});

test("the best feature is among those drawn maxFeatures times in p", async () => {
  const x = range(30).map((i) => [i, ...[7, 11, 13, 17].map((step) => (i * step) % 30)]);
  const data = fromMatrix(
    x,
    range(30).map((i) => i >= 15),
  );
  const learner = decisionTree({ maxFeatures: 2, maxDepth: 1 });
  const models = await Promise.all(range(2000).map((seed) => learner.fit(data, { seed })));
  const share = models.filter((model) => nodesOf(model)[0].feature === 0).length / 2000;
  expect(Math.abs(share - 2 / 5)).toBeLessThan(0.045);
});

test("a random cut is uniform over the values, not over the rows", async () => {
  const cuts = [];
  for (const seed of range(1000)) {
    const model = await fit(
      [0, 1, 2, 100],
      [1, 2, 3, 4],
      { splitter: "random", maxDepth: 1 },
      seed,
    );
    cuts.push(nodesOf(model)[0].threshold);
  }
  for (const share of [0.25, 0.5, 0.75]) {
    expect(Math.abs(cuts.filter((cut) => cut < 100 * share).length / 1000 - share)).toBeLessThan(
      0.065,
    );
  }
});

test("a tree depends on its data and seed alone, not on what the kernel held before", async () => {
  const tables = range(5).map((seed) =>
    randomData({
      seed,
      rowCount: 90 + 70 * seed,
      kinds: ["tied", "many", "continuous"],
      classCount: 3 * (seed % 3),
      missing: 0.1,
    }),
  );
  // The same columns with other targets.
  tables.push({ ...tables[0], targets: tables[0].targets.toReversed() });
  const treeOf = async (index, seed = 1) =>
    nodesOf(await decisionTree({ maxFeatures: 2 }).fit(tables[index], { seed }));
  const first = [];
  for (const index of tables.keys()) first.push(await treeOf(index));
  for (const index of [0, 5, 0, 3, 1, 4, 2, 1]) expect(await treeOf(index)).toEqual(first[index]);
  expect(await treeOf(0, 2)).not.toEqual(first[0]);
});

test("running out of WebAssembly memory is a clear error, and the next fit works", async () => {
  const levels = new Array(2_000_000_000);
  const data = fromRows(
    [
      { c: "a", y: 2 },
      { c: "b", y: 3 },
    ],
    { target: "y" },
  );
  const huge = { ...data, features: [{ name: "c", type: "categorical", levels }] };
  await expect(decisionTree().fit(huge)).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringContaining("4 GiB"),
  });
  expect((await decisionTree().fit(data)).predict([{ c: "b" }])).toEqual([3]);
});

describe("options", () => {
  test.each([
    ["all", 10, 10],
    ["sqrt", 15, 3],
    ["log2", 16, 4],
    ["log2", 1, 1],
    [{ fraction: 0.29 }, 100, 29],
    [{ fraction: 0.01 }, 5, 1],
    [4, 4, 4],
  ])("maxFeatures %j of %d is %d", (maxFeatures, featureCount, count) => {
    expect(countFeatures(maxFeatures, featureCount)).toBe(count);
  });

  test("are refused with the value, or the nearest name", async () => {
    expect(() => decisionTree({ max_depth: 3 })).toThrow('Did you mean "maxDepth"?');
    expect(() => decisionTree({ minSamplesLeaf: 0.5 })).toThrow(/minSamplesLeaf .* got 0.5/);
    await expect(fit([1, 2], [3, 4], { maxFeatures: 2 })).rejects.toThrow("Use at most 1");
  });

  test("limits beyond an i32 still mean what they say", async () => {
    expect(nodesOf(await fit([1, 2], [3, 4], { maxDepth: 2 ** 32 }))).toHaveLength(3);
    expect(nodesOf(await fit([1, 2], [3, 4], { minSamplesLeaf: 2 ** 32 + 1 }))).toHaveLength(1);
  });
});
