import { defineSource, type Random, type Source } from "@bagwood/core";
import { randomIndex, sum } from "@bagwood/core/internal/math";
import { checkOptions } from "@bagwood/core/internal/options";
import { createFeatureNames } from "./vectors.ts";

/** Classification generators take no options: their noise is the overlap of the classes. */
export interface NoOptions {
  /** Rejected, since only regression generators add noise. */
  readonly noise?: never;
}

/** A class-conditional distribution of the inputs. */
export interface Density {
  draw(random: Random): number[];
  /** Up to a constant that all the classes share. */
  logDensity(x: readonly number[]): number;
}

/** Creates a source of equally likely classes 0, 1, …, whose P(y|x) follows from Bayes' rule. */
export function createMixtureSource(
  name: string,
  options: NoOptions,
  featureCount: number,
  densities: readonly Density[],
): Source<number> {
  checkOptions<object>(name, options, {});
  return defineSource({
    name,
    featureNames: createFeatureNames(featureCount),
    classes: [...densities.keys()],
    drawRow: (random) => densities[randomIndex(random, densities.length)]!.draw(random),
    truth(x) {
      const logs = densities.map((density) => density.logDensity(x));
      const total = logSumExp(logs);
      return logs.map((log) => Math.exp(log - total));
    },
  });
}

/** log Σ exp(logs), shifted by the maximum so that the terms cannot all underflow. */
export function logSumExp(logs: readonly number[]): number {
  const largest = Math.max(...logs);
  return largest + Math.log(sum(logs.map((log) => Math.exp(log - largest))));
}
