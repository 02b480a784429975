// One tree beside an ensemble of them.
import type { Comparison } from "@bagwood/decomposition";
import { type TermsResult, termsFigure } from "@bagwood/report";
import type { Point } from "@bagwood/report/internal";
import { accent, classColours, diagonal, shareAxis, termNames } from "@bagwood/report/internal";
import { effort } from "../experiments/effort.ts";
import type { FigureOf } from "../live/definition.ts";
import { same } from "../text.ts";
import * as control from "./controls.ts";
import { plot } from "./plot.ts";
import { flags, protocol, sentences, termReadings, words } from "./words.ts";

function withIdeal({ loss, results, ideal }: Comparison): TermsResult {
  return { loss, results: [...results, ideal!] };
}

export const ideal: FigureOf<"ideal"> = {
  controls: {
    problem: control.problem(["friedman1", "friedman2", "friedman3", "peak20"]),
    trees: control.trees([1, 2, 5, 10, 20, 50, 100], 20),
    depth: control.depth(Infinity),
  },
  panels: [{ draw: (result, canvas) => termsFigure(withIdeal(result), canvas) }],
  readings: ({ differences }) =>
    termReadings(
      ["bias", "variance", "error"],
      [differences[0]!, { en: "bagging − tree", ja: "バギング − 決定木" }],
    ),
  caption: (result) => sentences(protocol(result), words.whiskers),
  command: ({ problem, trees, depth }) =>
    `decompose ${problem} ${flags({ learner: "tree,bagging", nEstimators: trees, maxDepth: depth, ...effort.differences })}`,
};

export const split: FigureOf<"split"> = {
  seedKey: "split-seed",
  controls: {
    definition: {
      label: { en: "Definition", ja: "定義" },
      values: ["kohavi-wolpert", "james", "domingos"],
      initial: "kohavi-wolpert",
      names: {
        "kohavi-wolpert": { en: "Kohavi and Wolpert", ja: "Kohavi と Wolpert" },
        james: same("James"),
        domingos: same("Domingos"),
      },
    },
    height: control.depth(1),
  },
  panels: [{ draw: termsFigure }],
  readings: ({ loss, results: [tree, vote] }) =>
    (["noise", "bias", "variance"] as const).flatMap((term) => {
      const both = termReadings(
        [term],
        [tree!, words.tree],
        [vote!, { en: "The vote", ja: "多数決" }],
      );
      return both.map((reading) => ({ ...reading, label: termNames(loss)[term], percent: true }));
    }),
  caption: (result) =>
    sentences({ en: "Ringnorm:", ja: "問題は ringnorm です。" }, protocol(result), words.whiskers),
};

const helps = { label: { en: "the vote helps or ties", ja: "改善または同じ" }, colour: accent };
const hurts = { label: { en: "the vote hurts", ja: "多数決で悪化" }, colour: classColours[1] };
const faint = { r: 3.2, opacity: 0.75 };
const marks = {
  en: "Each mark is one test point, placed by how often each model errs there.",
  ja: "1つの点が1つのテスト点で、その点での各モデルの誤分類率を表します。",
};

/** The tree's error and the vote's, at the test points where the vote is worse, or at the others. */
function errorsWhere(isWorse: boolean, { results: [tree, vote] }: Comparison): Point[] {
  const all = tree!.points!.error.map((x, point) => [x, vote!.points!.error[point]!] as const);
  // Equal errors may differ by rounding.
  return all.filter(([x, y]) => y > x + 1e-9 === isWorse);
}

export const votes: FigureOf<"votes"> = {
  controls: {
    problem: control.problem(["twonorm", "threenorm", "ringnorm", "waveform"], "ringnorm"),
    trees: control.trees([1, 3, 5, 11, 21, 51, 101], 21),
    depth: control.depth(1),
  },
  panels: [
    plot((result, width) => ({
      height: Math.min(320, width - 60),
      inset: 6,
      x: shareAxis(words.treeError, [0, 1]),
      y: shareAxis(words.voteError, [0, 1]),
      series: [
        diagonal([0, 1]),
        { ...helps, shape: "ring", points: errorsWhere(false, result), dots: faint },
        { ...hurts, shape: "dot", points: errorsWhere(true, result), dots: faint },
      ],
    })),
  ],
  readings(result) {
    const label = { en: "points where the vote did worse", ja: "多数決で悪化した点の割合" };
    const value = errorsWhere(true, result).length / result.testSize;
    return [
      { label: words.treeError, value: result.results[0]!.error, percent: true },
      { label: words.voteError, value: result.results[1]!.error, percent: true },
      { ...hurts, label, value, percent: true },
    ];
  },
  caption: (result) => sentences(marks, protocol(result)),
  command: ({ problem, trees, depth }) =>
    `decompose ${problem} ${flags({ learner: "tree,bagging", voting: "majority", nEstimators: trees, maxDepth: depth, ...effort.ensembles })}`,
};
