import { fromMatrix, fromRows } from "@bagwood/core";
import { beginFit } from "@bagwood/core/internal/learners";
import { randomIndex, randomNormal, randomStream } from "@bagwood/core/internal/math";
import { friedman1, waveform } from "@bagwood/datasets";
import { describe, expect, test } from "vitest";
import { amounts, average, grades, mixedRows, range } from "../../../test/samples.ts";
import { boosting, evaluate, load, randomForest, save } from "../../index.ts";
import { chooseRounds, createStoppingRule } from "./stopping.ts";

const squaredError = (model, data) =>
  average(model.outputs(data).map((output, row) => (output - data.targets[row]) ** 2));

test("it halves a forest's error on Friedman 1, and does not claim less than it has", async () => {
  const [train, fresh] = [friedman1().draw(500, { seed: 1 }), friedman1().draw(2000, { seed: 2 })];
  const model = await boosting().fit(train);
  const error = squaredError(model, fresh);
  expect(error).toBeLessThan(squaredError(await randomForest().fit(train), fresh) / 2);
  expect(model.outOfBag.error).toBeGreaterThan(error);
  expect(model.trees).toHaveLength(5 * model.chosen.rounds);
});

test("with three classes it comes near the Bayes error of 13%", async () => {
  const model = await boosting().fit(waveform().draw(600, { seed: 1 }));
  expect(evaluate(model, waveform().draw(2000, { seed: 2 })).error).toBeLessThan(0.17);
});

test("on pure noise it learns little, and on average scores no better than the mean", async () => {
  const [ratios, excesses] = [[], []];
  for (const seed of range(20)) {
    const random = randomStream(`noise/${seed}`);
    const x = range(60).map(() => range(4).map(() => random()));
    const y = x.map(() => randomNormal(random));
    const model = await boosting().fit(fromMatrix(x, y));
    ratios.push(model.outOfBag.error / average(y.map((value) => (value - average(y)) ** 2)));
    const fresh = x.map((row) => row.map(() => random()));
    excesses.push(average(model.predict(fresh).map((prediction) => prediction ** 2)));
  }
  expect(average(ratios)).toBeGreaterThan(1.02);
  // The truth is 0 and the noise has variance 1, so this is the share that the model adds to it.
  expect(average(excesses)).toBeLessThan(0.1);
});

test("a column of 400 levels helps if they have effects, and does little harm if not", async () => {
  const errorWith = async (spread, ignore) => {
    const random = randomStream("shops");
    const effects = range(400).map(() => spread * randomNormal(random));
    const rows = range(3000).map(() => {
      const [x, shop] = [random(), randomIndex(random, 400)];
      return { x, shop: `shop ${shop}`, y: 4 * x + effects[shop] + randomNormal(random) };
    });
    const data = fromRows(rows, { target: "y", ignore });
    return (await boosting({ maxDepth: 3, folds: 3 }).fit(data)).outOfBag.error;
  };
  expect(await errorWith(0, [])).toBeLessThan(1.04 * (await errorWith(0, ["shop"])));
  expect(await errorWith(2, [])).toBeLessThan(0.5 * (await errorWith(2, ["shop"])));
});

describe.each([
  ["numbers", amounts(mixedRows(120))],
  ["classes", grades(mixedRows(120))],
])("for %s", (_name, data) => {
  test.each([{}, { refit: true }])(
    "stages of %o are the fits of that many rounds",
    async (options) => {
      const counts = [1, 8, 21];
      const stages = await boosting(options).stages.fit(data, counts, beginFit(data, { seed: 4 }));
      for (const [i, nEstimators] of counts.entries()) {
        const model = await boosting({ ...options, nEstimators }).fit(data, { seed: 4 });
        expect(model.trees).toHaveLength((options.refit ? 1 : 5) * nEstimators);
        expect(stages[i].outputs(data)).toEqual(model.outputs(data));
      }
    },
  );

  test("asking for the chosen rounds gives the same model, which a file keeps", async () => {
    const model = await boosting().fit(data);
    const fixed = await boosting({ nEstimators: model.chosen.rounds }).fit(data);
    expect(load(save(fixed)).outputs(data)).toEqual(model.outputs(data));
  });

  test("the unit of the weights does not matter", async () => {
    const weights = data.targets.map((_, row) => 1 + (row % 3));
    const outputsFor = async (unit) => {
      const weighted = { ...data, weights: weights.map((weight) => weight * unit) };
      return (await boosting({ nEstimators: 10 }).fit(weighted)).outputs(data);
    };
    expect(await outputsFor(2 ** -200)).toEqual(await outputsFor(1));
  });
});

test.each([
  [1e-100, 0],
  [1e100, 0],
  [1, 1.7e12],
])("targets scaled by %d and shifted by %d are learned as well", async (scale, shift) => {
  const data = friedman1().draw(100);
  const learner = boosting({ nEstimators: 30 });
  const moved = await learner.fit({ ...data, targets: data.targets.map((y) => y * scale + shift) });
  const restored = { outputs: () => moved.outputs(data).map((y) => (y - shift) / scale) };
  expect(squaredError(restored, data) / squaredError(await learner.fit(data), data)).toBeCloseTo(
    1,
    1,
  );
});

test("with times, the model also learns from the latest rows", async () => {
  const x = range(100).map((row) => [row]);
  const data = fromMatrix(
    x,
    x.map(([row]) => (row < 92 ? row / 10 : 30)),
    { task: "regression" },
  );
  const model = await boosting({ nEstimators: 80 }).fit({ ...data, times: data.columns[0] });
  expect(model.predict([[97]])[0]).toBeGreaterThan(25);
});

test("progress only rises and ends at its total, and a signal stops a fit", async () => {
  const data = friedman1().draw(80);
  const steps = [];
  await boosting({ refit: true }).fit(data, { onProgress: (progress) => steps.push(progress) });
  const counts = steps.map(({ completed }) => completed);
  expect(counts).toEqual([...new Set(counts)].toSorted((a, b) => a - b));
  expect(steps.filter(({ completed, total }) => completed === total)).toEqual([steps.at(-1)]);

  const stop = new AbortController();
  const fit = boosting().fit(data, { signal: stop.signal, onProgress: () => stop.abort("enough") });
  await expect(fit).rejects.toBe("enough");
});

test("a class of one row, and classes that part cleanly, give finite probabilities", async () => {
  const x = range(31).map((row) => [row]);
  const data = fromMatrix(
    x,
    x.map(([row]) => ["a", "b", "c"][Math.floor(row / 15)]),
  );
  const model = await boosting({ leafPenalty: 0, learningRate: 1 }).fit(data);
  expect(model.probabilities(x).flat().every(Number.isFinite)).toBe(true);
  expect(model.predict([[3], [22]])).toEqual(["a", "b"]);
});

test("the rounds are chosen on the folds' total, and later errors cannot reopen the choice", () => {
  const valley = (lowest) => range(200).map((index) => 100 + (index + 1 - lowest) ** 2);
  const rule = createStoppingRule("regression");
  expect(chooseRounds([valley(10), valley(30)], rule).rounds).toBe(20);
  expect(chooseRounds([valley(10).with(150, 0)], rule).rounds).toBe(10);
  expect(chooseRounds([valley(150).slice(0, 100)], rule).needed).toBeGreaterThan(100);
});

test.each([{ learningRate: 0 }, { maxDepth: 13 }, { folds: 1 }, { growth: "best" }, { depth: 3 }])(
  "%o is refused",
  (options) => expect(() => boosting(options)).toThrow(Object.keys(options)[0]),
);
