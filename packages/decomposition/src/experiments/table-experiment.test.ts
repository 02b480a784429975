import { defineLearner, fromMatrix } from "@bagwood/core";
import { friedman1, iris } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import fc from "fast-check";
import { expect, test } from "vitest";
import { computeMean, sampleMean } from "../../test/helpers.ts";
import { decompose } from "../index.ts";
import { rowLosses, spreadOfMean } from "../internal.ts";

/** A table whose only feature is the row's own index. */
function createIndexedTable(rowCount, options) {
  const x = Array.from({ length: rowCount }, (_, row) => [row]);
  return fromMatrix(x, x.flat(), { task: "regression", ...options });
}

/** Runs a decomposition, and returns the rows that each fit was trained and tested on. */
async function recordFits(data, options) {
  const fits = [];
  const spy = defineLearner({
    name: "spy",
    fit(x, _y, { weights }) {
      const test = [];
      fits.push({ train: x.flat(), test, weights });
      return ([row]) => test.push(row);
    },
  });
  return { fits, result: await decompose(spy, data, options) };
}

test("halves share no group with each other or the test fold, and every row is tested", async () => {
  const row = fc.record({ group: fc.nat(11), weight: fc.nat(3) });
  const property = fc.asyncProperty(fc.array(row, { minLength: 25 }), async (rows) => {
    const groups = rows.map(({ group }) => group);
    const weights = rows.map(({ weight }) => weight);
    const active = [...rows.keys()].filter((row) => weights[row] > 0);
    fc.pre(new Set(active.map((row) => groups[row])).size >= 5);
    const data = createIndexedTable(rows.length, { groups, weights });
    const { fits, result } = await recordFits(data, { replicates: 10 });
    const tested = [];
    for (let i = 0; i < fits.length; i += 2) {
      const parts = [fits[i].train, fits[i + 1].train, fits[i].test];
      const partGroups = parts.flatMap((part) => [...new Set(part.map((row) => groups[row]))]);
      expect(new Set(partGroups).size).toBe(partGroups.length);
      expect(parts.flat().sort((a, b) => a - b)).toEqual(active);
      expect(fits[i].weights).toEqual(fits[i].train.map((row) => weights[row]));
      tested.push(...fits[i].test);
    }
    expect(tested.sort((a, b) => a - b)).toEqual(active);
    expect(result.trainSize).toBe(Math.round(computeMean(fits.map(({ train }) => train.length))));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each([
  [103, {}, { trainSize: 41, replicates: 40, testSize: 103 }],
  [103, { trainSize: 7, replicates: 11 }, { trainSize: 7, replicates: 20, testSize: 103 }],
  [103, { testSize: 12 }, { trainSize: 41, replicates: 40, testSize: 12 }],
  [5, {}, { trainSize: 2, replicates: 40, testSize: 5 }],
])("%i rows with %o are fitted as the result states", async (rowCount, options, protocol) => {
  const { fits, result } = await recordFits(createIndexedTable(rowCount), options);
  expect(result).toMatchObject({ ...protocol, method: "halves", bias: null, noise: null });
  expect(fits.map(({ train }) => train.length)).toEqual(
    Array(protocol.replicates).fill(protocol.trainSize),
  );
  expect(new Set(fits.flatMap(({ test }) => test)).size).toBe(protocol.testSize);
});

test("the bootstrap resamples outside the test fold, by weight, and warns of overlap", async () => {
  const weights = Array.from({ length: 50 }, (_, row) => (row % 2 ? 9 : 1));
  const { fits, result } = await recordFits(createIndexedTable(50, { weights }), {
    method: "bootstrap",
  });
  expect(result).toMatchObject({ trainSize: 40, replicates: 21 });
  expect(result.warnings.map(({ code }) => code)).toEqual(["overlapping-sets"]);
  for (const { train, test, weights } of fits) {
    expect(train).toHaveLength(40);
    expect(train.filter((row) => test.includes(row))).toEqual([]);
    expect(weights).toBeNull();
  }
  expect(computeMean(fits.flatMap(({ train }) => train.map((row) => row % 2)))).toBeCloseTo(0.9, 1);
});

test("the terms are the weighted means of (h₁ − h₂)²/2 and (h₁ − y)(h₂ − y)", async () => {
  const weights = Array.from({ length: 30 }, (_, row) => row % 3);
  const result = await decompose(sampleMean, createIndexedTable(30, { weights }), {
    perPoint: true,
  });
  const { rows, fits, truth } = result.points;
  const computeWeightedMean = (term) => {
    const perRow = truth.map((y, i) =>
      computeMean([0, 2, 4, 6].map((r) => term(fits[r][i], fits[r + 1][i], y))),
    );
    return computeMean(perRow.map((value, i) => value * weights[rows[i]])) / 1.5;
  };
  expect(truth).toEqual(rows);
  expect(result.variance.value).toBeCloseTo(
    computeWeightedMean((a, b) => (a - b) ** 2 / 2),
    9,
  );
  expect(result.biasPlusNoise.value).toBeCloseTo(
    computeWeightedMean((a, b, y) => (a - y) * (b - y)),
    9,
  );
});

test("duplicating rows within their groups does not reduce the variance of the mean", () => {
  const values = Float64Array.of(1, 4, 9, 16);
  const copies = Float64Array.of(...values, ...values);
  const expected = spreadOfMean(values, null, null);
  expect(expected.variance).toBeCloseTo(43 / 4, 12);
  expect(spreadOfMean(copies, null, Int32Array.of(0, 1, 2, 3, 0, 1, 2, 3))).toEqual(expected);
});

test.each(["squared", "zero-one", "brier", "log"])(
  "the %s error is the mean of the fits' row losses",
  async (loss) => {
    const data = loss === "squared" ? friedman1().draw(50) : iris();
    const options = { loss, replicates: 10, perPoint: true };
    const { error, points } = await decompose(decisionTree({ maxDepth: 2 }), data, options);
    const losses = points.fits.map((fit) =>
      computeMean(rowLosses(data, { outputs: Float64Array.from(fit) }, { loss })),
    );
    expect(error.value).toBeCloseTo(computeMean(losses), 10);
  },
);
