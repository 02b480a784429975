import type { Dataset } from "@bagwood/core";
import { withDefaults } from "@bagwood/core/internal/options";
import { countFeatures, type RoundSettings } from "@bagwood/tree/internal";
import { type BoostingOptions, boostingRules } from "./boosting-options.ts";

type Automatic = "learningRate" | "maxDepth" | "maxFeatures";

/**
 * Returns the settings of each round of a fit on `rowCount` rows. They never depend on how many
 * rounds will follow, so a longer fit begins with a shorter one.
 */
export function scheduleFor(
  options: BoostingOptions,
  { features, classes }: Dataset,
  rowCount: number,
): (round: number) => RoundSettings {
  const given = withDefaults<BoostingOptions, Automatic>(options, boostingRules);
  const { growth, sampleSize } = given;
  const { maxFeatures = Math.ceil(features.length / 2) } = given;
  // One tree serves all the classes, so each doubling of them from four on needs another split.
  const doublings = Math.max(0, 30 - Math.clz32(classes.length));
  const firstRate = 0.05 * (1 + doublings / 2);
  const fixed = {
    maxDepth: given.maxDepth ?? Math.min(12, 6 + doublings),
    minSamplesLeaf: Math.min(given.minSamplesLeaf, rowCount),
    maxFeatures: countFeatures(maxFeatures, features.length),
    sampleShare:
      typeof sampleSize === "number" ? Math.min(1, sampleSize / rowCount) : sampleSize.fraction,
    leafPenalty: given.leafPenalty,
  };
  return (round) => {
    const symmetric = growth === "symmetric" || (growth === "mixed" && round % 2 === 1);
    return {
      ...fixed,
      symmetric,
      randomCuts: !symmetric && growth !== "greedy",
      // A noisy table stops while the steps are short. One with much to learn gets longer ones.
      learningRate: given.learningRate ?? Math.min(0.5, firstRate * (1 + round / 200)),
    };
  };
}
