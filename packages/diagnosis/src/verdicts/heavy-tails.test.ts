import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { describe, expect, test } from "vitest";
import { diagnoseAlone } from "../../test/diagnoses.ts";
import { range, records, table } from "../../test/tables.ts";
import { assess, openInquiry } from "../internal.ts";
import { errorOf } from "../measuring/estimates.ts";
import { computeNoiseBound } from "./noise-bound.ts";
import { findRankSignal } from "./rank-signal.ts";

/** Each draws a target and its conditional mean, and has a closed-form noise variance. */
function createLognormal(sigma) {
  const signalVariance = 0.79 * sigma ** 2;
  const noiseVariance = 0.21 * sigma ** 2;
  return {
    noise: Math.exp(2 * signalVariance + noiseVariance) * (Math.exp(noiseVariance) - 1),
    draw(random) {
      const x = Math.sqrt(signalVariance) * randomNormal(random);
      const y = Math.exp(x + Math.sqrt(noiseVariance) * randomNormal(random));
      return { x, y, mean: Math.exp(x + noiseVariance / 2) };
    },
  };
}

function createStudent(degrees) {
  return {
    noise: degrees / (degrees - 2),
    draw(random) {
      const chiSquared = range(0, degrees).reduce((sum) => sum + randomNormal(random) ** 2, 0);
      return { y: randomNormal(random) / Math.sqrt(chiSquared / degrees), mean: 0 };
    },
  };
}

function createPareto(alpha) {
  return {
    noise: alpha / (alpha - 1) ** 2 / (alpha - 2),
    draw: (random) => ({ y: (1 - random()) ** (-1 / alpha), mean: alpha / (alpha - 1) }),
  };
}

const gaussian = { noise: 1, draw: (random) => ({ y: randomNormal(random), mean: 0 }) };

/** Scores the true conditional mean, which leaves no model error to hide a bound that is too low. */
function simulateOracle({ draw }, rowCount) {
  return range(0, 400).map((seed) => {
    const random = randomStream(`oracle/${seed}`);
    const rows = range(0, rowCount).map(() => draw(random));
    const losses = Float64Array.from(rows, ({ y, mean }) => (y - mean) ** 2);
    const data = { rowCount, targets: Float64Array.from(rows, ({ y }) => y), weights: null };
    const scoring = { data, loss: "squared", design: { errorClusters: null, gainClusters: null } };
    const bound = computeNoiseBound(scoring, losses, losses)?.atMost.value;
    return { bound, error: errorOf(scoring, losses) };
  });
}

describe("the noise bound on 300 rows", () => {
  test.each([
    ["Gaussian", gaussian],
    ...[0.5, 0.75, 1, 1.5, 2].map((sigma) => [`lognormal(${sigma})`, createLognormal(sigma)]),
    ...[3, 5].map((degrees) => [`Student t(${degrees})`, createStudent(degrees)]),
    ...[2.5, 3, 5].map((alpha) => [`Pareto(${alpha})`, createPareto(alpha)]),
  ])("holds in 90 percent of the runs that state it under %s noise", (_, distribution) => {
    const runs = simulateOracle(distribution, 300);
    const { noise } = distribution;
    const stated = runs.filter(({ bound }) => bound !== undefined);
    const held = stated.filter(({ bound }) => bound >= noise);
    expect(held.length).toBeGreaterThanOrEqual(0.9 * stated.length);
    const covered = runs.filter(({ error }) => error.low <= noise && noise <= error.high);
    expect(covered.length).toBeGreaterThanOrEqual(0.85 * runs.length);
  });

  test("is stated, and close to the noise, under Gaussian noise", () => {
    const bounds = simulateOracle(gaussian, 300).flatMap(({ bound }) => bound ?? []);
    expect(bounds.length).toBeGreaterThanOrEqual(392);
    expect(Math.sqrt(bounds.toSorted((a, b) => a - b)[200])).toBeLessThan(1.2);
  });
});

describe("the test for signal", () => {
  test("finds a lognormal target whose logarithm is 79% explained, and states no bound", async () => {
    const { draw } = createLognormal(2);
    for (const seed of range(0, 8)) {
      const random = randomStream(`lognormal/${seed}`);
      const rows = range(0, 300).map(() => ({ ...draw(random), other: random() }));
      const data = table(rows, { ignore: ["mean"] });
      const { verdict, noiseBound } = await diagnoseAlone(data, { nEstimators: 30 });
      expect(verdict.code).toMatch(/improvable|inconclusive|at-limit/);
      expect(verdict.text).toContain("too heavy-tailed");
      expect(noiseBound).toBeNull();
    }
  });

  const drawRows = (seed) =>
    records(200, ({ a, b, noise }) => ({ a, b, y: Math.exp(2 * noise) }), seed);
  test.each([
    ["independent rows", (seed) => table(drawRows(seed))],
    [
      "groups",
      (seed) => {
        const groups = drawRows(seed).slice(0, 40);
        const rows = range(0, 200).map((i) => ({ ...groups[i % 40], group: i % 40 }));
        return table(rows, { groups: "group" });
      },
    ],
    [
      "a random walk",
      (seed) => {
        let level = 0;
        const rows = records(
          200,
          ({ a, noise, i }) => {
            level += noise;
            return { a, day: i, y: level };
          },
          seed,
        );
        return table(rows, { time: "day" });
      },
    ],
  ])("rarely finds any in pure noise with %s", async (_, createData) => {
    let falsePositiveCount = 0;
    for (const seed of range(0, 50)) {
      const inquiry = await openInquiry(createData(seed), { nEstimators: 15 });
      const assessment = await assess(inquiry, inquiry.learner).run(inquiry.context);
      if (findRankSignal(inquiry, assessment) !== null) falsePositiveCount++;
    }
    expect(falsePositiveCount).toBeLessThanOrEqual(2);
  });
});
