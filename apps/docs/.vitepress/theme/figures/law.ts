import type { Correlation } from "@bagwood/decomposition";
import { termColours, varianceLawFigure } from "@bagwood/report";
import { accent, amountAxis, countAxis, type Drawing, type Point } from "@bagwood/report/internal";
import { effort } from "../experiments/effort.ts";
import type { FigureOf } from "../live/definition.ts";
import { same } from "../text.ts";
import * as control from "./controls.ts";
import { plot } from "./plot.ts";
import { flags, protocol, sentences, termReadings, words } from "./words.ts";

const colour = termColours.variance;
const independent = { en: "if independent, σ²/B", ja: "独立なら σ²/B" };
const falls = { en: "The variance falls", ja: "バリアンスは下がる" };

/** On logarithmic axes independent trees would fall in a straight line, so the floor stands out. */
function onLogScale({ curve, floor, memberVariance }: Correlation): Drawing {
  const measured = curve.map((at): Point => [at.nEstimators, at.measured.value]);
  const law = curve.map((at): Point => [at.nEstimators, at.law.value]);
  const apart = curve.map(({ nEstimators: b }): Point => [b, memberVariance.value / b]);
  const ticks = [0.1, 0.3, 1, 3, 10, 30];
  return {
    x: { ...countAxis(words.trees), domain: [1, 200], ticks: [1, 5, 20, 200] },
    y: { ...amountAxis({ name: words.variance }), type: "log", domain: [0.1, 30], ticks },
    clip: true,
    series: [
      { shape: "dot", points: measured, label: { en: "measured", ja: "実測" } },
      { shape: "line", points: law, label: { en: "the law", ja: "公式" }, colour },
      { shape: "dashes", points: floor.value, label: { en: "floor", ja: "下限" } },
      { shape: "line", points: apart, label: independent, colour: accent },
    ],
  };
}

export const law: FigureOf<"law"> = {
  controls: {
    trees: control.trees([5, 10, 20, 50, 100, 200], 50),
    features: control.slider(
      { en: "Features per split", ja: "分割ごとの特徴量" },
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
      3,
    ),
  },
  panels: [
    { title: falls, half: true, draw: varianceLawFigure },
    plot(onLogScale, { en: "The same on a log scale", ja: "同じものを対数目盛で" }),
  ],
  readings: (result) => [
    { label: { en: "correlation, ρ", ja: "相関 ρ" }, value: result.rho },
    { label: { en: "one tree, σ²", ja: "木1本の σ²" }, value: result.memberVariance },
    { label: { en: "floor, ρσ²", ja: "下限 ρσ²" }, value: result.floor, colour },
    ...termReadings(["variance"], [result, same(`B = ${result.nEstimators}`)]),
  ],
  caption: (result) =>
    sentences({ en: "Forests on Friedman 1:", ja: "問題は Friedman 1 です。" }, protocol(result)),
  command: ({ trees, features }) =>
    `correlation friedman1 ${flags({ learner: "forest", nEstimators: trees, maxFeatures: features, ...effort.ensembles })}`,
};
