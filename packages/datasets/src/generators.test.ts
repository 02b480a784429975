import { rowAt } from "@bagwood/core/internal/data";
import { splitRows } from "@bagwood/core/internal/learners";
import { mean, sampleVariance, sum } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import {
  bumps,
  friedman1,
  friedman2,
  friedman3,
  linear,
  peak20,
  ringnorm,
  threenorm,
  twonorm,
  waveform,
} from "./index.ts";

const rowCount = 20_000;

/** Allows four standard errors: those of the sample, and of the reference if it was simulated. */
function expectMean(values, expected, referenceError = 0) {
  const standardError = Math.hypot(
    Math.sqrt(sampleVariance(values) / values.length),
    referenceError,
  );
  expect(Math.abs(mean(values) - expected)).toBeLessThanOrEqual(4 * standardError);
}

const evaluateTruth = (source, row) => [
  ...source.truth({ rowCount: 1, columns: row.map((value) => Float64Array.of(value)) }),
];

test.each([
  ["friedman1", friedman1, [0.25, 1, 1, 0.1, 0.4, 9, 9, 9, 9, 9], 5 * Math.SQRT2 + 5 + 1 + 2],
  ["friedman2", friedman2, [3, 10, 0.5, 0.1], 5],
  ["friedman3", friedman3, [4, 10, 0.5, 0.1], Math.PI / 4],
  ["peak20", peak20, Array(20).fill(Math.sqrt(0.1)), 25 / Math.E],
  ["bumps", bumps, [1], 2.5 / Math.E],
  ["linear", linear, Array(50).fill(1), Math.sqrt(50)],
])("%s matches its formula at a point", (_name, create, row, expected) => {
  expect(evaluateTruth(create(), row)[0]).toBeCloseTo(expected, 12);
});

// The first four are from a million draws with scikit-learn and NumPy; the others are integrals.
const bumpsMean = (2.5 * Math.sqrt(Math.PI)) / 10;
const bumpsSquare = (Math.sqrt(Math.PI / 2) * (3.25 + 3 * Math.exp(-2))) / 10;
test.each([
  ["friedman1", friedman1, 1, [14.4154, 0.0049], [23.7905, 0.029]],
  ["friedman2", friedman2, 125, [480.021, 0.38], [143473, 209]],
  ["friedman3", friedman3, 0.1, [1.32398, 0.00032], [0.100276, 0.00025]],
  ["peak20", peak20, 0, [10.4262, 0.0087], [76.1244, 0.06]],
  ["bumps", bumps, 0.1, [bumpsMean], [bumpsSquare - bumpsMean ** 2]],
  ["linear", linear, 1, [0], [1]],
])("%s has the reference mean, variance and noise", (_name, create, noise, center, variance) => {
  const source = create();
  const data = source.draw(rowCount);
  const truth = source.truth(data);
  expectMean(truth, ...center);
  expectMean(
    truth.map((f) => (f - center[0]) ** 2),
    ...variance,
  );
  expectMean(
    truth.map((f, row) => (data.targets[row] - f) ** 2),
    noise ** 2,
  );
  expect([
    source.noiseVariance,
    create({ noise: 3 }).noiseVariance,
    create({ noise: 0 }).noiseVariance,
  ]).toEqual([noise ** 2, 9, 0]);
});

// twonorm's is Φ(−2); the others are from a million draws with NumPy.
test.each([
  ["twonorm", twonorm, [0.0227501]],
  ["threenorm", threenorm, [0.10448, 0.00013]],
  ["ringnorm", ringnorm, [0.0149684, 0.000057]],
  ["waveform", waveform, [0.132898, 0.00016]],
])("%s has equally likely classes and the reference Bayes error", (_name, create, bayesError) => {
  const source = create();
  const data = source.draw(rowCount);
  const posteriors = splitRows(source.truth(data), source.classes.length);
  expectMean(
    posteriors.map((p) => 1 - Math.max(...p)),
    ...bayesError,
  );
  expectMean(
    posteriors.map((p, row) => Number(p[data.targets[row]] < Math.max(...p))),
    ...bayesError,
  );
  for (const label of source.classes) {
    expectMean(
      data.targets.map((y) => Number(y === label)),
      1 / source.classes.length,
    );
  }
  for (const extremeValue of [-1000, 1000]) {
    const row = data.features.map(() => extremeValue);
    expect(sum(evaluateTruth(source, row))).toBeCloseTo(1, 6);
  }
});

test("waveform's posterior matches numerical integration", () => {
  const evaluateWave = (peak, i) => Math.max(6 - Math.abs(i + 1 - peak), 0);
  const mixingWeights = Array.from({ length: 2000 }, (_, step) => (step + 0.5) / 2000);
  const data = waveform().draw(10);
  for (const x of Array.from(data.targets, (_, row) => rowAt(data, row))) {
    const densities = [
      [7, 15],
      [7, 11],
      [11, 15],
    ].map(([a, b]) =>
      sum(
        mixingWeights.map((u) =>
          Math.exp(
            -sum(
              x.map((v, i) => (v - u * evaluateWave(a, i) - (1 - u) * evaluateWave(b, i)) ** 2),
            ) / 2,
          ),
        ),
      ),
    );
    expect(evaluateTruth(waveform(), x)).toEqual(
      densities.map((d) => expect.closeTo(d / sum(densities), 5)),
    );
  }
});

test("invalid options are rejected", () => {
  expect(() => friedman1({ nosie: 1 })).toThrow(/Did you mean "noise"/);
  expect(() => bumps({ noise: -1 })).toThrow(/bumps: noise must be a number of at least 0/);
  expect(() => twonorm({ noise: 1 })).toThrow(/twonorm has no option "noise"/);
});
