import { defineLearner, fromMatrix, fromRows } from "@bagwood/core";
import { createCheckpoint, runJob } from "@bagwood/core/internal/execution";
import { friedman1, twonorm } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import { unpackTree } from "@bagwood/tree/internal";
import { describe, expect, test } from "vitest";
import { amounts, average, column, grades, mixedRows, range } from "../../../test/samples.ts";
import {
  bagging,
  evaluate,
  extraTrees,
  importances,
  load,
  randomForest,
  save,
} from "../../index.ts";
import { registry } from "../../registry.ts";

const context = { path: "0", checkpoint: createCheckpoint() };

/** Records each sample's first column, and predicts its mean target. */
function spy() {
  const samples = [];
  const learner = defineLearner({
    name: "spy",
    fit(x, y) {
      samples.push({ ids: x.map(([id]) => id), y });
      return () => y[0];
    },
  });
  return { samples, learner };
}

const nearest = defineLearner({
  name: "nearest",
  fit: (x, y) => (row) => {
    const distances = x.map(([value]) => Math.abs(value - row[0]));
    return y[distances.indexOf(Math.min(...distances))];
  },
});

describe("samples", () => {
  const data = fromMatrix(
    column(range(100)),
    range(100).map((x) => (x * x) % 17),
  );

  test("every member has a sample of its own, holding about 63% of the rows", async () => {
    const { samples, learner } = spy();
    await bagging(learner, { nEstimators: 50 }).fit(data);
    expect(new Set(samples.map(({ ids }) => ids.join())).size).toBe(50);
    expect(samples.every(({ ids }) => ids.length === 100)).toBe(true);
    expect(Math.abs(average(samples.map(({ ids }) => new Set(ids).size)) - 63.4)).toBeLessThan(2);
  });

  test("two seeds share no sample", async () => {
    const { samples, learner } = spy();
    for (const seed of [1, 2]) await bagging(learner, { nEstimators: 20 }).fit(data, { seed });
    expect(new Set(samples.map(({ ids }) => ids.join())).size).toBe(40);
  });

  test("sampleSize and replace give subsamples", async () => {
    const { samples, learner } = spy();
    await bagging(learner, { sampleSize: { fraction: 0.3 }, replace: false }).fit(data);
    expect(new Set(samples.flatMap(({ ids }) => [ids.length, new Set(ids).size]))).toEqual(
      new Set([30]),
    );
  });

  test.each([
    ["stratified", 10, 100],
    ["balanced", 10, 20],
  ])("%s sampling draws %i rare rows in %i", async (sampling, rare, all) => {
    const { samples, learner } = spy();
    await bagging(learner, { sampling }).fit(
      fromMatrix(
        column(range(100)),
        range(100).map((x) => x < 10),
      ),
    );
    for (const { y } of samples) expect([y.filter(Boolean).length, y.length]).toEqual([rare, all]);
  });

  test("weights act like repeated rows, and are not applied twice", async () => {
    const weighted = fromMatrix([[0], [0]], [0, 10], { weights: [9, 1] });
    const model = await randomForest({ nEstimators: 2000 }).fit(weighted);
    expect(Math.abs(model.predict([[0]])[0] - 1)).toBeLessThan(0.2);
  });

  test.each([true, false])("rows of weight 0 take no part (replace: %s)", async (replace) => {
    const y = range(10).map((x) => (x < 2 ? 5 : 1000));
    const zeros = fromMatrix(column(range(10)), y, {
      weights: y.map((value) => Number(value === 5)),
    });
    const model = await randomForest({ nEstimators: 200, replace }).fit(zeros);
    expect(model.predict(column(range(10)))).toEqual(range(10).map(() => 5));
    expect(model.outOfBag.predictions.slice(2)).toEqual(range(8).map(() => null));
  });
});

describe("combining", () => {
  test.each([
    ["numbers", amounts, {}],
    ["probabilities", grades, { minSamplesLeaf: 5 }],
    ["votes", grades, { minSamplesLeaf: 5, voting: "majority" }],
    ["balanced probabilities", grades, { sampling: "balanced" }],
  ])("the members offered one by one give the model's bits: %s", async (_, make, options) => {
    const data = make(mixedRows(120));
    const forest = randomForest({ nEstimators: 7, ...options });
    const members = forest.members(data, context);
    const each = await Promise.all(
      range(7).map(async (i) => (await members.member(i)).outputs(data)),
    );
    const mean = each[0].map(
      (_, at) => each.reduce((total, outputs) => total + outputs[at], 0) / 7,
    );
    const outputs = (await forest.fit(data)).outputs(data);
    expect(outputs).toEqual(members.combine(mean));
    expect(outputs).toEqual((await forest.prepare(data)(null, context)).outputs(data));
  });

  test("majority voting counts votes, for trees and for any learner", async () => {
    const data = fromMatrix([[0], [0], [0], [0]], ["a", "b", "b", "b"]);
    const leaning = defineLearner({ name: "leaning", fit: () => () => [0.25, 0.75] });
    for (const learner of [decisionTree(), leaning]) {
      const fit = (voting) =>
        bagging(learner, { voting, replace: false, nEstimators: 4 }).fit(data);
      expect((await fit("average")).probabilities([[0]])).toEqual([[0.25, 0.75]]);
      expect((await fit("majority")).probabilities([[0]])).toEqual([[0, 1]]);
    }
  });

  test("a tied vote goes to the first class, in any batch and after reloading", async () => {
    const tied = fromMatrix([[2], [2]], ["b", "a"]);
    const model = await randomForest({ nEstimators: 2, replace: false }).fit(tied);
    expect(model.probabilities([[2]])).toEqual([[0.5, 0.5]]);
    for (const count of [1, 100]) {
      expect(new Set(load(save(model)).predict(range(count).map(() => [2])))).toEqual(new Set("a"));
    }
  });

  test("a class that a sample lacks keeps its column", async () => {
    const model = await bagging(nearest, { nEstimators: 400 }).fit(
      fromMatrix(column(range(12)), [..."aaaaabcccccc"]),
    );
    const [atFive, atEleven] = model.probabilities([[5], [11]]);
    expect(Math.abs(atFive[1] - 0.648)).toBeLessThan(0.1);
    expect(atEleven[2]).toBeGreaterThan(0.99);
    expect(model.outOfBag.scores.byClass[1]).toMatchObject({ label: "b", recall: 0 });
  });

  test("a threshold decides predictions and scores, and is saved", async () => {
    const data = twonorm().draw(200);
    const model = load(save(await randomForest({ threshold: 0.2, nEstimators: 40 }).fit(data)));
    const rows = twonorm().draw(200, { seed: 1 });
    const expected = model.probabilities(rows).map(([, p]) => model.classes[Number(p > 0.2)]);
    expect(model.predict(rows)).toEqual(expected);
    const [first, second] = model.outOfBag.scores.byClass;
    expect(second.recall).toBeGreaterThan(first.recall + 0.2);
    expect(model.outOfBag.curve.at(-1)).toBeCloseTo(model.outOfBag.error, 12);
  });

  test("balanced sampling is corrected back to the training shares", async () => {
    const data = fromMatrix(
      column(range(100).map(() => 0)),
      range(100).map((x) => x < 10),
    );
    const model = await randomForest({ sampling: "balanced" }).fit(data);
    expect(model.probabilities([[0]])[0][1]).toBeCloseTo(0.1, 12);
  });
});

describe("forests", () => {
  test("with all features, a forest is bagging of trees", async () => {
    const data = amounts(mixedRows(80));
    const forest = await randomForest({ maxFeatures: "all", nEstimators: 5 }).fit(data);
    expect(forest.trees).toEqual(
      (await bagging(decisionTree(), { nEstimators: 5 }).fit(data)).trees,
    );
  });

  test.each([
    [friedman1(), 4],
    [twonorm(), 4],
  ])("maxFeatures defaults by task: %#", async (source, maxFeatures) => {
    const fit = (options) => randomForest({ nEstimators: 2, ...options }).fit(source.draw(50));
    expect((await fit({})).trees).toEqual((await fit({ maxFeatures })).trees);
  });

  test("constant features do not use up maxFeatures", async () => {
    const x = range(20).map((i) => [...range(24).map(() => 0), i]);
    const y = range(20).map((i) => i >= 10);
    const model = await randomForest({ nEstimators: 200, maxFeatures: 1, replace: false }).fit(
      fromMatrix(x, y),
    );
    expect(model.trees.every((tree) => unpackTree(tree).length === 3)).toBe(true);
  });

  test("equal features share the importance", async () => {
    const data = fromMatrix(
      range(40).map((i) => [i, i]),
      range(40).map((i) => i >= 20),
    );
    const model = await randomForest({ nEstimators: 1000, maxFeatures: 2 }).fit(data);
    for (const { value } of importances(model, { method: "impurity" })) {
      expect(Math.abs(value - 0.5)).toBeLessThan(0.07);
    }
  });

  test("extra trees cut at random, and still learn", async () => {
    const line = fromMatrix([[0], [1]], [2, 3]);
    const stumps = await extraTrees({ replace: false, nEstimators: 400 }).fit(line);
    expect(Math.abs(stumps.predict([[0.25]])[0] - 2.25)).toBeLessThan(0.08);
    const model = await extraTrees().fit(friedman1().draw(300));
    expect(evaluate(model, friedman1().draw(500, { seed: 1 })).r2).toBeGreaterThan(0.6);
  });
});

describe("the number of members", () => {
  const data = friedman1().draw(200);

  test("auto stops at the first ten where under 1% could be removed", async () => {
    const model = await randomForest({ nEstimators: "auto" }).fit(data);
    const removable = async (nEstimators) => {
      const { limit, spread } = (await randomForest({ nEstimators }).fit(data)).outOfBag
        .convergence;
      return spread / nEstimators / (limit + spread / nEstimators);
    };
    expect(model.nEstimators % 10).toBe(0);
    expect(await removable(model.nEstimators)).toBeLessThan(0.01);
    expect(await removable(model.nEstimators - 10)).toBeGreaterThanOrEqual(0.01);
  });

  test("an executor that answers out of order gives the same file", async () => {
    let jobs = 0;
    const executor = {
      capacity: 3,
      offers: async () => true,
      async execute(job) {
        await new Promise((resolve) => setTimeout(resolve, 5 * (2 - (jobs++ % 3))));
        return structuredClone(await runJob(structuredClone(job), registry));
      },
    };
    const forest = randomForest({ nEstimators: "auto", importance: true });
    expect(save(await forest.fit(data, { executor }))).toEqual(save(await forest.fit(data)));
    expect(jobs).toBeGreaterThan(3);
  });

  test("adding members to a loaded model gives the bits of one fit", async () => {
    const forest = randomForest({ nEstimators: 40, importance: true, maxDepth: 6 });
    const startFrom = load(save(await forest.with({ nEstimators: 13 }).fit(data, { seed: 5 })));
    const grown = await forest.fit(data, { startFrom });
    expect(grown.trees[12]).toBe(startFrom.trees[12]);
    expect(save(grown)).toEqual(save(await forest.fit(data, { seed: 5 })));
  });

  test("members of any learner are kept, not fitted again", async () => {
    const { samples, learner } = spy();
    const startFrom = await bagging(learner, { nEstimators: 3 }).fit(data);
    await bagging(learner, { nEstimators: 5 }).fit(data, { startFrom });
    expect(samples).toHaveLength(5);
  });

  test("startFrom refuses other options, seeds and data", async () => {
    const forest = randomForest({ nEstimators: 2 });
    const startFrom = await forest.fit(data);
    await expect(forest.with({ maxDepth: 2 }).fit(data, { startFrom })).rejects.toThrow(
      "its options",
    );
    await expect(forest.fit(data, { startFrom, seed: 1 })).rejects.toThrow("its seed");
    await expect(forest.fit(friedman1().draw(200, { seed: 1 }), { startFrom })).rejects.toThrow(
      "its training data",
    );
  });

  test.each([{ task: "classification" }, { task: "regression", categorical: ["x"] }])(
    "startFrom refuses the same numbers read as %j",
    async (roles) => {
      const rows = range(12).map((i) => ({ x: i % 3, y: i % 2 }));
      const forest = randomForest({ nEstimators: 2 });
      const startFrom = await forest.fit(fromRows(rows, { target: "y", task: "regression" }));
      const fit = forest.fit(fromRows(rows, { target: "y", ...roles }), { startFrom });
      await expect(fit).rejects.toThrow("its training data");
    },
  );

  test("progress reaches the total, and a signal stops the fit", async () => {
    const seen = [];
    await randomForest().fit(data, { onProgress: (progress) => seen.push(progress) });
    expect(seen.at(-1)).toEqual({ completed: 100, total: 100 });
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error("enough"));
    await expect(
      randomForest().fit(data, { signal: controller.signal, onProgress }),
    ).rejects.toThrow("enough");
  });
});

describe("options", () => {
  test("with reaches the members' options", () => {
    expect(bagging(decisionTree()).with({ maxDepth: 2, nEstimators: 3 }).spec).toEqual({
      kind: "bagging",
      options: { nEstimators: 3 },
      base: { kind: "tree", options: { maxDepth: 2 } },
    });
  });

  test("mistakes are refused with a way out", async () => {
    expect(() => randomForest({ nEstimator: 3 })).toThrow('Did you mean "nEstimators"?');
    expect(() => bagging(decisionTree()).with({ maxDept: 3 })).toThrow('Did you mean "maxDepth"?');
    expect(() => bagging(decisionTree)).toThrow("needs a learner");
    const numbers = fromRows(
      [
        { x: 1, y: 2 },
        { x: 2, y: 5 },
      ],
      { target: "y" },
    );
    await expect(randomForest({ sampling: "balanced" }).fit(numbers)).rejects.toThrow(
      "needs classes",
    );
    await expect(randomForest({ threshold: 0.3 }).fit(numbers)).rejects.toThrow("two classes");
    await expect(
      randomForest({ nEstimators: "auto", replace: false }).fit(numbers),
    ).rejects.toThrow("leave out");
  });
});

test("after balanced sampling, the shares that are restored are the weighted ones", async () => {
  const weights = [1, 1, 1, 9];
  const data = fromMatrix([[0], [0], [0], [0]], [..."aaab"], { weights });
  const model = await randomForest({ sampling: "balanced" }).fit(data);
  expect(model.probabilities([[0]])[0][1]).toBeCloseTo(0.75, 12);
});

test("balanced sampling of unequal groups restores the share of the rows", async () => {
  // Ten groups of each class, of ten rows and of one, and a feature that says nothing.
  const y = range(110).map((i) => (i < 100 ? "common" : "rare"));
  const groups = range(110).map((i) => (i < 100 ? Math.floor(i / 10) : i));
  const data = fromMatrix(column(y.map(() => 0)), y, { groups });
  const model = await randomForest({ sampling: "balanced" }).fit(data);
  expect(model.probabilities([[0]])[0][1]).toBeCloseTo(10 / 110, 12);
});
