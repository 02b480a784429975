// What a diagnosis knows of forests, and of no other learner: they can be measured at any size.
import type { Dataset, Learner } from "@bagwood/core";
import { indices } from "@bagwood/core/internal/data";
import type { LossName } from "@bagwood/decomposition";
import { bagging, type ForestOptions } from "@bagwood/ensemble";
import { defaultMaxFeatures, memberFactory, splitOptions } from "@bagwood/ensemble/internal";
import { decisionTree } from "@bagwood/tree";
import { countFeatures } from "@bagwood/tree/internal";
import type { DiagnosedModel } from "../facts.ts";
import type { Scoring } from "./inquiry.ts";

/** The learner as a forest with its defaults filled in, or `null` if it is none or has no size yet. */
export function forestOf({ spec }: Learner, data: Dataset): DiagnosedModel | null {
  const { kind, base } = spec;
  const all: ForestOptions & { splitter?: string } = { ...base?.options, ...spec.options };
  const { outOfBag, importance, splitter = "best", ...given } = all;
  const isBagging = kind === "bagging" && base!.kind === "tree" && splitter === "best";
  if (!isBagging && kind !== "forest" && kind !== "extra-trees") return null;
  const usualFeatures = isBagging ? "all" : defaultMaxFeatures(data);
  const { nEstimators = 100, maxFeatures = usualFeatures, minSamplesLeaf = 1, ...rest } = given;
  if (nEstimators === "auto") return null;
  const options = {
    nEstimators,
    maxFeatures: countFeatures(maxFeatures, data.features.length),
    minSamplesLeaf,
    ...asJson(rest),
  };
  return { learner: kind, options };
}

/** Drops what JSON cannot hold: `undefined` and `Infinity`, which both mean no setting. */
export function asJson(options: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(options).filter(([, value]) => value !== undefined && value !== Infinity),
  );
}

/** The same forest for a share of the rows: a fixed `sampleSize` shrinks along with them. */
export function scaled(forest: DiagnosedModel, share: number): DiagnosedModel {
  const { sampleSize } = forest.options;
  if (typeof sampleSize !== "number") return forest;
  const smaller = Math.max(1, Math.floor(sampleSize * share));
  return { ...forest, options: { ...forest.options, sampleSize: smaller } };
}

/** The forest's trees. All three kinds are bagging of these. */
export function treeOf({ learner, options }: DiagnosedModel): Learner {
  const splitter = learner === "extra-trees" ? "random" : "best";
  return decisionTree({ ...splitOptions(options).members, splitter });
}

export function ensembleOf(forest: DiagnosedModel): ReturnType<typeof bagging<true>> {
  return bagging<true>(treeOf(forest), { ...splitOptions(forest.options).own, outOfBag: true });
}

/** Whether the error of B trees is exactly a + b/B. */
export function isQuadratic(loss: LossName, { options }: DiagnosedModel): boolean {
  return (loss === "squared" || loss === "brier") && options.sampling !== "balanced";
}

/** A setting is grown on about this many cells in all, which takes a second or so. */
const cellsPerSetting = 20_000_000;

/**
 * How many trees to grow in order to measure a setting. A large table needs fewer, as its many rows
 * average the trees' luck away. An error rate is extrapolated less surely, so it gets more.
 */
export function measuringTrees(
  { data, loss }: Pick<Scoring, "data" | "loss">,
  forest: DiagnosedModel,
): number {
  const affordable = Math.round(cellsPerSetting / (data.rowCount * data.features.length));
  const { nEstimators } = forest.options;
  // Log loss turns on the few rows to which no tree gives a chance, and follows no simple law. So
  // each row is left out by about as many trees as the forest has.
  if (loss === "log") return Math.min(300, Math.max(100, Math.ceil(Math.E * nEstimators)));
  const wanted = isQuadratic(loss, forest) ? affordable : Math.max(affordable, nEstimators);
  return Math.min(100, Math.max(40, wanted));
}

/** Past this many trees, the rest of a model's are extrapolated like any other number. */
const mostGrown = 1000;

/** How many trees to grow of the model itself. */
export function ownTrees(scoring: Scoring, forest: DiagnosedModel): number {
  return Math.max(measuringTrees(scoring, forest), Math.min(forest.options.nEstimators, mostGrown));
}

/** The rows that at least two of the measuring trees leave out, as a loss at any size needs. */
export function rowsOutOfBag(scoring: Omit<Scoring, "design">, forest: DiagnosedModel): Int32Array {
  const { data, context } = scoring;
  const members = memberFactory(treeOf(forest), data, splitOptions(forest.options).own, context);
  const counts = new Int32Array(data.rowCount);
  for (let tree = measuringTrees(scoring, forest) - 1; tree >= 0; tree--) {
    const bag = members.bag(tree);
    for (let row = 0; row < bag.length; row++) if (bag[row] === 0) counts[row]!++;
  }
  return indices(data.rowCount).filter((row) => counts[row]! >= 2);
}
