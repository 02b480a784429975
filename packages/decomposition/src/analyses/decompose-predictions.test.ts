import { sampleVariance } from "@bagwood/core/internal/math";
import fc from "fast-check";
import { expect, test } from "vitest";
import { computeMean } from "../../test/helpers.ts";
import { decomposePredictions } from "../index.ts";

function expectValues(result, values) {
  for (const [term, value] of Object.entries(values)) {
    expect(result[term].value, term).toBeCloseTo(value, 9);
  }
}

test("fractional predictions are not rounded, and two training sets cause a warning", () => {
  const result = decomposePredictions(
    [
      [0.1, 0.5],
      [0.3, 0.9],
    ],
    [0.4, 0.6],
    { loss: "squared" },
  );
  expectValues(result, { error: 0.05, biasPlusNoise: 0, variance: 0.05 });
  expect(result).toMatchObject({ bias: null, noise: null, replicates: 2, testSize: 2 });
  expect(result.warnings.map(({ code }) => code)).toEqual(["too-few-replicates"]);
});

test.each([
  [0, 1, 2],
  ["ash", "elm", "oak"],
  ["__proto__", "constructor", "toString"],
])("Domingos's terms add up with three classes: %s, %s, %s", (a, b, c) => {
  const predictions = [
    [a, b],
    [a, b],
    [a, b],
    [a, c],
    [b, a],
  ];
  const result = decomposePredictions(predictions, [a, a], { definition: "domingos" });
  expectValues(result, { error: 0.5, biasPlusNoise: 0.5, variance: 0 });
  expectValues(result.varianceParts, { plain: 0.3, unbiased: 0.1, biased: 0.1 });
});

test.each([
  ["kohavi-wolpert", { noise: 0.27, bias: 0.1675 - 0.0625, variance: 0.25 }],
  ["james", { noise: 0.4, bias: 0.3, variance: -0.075 }],
  ["domingos", { noise: -0.125, bias: 1, variance: -0.25 }],
])("%s matches a manual calculation", (definition, terms) => {
  // P = (0.6, 0.3, 0.1) and q = (1/4, 3/4, 0), so the error is 1 − 0.15 − 0.225.
  const result = decomposePredictions([[0], [1], [1], [1]], [[0.6, 0.3, 0.1]], { definition });
  expectValues(result, { ...terms, error: 0.625 });
});

test("log loss is decomposed around the normalized geometric mean", () => {
  const fits = [
    [0.9, 0.1],
    [0.5, 0.5],
    [0, 1],
  ];
  const truth = [0.7, 0.3];
  const smoothed = fits.map((q) => q.map((probability) => 0.9 * probability + 0.05));
  const roots = truth.map((_, k) => Math.cbrt(smoothed.reduce((product, q) => product * q[k], 1)));
  const center = roots.map((root) => root / (roots[0] + roots[1]));
  const klDivergence = (p, q) =>
    p.reduce((sum, probability, k) => sum + probability * Math.log(probability / q[k]), 0);
  const meanDivergence = computeMean(smoothed.map((q) => klDivergence(center, q)));
  const options = { loss: "log", smoothing: 0.1 };
  expectValues(
    decomposePredictions(
      fits.map((q) => [q]),
      [truth],
      options,
    ),
    {
      noise: -klDivergence(truth, [1, 1]),
      bias: klDivergence(truth, center) - meanDivergence / 2,
      variance: (meanDivergence * 3) / 2,
    },
  );
});

const probability = fc.integer({ min: 0, max: 20 }).map((count) => [count / 20, 1 - count / 20]);
const row = fc.array(probability, { minLength: 3, maxLength: 3 });
const matrix = fc.array(row, { minLength: 4, maxLength: 7 });

test.each([
  { loss: "brier" },
  { loss: "log" },
  { definition: "kohavi-wolpert" },
  { definition: "james" },
  { definition: "domingos" },
])("with %o, standard errors are the explicit jackknife plus the variance over points", (loss) => {
  const property = fc.property(matrix, row, (predictions, truth) => {
    const result = decomposePredictions(predictions, truth, { ...loss, perPoint: true });
    const count = predictions.length;
    const jackknifeResults = predictions.map((_, r) =>
      decomposePredictions(predictions.toSpliced(r, 1), truth, loss),
    );
    for (const term of ["error", "variance"]) {
      const overSets =
        (sampleVariance(jackknifeResults.map((one) => one[term].value)) * (count - 1) ** 2) / count;
      const overPoints = sampleVariance(result.points[term]) / 3;
      expect(result[term].standardError ** 2).toBeCloseTo(overSets + overPoints, 9);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

const numbers = [
  [1, 5, 2],
  [2, 6, 4],
  [4, 9, 3],
];

test("a large offset changes nothing", () => {
  const addOffset = (values) => values.map((value) => value + 1e12);
  expect(decomposePredictions(numbers.map(addOffset), addOffset([2, 4, 3]))).toEqual(
    decomposePredictions(numbers, [2, 4, 3]),
  );
});

test("a known noise separates the bias, and weights count as repeated points", () => {
  const plain = decomposePredictions(
    numbers.map(([a, b]) => [a, a, b]),
    [2, 2, 4],
  );
  const known = decomposePredictions(numbers, [2, 4, 3], { noiseVariance: 2, weights: [2, 1, 0] });
  expectValues(known, {
    noise: 2,
    bias: plain.biasPlusNoise.value,
    variance: plain.variance.value,
  });
});

test("fixed points add nothing to the standard error", () => {
  const same = [
    [1, 5],
    [1, 5],
    [1, 5],
  ];
  expect(decomposePredictions(same, [2, 2]).error.standardError).toBeCloseTo(4, 12);
  expect(decomposePredictions(same, [2, 2], { fixedPoints: true }).error.standardError).toBe(0);
});

test("classes give the order of the probabilities", () => {
  const confident = [[[1, 0]], [[1, 0]]];
  expectValues(decomposePredictions(confident, ["yes"], { classes: ["yes", "no"] }), { error: 0 });
  expectValues(decomposePredictions(confident, ["yes"], { classes: ["no", "yes"] }), { error: 1 });
});

test.each([
  [[[1, 2]], [3, 4], {}, /at least 2 training sets/],
  [[[1, 2], [1]], [3, 4], {}, /predictions\[1\] has 1 values but there are 2/],
  [
    [
      [1, 2],
      [1, NaN],
    ],
    [3, 4],
    {},
    /predictions\[1\]\[1\] must be a finite number/,
  ],
  [
    [
      [1, 2],
      [1, 2],
    ],
    [3, null],
    {},
    /targets\[1\] must be a finite number/,
  ],
  [
    [
      [1, 0],
      [1, 1],
    ],
    [0, 1],
    {},
    /could be numbers or classes/,
  ],
  [[["1"], ["2"]], [1], { loss: "zero-one" }, /mixed types/],
  [[["a"], ["c"]], ["a"], { classes: ["a", "b"] }, /must be a class \("a", "b"\)/],
  [[[[0.5, 0.2]], [[1, 0]]], [0], {}, /probabilities that add up to 1/],
  [[[[0.5, 0.5]], [[1, 0]]], ["a"], {}, /Give classes/],
  [[["a"], ["b"]], ["a"], { noiseVariance: 1 }, /numeric targets/],
  [[[1], [2]], [3], { weights: [0] }, /not all 0/],
  [[[0.7], [0.2]], [1], { loss: "brier" }, /give one for each class/],
  [[1, 2], [3], {}, /predictions must be an array/],
])("bad input %# is rejected with a specific message", (predictions, targets, options, message) => {
  expect(() => decomposePredictions(predictions, targets, options)).toThrow(message);
});
