import type { DiagnosedModel } from "../facts.ts";
import type { Action, Settings } from "../remedy.ts";

/** One setting worth trying. */
interface Candidate {
  readonly action: Action;
  readonly options: Settings;
}

const leafFactors = [2, 5, 10, 20, 50, 100];
/** Leaves of this size are always tried, and larger ones while a tree could still have eight. */
const alwaysTriedLeaf = 20;
/** Stands for no limit on depth, which JSON cannot hold. */
const unlimitedDepth = 100;

/** The settings to try around a model, each action's in order of distance from it. */
export function listCandidates(
  { options }: DiagnosedModel,
  { rowCount, featureCount }: { rowCount: number; featureCount: number },
): Candidate[] {
  const { maxFeatures, minSamplesLeaf } = options;
  const along = (action: Action, name: string, values: number[]): Candidate[] =>
    [...new Set(values)].map((value) => ({ action, options: { [name]: value } }));

  const middle = Math.round(Math.sqrt(maxFeatures * featureCount));
  const more = [Math.min(2 * maxFeatures, middle), middle, featureCount];
  const fewer = [2, 4, 10].map((divisor) => Math.ceil(maxFeatures / divisor));
  const leaves = leafFactors
    .map((factor) => factor * minSamplesLeaf)
    .filter(
      (_, i, sizes) => i === 0 || sizes[i - 1]! < alwaysTriedLeaf || sizes[i]! <= rowCount / 8,
    );
  return [
    ...along(
      "more-features-per-split",
      "maxFeatures",
      more.filter((m) => m > maxFeatures),
    ),
    ...along(
      "fewer-features-per-split",
      "maxFeatures",
      fewer.filter((m) => m < maxFeatures),
    ),
    ...along("larger-leaves", "minSamplesLeaf", leaves),
    ...loosened(options).map((options): Candidate => ({ action: "deeper-trees", options })),
  ];
}

/** Loosens every limit on growth that is set: by 2, by 4, and altogether. */
function loosened(options: DiagnosedModel["options"]): Settings[] {
  const { maxDepth = Infinity, minSamplesLeaf, minSamplesSplit = 2, ccpAlpha = 0 } = options;
  const steps = [2, 4, Infinity].map((factor) => ({
    ...(maxDepth < unlimitedDepth && {
      maxDepth: Math.min(unlimitedDepth, Math.max(1, maxDepth) * factor),
    }),
    ...(minSamplesLeaf > 1 && { minSamplesLeaf: Math.max(1, Math.floor(minSamplesLeaf / factor)) }),
    ...(minSamplesSplit > 2 && {
      minSamplesSplit: Math.max(2, Math.floor(minSamplesSplit / factor)),
    }),
    ...(ccpAlpha > 0 && { ccpAlpha: ccpAlpha / factor ** 2 }),
  }));
  const distinct = new Map(steps.map((step) => [JSON.stringify(step), step]));
  return [...distinct.values()].filter((step) => Object.keys(step).length > 0);
}

/** Enough trees to remove nine tenths of what more could, or twice as many if that is thousands. */
export function moreTrees(nEstimators: number): number {
  const tenfold = Math.min(Math.max(300, 10 * nEstimators), 1000);
  return Math.min(100_000, Math.max(tenfold, 2 * nEstimators));
}
