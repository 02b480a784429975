import { defineSource, type Random, type Source, type SourceDefinition } from "@bagwood/core";
import { randomNormal, sum } from "@bagwood/core/internal/math";
import { checkOptions, rule } from "@bagwood/core/internal/options";
import { createFeatureNames, createVector } from "./vectors.ts";

/** Options of every regression generator. */
export interface NoiseOptions {
  /** The standard deviation of the normal noise added to f(x). Each generator has a default. */
  readonly noise?: number;
}

function defineNoisySource(
  options: NoiseOptions,
  definition: SourceDefinition<number>,
): Source<number> {
  checkOptions(definition.name, options, { noise: rule.nonNegative });
  return defineSource({ ...definition, noise: options.noise ?? definition.noise });
}

function drawUniform(random: Random, low: number, high: number): number {
  return low + (high - low) * random();
}

/**
 * Friedman 1: ten inputs uniform on [0, 1], of which five are informative. The noise defaults to 1.
 *
 * ```text
 * f(x) = 10 sin(π x₁x₂) + 20 (x₃ − ½)² + 10 x₄ + 5 x₅
 * ```
 *
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 *
 * const source = friedman1({ noise: 2 });
 * source.noiseVariance; // 4
 * source.draw(200, { seed: 1 }).rowCount; // 200
 * ```
 */
export function friedman1(options: NoiseOptions = {}): Source<number> {
  return defineNoisySource(options, {
    name: "friedman1",
    featureNames: createFeatureNames(10),
    noise: 1,
    drawRow: (random) => createVector(10, () => random()),
    truth: (x) =>
      10 * Math.sin(Math.PI * x[0]! * x[1]!) + 20 * (x[2]! - 0.5) ** 2 + 10 * x[3]! + 5 * x[4]!,
  });
}

/** The resistance, angular frequency, inductance and capacitance of a series circuit. */
function drawCircuit(random: Random): number[] {
  const resistance = drawUniform(random, 0, 100);
  const frequency = drawUniform(random, 40 * Math.PI, 560 * Math.PI);
  return [resistance, frequency, random(), drawUniform(random, 1, 11)];
}

function computeReactance(x: readonly number[]): number {
  return x[1]! * x[2]! - 1 / (x[1]! * x[3]!);
}

/**
 * Friedman 2: a circuit's impedance √(x₁² + t²), where t = x₂x₃ − 1/(x₂x₄). The inputs are uniform
 * on [0, 100], [40π, 560π], [0, 1] and [1, 11]. The noise defaults to 125.
 */
export function friedman2(options: NoiseOptions = {}): Source<number> {
  return defineNoisySource(options, {
    name: "friedman2",
    featureNames: createFeatureNames(4),
    noise: 125,
    drawRow: drawCircuit,
    truth: (x) => Math.hypot(x[0]!, computeReactance(x)),
  });
}

/** Friedman 3: the phase atan(t/x₁) of the circuit of {@link friedman2}. The noise defaults to 0.1. */
export function friedman3(options: NoiseOptions = {}): Source<number> {
  return defineNoisySource(options, {
    name: "friedman3",
    featureNames: createFeatureNames(4),
    noise: 0.1,
    drawRow: drawCircuit,
    truth: (x) => Math.atan(computeReactance(x) / x[0]!),
  });
}

/**
 * The peak 25 exp(−r²/2) in 20 dimensions, at a distance r uniform on [0, 3] in a random
 * direction. The noise defaults to 0.
 */
export function peak20(options: NoiseOptions = {}): Source<number> {
  return defineNoisySource(options, {
    name: "peak20",
    featureNames: createFeatureNames(20),
    noise: 0,
    drawRow(random) {
      const direction = createVector(20, () => randomNormal(random));
      const scale = drawUniform(random, 0, 3) / Math.hypot(...direction);
      return direction.map((value) => value * scale);
    },
    truth: (x) => 25 * Math.exp(-sum(x.map((value) => value * value)) / 2),
  });
}

/**
 * Two bumps, exp(−x²) + 1.5 exp(−(x − 2)²), over one input uniform on [−5, 5], so that fits can be
 * drawn as curves. The noise defaults to 0.1.
 */
export function bumps(options: NoiseOptions = {}): Source<number> {
  return defineNoisySource(options, {
    name: "bumps",
    featureNames: ["x"],
    noise: 0.1,
    drawRow: (random) => [drawUniform(random, -5, 5)],
    truth: ([x]) => Math.exp(-(x! ** 2)) + 1.5 * Math.exp(-((x! - 2) ** 2)),
  });
}

/**
 * The linear function Σx/√50 of 50 standard normal inputs, which trees fit badly. The noise
 * defaults to 1.
 */
export function linear(options: NoiseOptions = {}): Source<number> {
  return defineNoisySource(options, {
    name: "linear",
    featureNames: createFeatureNames(50),
    noise: 1,
    drawRow: (random) => createVector(50, () => randomNormal(random)),
    truth: (x) => sum(x) / Math.sqrt(50),
  });
}
