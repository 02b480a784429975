import type { Dataset, Random } from "@bagwood/core";
import { softmax } from "@bagwood/core/internal/math";
import {
  configure,
  copyTree,
  floatsAt,
  integersAt,
  type Kernel,
  type KernelSettings,
  seedFrom,
  withMemory,
} from "./kernel.ts";
import { loadTargets, loadWeights } from "./load-targets.ts";
import type { Tree } from "./packed-tree.ts";
import { workspaceFor } from "./workspace.ts";

/** How one round's tree is grown. */
export type RoundSettings = Pick<
  KernelSettings,
  | "maxDepth"
  | "minSamplesLeaf"
  | "maxFeatures"
  | "randomCuts"
  | "symmetric"
  | "sampleShare"
  | "leafPenalty"
  | "learningRate"
>;

/** For regression: settings that replace a round's own while the residuals are nearly free of noise. */
interface LowNoiseOverride {
  /** They apply to the first tree, and after each tree with at least this `explainedFraction`. */
  readonly minExplainedFraction: number;
  readonly settings: Partial<RoundSettings>;
}

/** Where a run of rounds begins. It is plain data, so any thread or machine can carry on from it. */
export interface BoostingStart {
  /** The rows to learn from, whose weights are above 0, and the rows to score after each round. */
  readonly train: Int32Array;
  readonly test: Int32Array;
  /** The scores before any tree: a mean, the log-odds of two classes, or one for each of more. */
  readonly intercept: readonly number[];
  /** What the last run returned, if there was one. */
  readonly scores?: Float64Array;
  readonly explainedFraction?: number;
}

/** What a run of rounds adds. */
export interface BoostedTrees {
  readonly trees: Tree[];
  /** After each tree, the test rows' total squared error, in a unit that all runs on the data share. */
  readonly errors: number[];
  /** Opaque: every row's scores, as the kernel holds them. */
  readonly scores: Float64Array;
  /** For regression, the last tree's adjusted R² on the residuals that it was fitted to. */
  readonly explainedFraction: number;
}

/** Boosts one tree for each of the settings. They share one grid of bins. */
export function boostTrees(
  data: Dataset,
  start: BoostingStart,
  rounds: readonly RoundSettings[],
  random: Random,
  override?: LowNoiseOverride,
): BoostedTrees {
  const kernel = loadTargets(data, "reserveBoosting");
  loadFold(kernel, data, start);
  if (start.scores) scoresOf(kernel, start).set(start.scores);
  else fillWithIntercept(kernel, start);
  seedFrom(kernel, random);
  kernel.beginRounds();
  const errors: number[] = [];
  let { explainedFraction = 1 } = start;
  const trees = rounds.map((settings) => {
    const isLowNoise = override && explainedFraction >= override.minExplainedFraction;
    configure(kernel, isLowNoise ? { ...settings, ...override.settings } : settings);
    errors.push(withMemory(kernel, kernel.boost));
    explainedFraction = kernel.explainedFraction.value;
    return copyTree(kernel);
  });
  return { trees, errors, scores: scoresOf(kernel, start).slice(), explainedFraction };
}

/** Another fit may have used the kernel since this one's last run. If none has, its rows are there. */
function loadFold(kernel: Kernel, data: Dataset, { train, test }: BoostingStart): void {
  const loaded = workspaceFor(data).loaded!;
  if (loaded.fold?.train === train && loaded.fold.test === test) return;
  loadWeights(kernel, data, null);
  const rows = integersAt(kernel, kernel.placeRows.value, train.length + test.length);
  rows.set(train);
  rows.set(test, train.length);
  configure(kernel, { gridBins: gridBinsFor(train.length) });
  kernel.beginFold(train.length, test.length);
  loaded.fold = { train, test };
}

/** Few rows cannot place a cut finely, and a coarse grid is quicker to search. */
function gridBinsFor(rowCount: number): number {
  return Math.min(255, Math.max(16, Math.round(2 * Math.sqrt(rowCount))));
}

function scoresOf(kernel: Kernel, { train, test }: BoostingStart): Float64Array {
  const length = ((train.length + test.length) * kernel.scoreBytes.value) / 8;
  return floatsAt(kernel, kernel.scores.value, length);
}

function fillWithIntercept(kernel: Kernel, start: BoostingStart): void {
  const scores = scoresOf(kernel, start);
  const { intercept } = start;
  if (intercept.length === 1) {
    scores.fill(intercept[0]! / kernel.targetUnit.value);
    return;
  }
  const first = softmax(Float64Array.from(intercept), intercept.length);
  const shares = new Float32Array(scores.buffer, scores.byteOffset, 2 * scores.length);
  const stride = kernel.scoreBytes.value / 4;
  for (let i = 0; i < shares.length; i++) shares[i] = first[i % stride] ?? 0;
}
