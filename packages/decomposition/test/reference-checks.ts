// Each check runs at its "quick" size in src, and at its "full" size in test/full.
import { bumps, friedman1, friedman2, peak20, twonorm, waveform } from "@bagwood/datasets";
import { bagging, randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { expect } from "vitest";
import { compare, correlation, decompose, decomposePredictions } from "../src/index.ts";
import {
  computeMean,
  createCurveSource,
  createGrid,
  expectAgreement,
  expectTermsToAddUp,
  leastSquares,
  sampleMean,
} from "./helpers.ts";
import reference from "./reference.json";

/** A full run is as large as the reference run, and so has the same standard error. */
const expectReference = (result, expectedTerms, size, label) => {
  const selectStandardError = ([value, full, quick]) => [
    value,
    full,
    size === "full" ? full : quick,
  ];
  const entries = Object.entries(expectedTerms).map(([term, entry]) => [
    term,
    selectStandardError(entry),
  ]);
  expectAgreement(result, Object.fromEntries(entries), label);
};

const createLearners = (maxFeatures) => ({
  tree: decisionTree(),
  bagging: bagging(decisionTree(), { nEstimators: 50 }),
  forest: randomForest({ nEstimators: 50, maxFeatures }),
});

const regressionProblems = {
  friedman1: { source: friedman1(), trainSize: 200, maxFeatures: 3, replicates: 200 },
  friedman2: { source: friedman2(), trainSize: 200, maxFeatures: 1, replicates: 200 },
  peak20: { source: peak20(), trainSize: 400, maxFeatures: 6, replicates: 100 },
};

export async function checkRegression(name, size) {
  const { source, trainSize, maxFeatures, replicates } = regressionProblems[name];
  const sizes = {
    quick: { replicates: 8, testSize: 1000 },
    full: { replicates, testSize: 10_000 },
  };
  const comparison = await compare(createLearners(maxFeatures), source, {
    trainSize,
    ...sizes[size],
  });
  for (const result of comparison.results) {
    expectReference(result, reference.regression[name][result.learner], size, result.learner);
    expect(result.noise.value).toBe(source.noiseVariance);
    expectTermsToAddUp(result);
  }
  return comparison;
}

export async function checkBumps(size) {
  const replicates = { quick: 100, full: 3000 }[size];
  const learners = [decisionTree(), bagging(decisionTree(), { nEstimators: 10 })];
  const options = { trainSize: 50, replicates, testInputs: createGrid(1000, -5, 5) };
  const { results } = await compare(learners, bumps(), options);
  expectReference(results[0], reference.bumps.tree, size, "tree");
  expectReference(results[1], reference.bumps.bagging, size, "bagging");
}

/** The mode depends on the number of training sets, so that stays at the reference's 101. */
export async function checkClassification(name, learnerName, size) {
  const testSize = { quick: 200, full: 10_000 }[size];
  const source = { waveform, twonorm }[name]();
  const expectedTerms = reference.classification[name][learnerName];
  const options = { trainSize: 300, replicates: 101, testSize, perPoint: true };
  const result = await decompose(createLearners(4)[learnerName], source, options);
  expectReference(result, expectedTerms["kohavi-wolpert"], size);
  expectTermsToAddUp(result);

  const { fits, truth, width } = result.points;
  const splitByPoint = (flat) =>
    Array.from({ length: testSize }, (_, i) => flat.slice(i * width, (i + 1) * width));
  const labels = fits.map((fit) => splitByPoint(fit).map((row) => row.indexOf(Math.max(...row))));
  for (const definition of ["james", "domingos"]) {
    const other = decomposePredictions(labels, splitByPoint(truth), { definition });
    expectReference(other, expectedTerms[definition], size, definition);
    expect(other.error.value).toBeCloseTo(result.error.value, 10);
    expectTermsToAddUp(other);
  }
}

export async function checkRho(featureCounts, size) {
  const sizes = {
    quick: { replicates: 20, testSize: 300 },
    full: { replicates: 150, testSize: 4000 },
  };
  const results = [];
  for (const maxFeatures of featureCounts) {
    const forest = randomForest({ maxFeatures, nEstimators: 20 });
    const result = await correlation(forest, friedman1(), { trainSize: 200, ...sizes[size] });
    expectReference(result, reference.correlation[maxFeatures], size, `${maxFeatures} features`);
    results.push(result);
  }
  const rhos = results.map(({ rho }) => rho.value);
  expect(rhos).toEqual(rhos.toSorted((a, b) => a - b));
  return results;
}

export async function checkVarianceFormula(size) {
  const result = await correlation(bagging(decisionTree()), friedman1(), size);
  const rho = result.rho.value;
  const sigma2 = result.memberVariance.value;
  expect(result.curve.map((point) => point.nEstimators)).toEqual([1, 2, 5, 10, 20, 50, 100]);
  for (const { nEstimators, law, measured, gap } of result.curve) {
    expect(law.value).toBeCloseTo(rho * sigma2 + ((1 - rho) * sigma2) / nEstimators, 9);
    expect(Math.abs(measured.value - law.value)).toBeLessThanOrEqual(4 * gap.standardError);
    expect(gap.standardError).toBeLessThan(0.1 * law.value);
  }
}

/**
 * For each term of `truths`, returns the fraction of runs whose interval contains it, and the mean
 * interval width relative to 2 × 1.96 × RMSE. Only the width can reveal an inflated interval.
 */
async function measureCoverage(runs, truths, run) {
  const results = [];
  for (let seed = 0; seed < runs; seed++) results.push(await run(seed));
  return Object.entries(truths).map(([term, truth]) => {
    const averageOverRuns = (measure) =>
      computeMean(results.map((result) => measure(result[term])));
    const rmse = Math.sqrt(averageOverRuns(({ value }) => (value - truth) ** 2));
    return {
      term,
      coverage: averageOverRuns(({ low, high }) => Number(low <= truth && truth <= high)),
      relativeWidth: averageOverRuns(({ low, high }) => high - low) / (2 * 1.96 * rmse),
    };
  });
}

const design = createGrid(5, -1, 1);
const onDesign = { trainInputs: design, testInputs: design };

/** The sample mean has bias² Var f and variance Var y / n. Least squares has variance σ²p/n. */
export const closedForms = {
  "the sample mean": {
    truths: { bias: 3, variance: 4 / 4, error: 5 },
    run: (seed) =>
      decompose(
        sampleMean,
        createCurveSource((x) => 3 * x),
        { seed, trainSize: 4, testSize: 30 },
      ),
  },
  "least squares on a fixed design": {
    truths: { bias: 0, variance: 2 / 5, error: 1.4 },
    run: (seed) =>
      decompose(
        leastSquares,
        createCurveSource((x) => x),
        { seed, ...onDesign },
      ),
  },
};

export function measureClosedFormCoverage(name, runs) {
  return measureCoverage(runs, closedForms[name].truths, closedForms[name].run);
}

/** Tables of 100 rows, against a long run on the source at the halves' size. */
export async function measureTableCoverage(loss, runs) {
  const source = loss === "squared" ? friedman1() : waveform();
  const tree = decisionTree();
  const long = { loss, trainSize: 40, replicates: 5 * runs, testSize: 2000 };
  const { error, variance, biasPlusNoise } = await decompose(tree, source, long);
  const truths = {
    error: error.value,
    variance: variance.value,
    biasPlusNoise: biasPlusNoise.value,
  };
  return measureCoverage(runs, truths, (seed) =>
    decompose(tree, source.draw(100, { seed }), { loss, seed }),
  );
}
