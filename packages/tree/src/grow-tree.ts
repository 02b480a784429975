import type { Dataset, Random } from "@bagwood/core";
import { configure, copyTree, type KernelSettings, seedFrom, withMemory } from "./kernel.ts";
import { loadTargets, loadWeights } from "./load-targets.ts";
import type { Tree } from "./packed-tree.ts";

/** A tree's options as the kernel takes them: whole numbers, with nothing left to default. */
export type CartSettings = Pick<
  KernelSettings,
  "maxDepth" | "minSamplesLeaf" | "minSamplesSplit" | "maxFeatures" | "randomCuts" | "discountsLuck"
>;

/** Grows one tree on a resample or, without counts, on the weighted rows. */
export function growTree(
  data: Dataset,
  counts: Uint32Array | null,
  settings: CartSettings,
  random: Random,
): Tree {
  const kernel = loadTargets(data, "reserveCart");
  loadWeights(kernel, data, counts);
  configure(kernel, settings);
  seedFrom(kernel, random);
  withMemory(kernel, kernel.grow);
  return copyTree(kernel);
}
