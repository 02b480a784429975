import { showCount } from "@bagwood/core/internal/messages";
import type { Sweep } from "@bagwood/decomposition";
import { sweepFigure } from "@bagwood/report";
import { lowestError } from "@bagwood/report/internal";
import { depths, effort, featureCounts, fixedTrees, sizes } from "../experiments/effort.ts";
import type { FigureOf, Reading } from "../live/definition.ts";
import { same, type Text } from "../text.ts";
import * as control from "./controls.ts";
import { flags, protocol, sentences, termReadings } from "./words.ts";

const marks = {
  en: "The ring marks the lowest error, and the bands are 95% intervals.",
  ja: "丸で囲んだ点が誤差の最小で、帯は95%区間です。",
};

type Name = (value: number) => Text;

/** The terms where the error is lowest. */
function atBest({ results }: Sweep<number>, name: Name): Reading[] {
  const best = lowestError(results);
  return termReadings(["error", "bias", "variance"], [best, name(best.value)]);
}

/** Bias² and then variance, each at the first value and at the last. */
export function atEnds({ results }: Sweep<number>, name: Name): Reading[] {
  const [first, last] = [results[0]!, results.at(-1)!];
  return termReadings(["bias", "variance"], [first, name(first.value)], [last, name(last.value)]);
}

export const depth: FigureOf<"depth"> = {
  controls: {
    rows: control.rows(100),
    noise: control.noise(2),
    leaf: control.slider(
      { en: "Fewest rows in a leaf", ja: "葉の最小行数" },
      [1, 2, 3, 5, 10, 20],
      1,
    ),
  },
  panels: [{ draw: sweepFigure }],
  readings: (result) => atBest(result, (value) => ({ en: `depth ${value}`, ja: `深さ${value}` })),
  caption: ({ results }) =>
    sentences(
      { en: "Friedman 1, with one tree on each of", ja: "問題は Friedman 1 です。" },
      protocol(results[0]!),
      marks,
    ),
  command: ({ rows, noise, leaf }) =>
    `sweep friedman1 ${flags({ vary: `max-depth=${depths}`, noise, learner: "tree", minSamplesLeaf: leaf, trainSize: rows, ...effort.trees })}`,
};

export const size: FigureOf<"size"> = {
  seedKey: "size-seed",
  controls: { depth: control.depth(Infinity) },
  panels: [{ draw: sweepFigure }],
  readings: (result) => atEnds(result, (value) => same(`n = ${showCount(value)}`)),
  caption: ({ results: [first] }) =>
    sentences(
      {
        en: `Trees on Friedman 1: ${first!.replicates} fresh training sets of each size, tested at ${showCount(first!.testSize)} points.`,
        ja: `問題は Friedman 1 です。行数ごとに訓練データを${first!.replicates}組生成し、決定木を${showCount(first!.testSize)}点で評価しています。`,
      },
      marks,
    ),
  command: ({ depth }) =>
    `sweep friedman1 ${flags({ vary: `train-size=${sizes}`, learner: "tree", maxDepth: depth, ...effort.trees })}`,
};

export const features: FigureOf<"features"> = {
  seedKey: "features-seed",
  controls: { problem: control.problem(["friedman1", "friedman2", "peak20"]) },
  panels: [{ draw: sweepFigure }],
  readings: (result) =>
    atBest(result, (value) => ({ en: `${value} per split`, ja: `特徴量${value}個` })),
  caption: ({ results }) =>
    sentences(
      {
        en: `Forests of ${fixedTrees} trees; the last uses every feature, and so is plain bagging.`,
        ja: `木は${fixedTrees}本です。右端はすべての特徴量を使うので、通常のバギングにあたります。`,
      },
      protocol(results[0]!),
      marks,
    ),
  command: ({ problem }) =>
    `sweep ${problem} ${flags({ vary: `max-features=${featureCounts[problem]}`, learner: "forest", nEstimators: fixedTrees, ...effort.forests })}`,
};
