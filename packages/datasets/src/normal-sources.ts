import type { Source } from "@bagwood/core";
import { createMixtureSource, type Density, logSumExp, type NoOptions } from "./mixture.ts";
import { createVector, drawNormalVector, squaredDistance } from "./vectors.ts";

const featureCount = 20;

/**
 * N(c, sd²·I), where c is `distance` from the origin and `getSign` gives each coordinate's sign.
 */
function createNormalDensity(distance: number, sd = 1, getSign = (_index: number) => 1): Density {
  const center = createVector(
    featureCount,
    (i) => (getSign(i) * distance) / Math.sqrt(featureCount),
  );
  return {
    draw: (random) => drawNormalVector(random, center, sd),
    logDensity: (x) => -squaredDistance(x, center) / (2 * sd ** 2) - featureCount * Math.log(sd),
  };
}

function mixEqually(a: Density, b: Density): Density {
  return {
    draw: (random) => (random() < 0.5 ? a : b).draw(random),
    logDensity: (x) => logSumExp([a.logDensity(x), b.logDensity(x)]) - Math.LN2,
  };
}

/** Two unit normals in 20 dimensions, at ±(a, …, a) with a = 2/√20. The Bayes error is 2.275%. */
export function twonorm(options: NoOptions = {}): Source<number> {
  return createMixtureSource("twonorm", options, featureCount, [
    createNormalDensity(2),
    createNormalDensity(-2),
  ]);
}

/**
 * An equal mixture of the two normals of {@link twonorm}, against a third at (a, −a, a, …). The Bayes
 * error is about 10.5%.
 */
export function threenorm(options: NoOptions = {}): Source<number> {
  const third = createNormalDensity(2, 1, (i) => (-1) ** i);
  return createMixtureSource("threenorm", options, featureCount, [
    mixEqually(createNormalDensity(2), createNormalDensity(-2)),
    third,
  ]);
}

/**
 * N(0, 4I) around N((b, …, b), I) in 20 dimensions, with b = 1/√20. The Bayes error is about 1.5%.
 */
export function ringnorm(options: NoOptions = {}): Source<number> {
  return createMixtureSource("ringnorm", options, featureCount, [
    createNormalDensity(0, 2),
    createNormalDensity(1),
  ]);
}
