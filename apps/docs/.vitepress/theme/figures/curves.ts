// Trees fitted to `bumps`, whose one input lets each fit be drawn as a curve.
import { showCount } from "@bagwood/core/internal/messages";
import type { Decomposition } from "@bagwood/decomposition";
import { termColours, termsFigure } from "@bagwood/report";
import { type Drawing, errorAxis, type Point, type Series } from "@bagwood/report/internal";
import { effort } from "../experiments/effort.ts";
import type { FigureOf } from "../live/definition.ts";
import type { Text } from "../text.ts";
import * as control from "./controls.ts";
import { plot } from "./plot.ts";
import { flags, protocol, sentences, termReadings, words } from "./words.ts";

type Values = readonly number[] | Float64Array;
type Curves = Record<"x" | "truth" | "mean", Values> & { fits: readonly Values[] };

const terms = ["noise", "bias", "variance"] as const;
const treesControl = control.trees([1, 2, 3, 5, 10, 20, 50, 100], 20);
const noiseControl = control.noise(0.3, [0, 0.1, 0.2, 0.3, 0.4, 0.5]);

/** Plots that share this line up. */
const frame = { x: { domain: [-5, 5], ticks: 5, tickSize: 0 }, marginLeft: 38, clip: true };

function along(x: Values, y: (point: number) => Point[1]): Point[] {
  return Array.from(x, (at, point): Point => [at, y(point)]).sort(([a], [b]) => a - b);
}

/**
 * Many fits, their mean and the truth. The fits' scatter is variance and the mean's miss is bias,
 * so they take those colours. The axes never move, so that a change of setting can be seen.
 */
function curves({ x, truth, fits, mean }: Curves, names: Text[], ...more: Series[]): Drawing {
  const line = (y: Values, colour: string, style: Series["style"]): Series => {
    return { shape: "line", points: along(x, (point) => y[point]!), colour, style };
  };
  const faint = { strokeWidth: 1, strokeOpacity: Math.min(0.9, 1.6 / Math.sqrt(fits.length)) };
  const thin = line(truth, "currentColor", { strokeWidth: 1.5 });
  return {
    ...frame,
    aspect: 0.6,
    y: { domain: [-1, 2.5], ticks: [-1, 0, 1, 2], tickFormat: "d", tickSize: 0, grid: true },
    series: [
      ...fits.map((y, k) => ({ ...line(y, termColours.variance, faint), label: !k && names[0] })),
      line(mean, "var(--vp-c-bg)", { strokeWidth: 4.5, strokeOpacity: 0.8 }),
      { ...line(mean, termColours.bias, { strokeWidth: 2.5 }), label: names[1] },
      { ...thin, shape: "dashes", label: { en: "truth", ja: "真の関数" } },
      ...more,
    ],
  };
}

const trainingRows = { en: "training rows", ja: "訓練データ" };

export const bags: FigureOf<"bags"> = {
  controls: { trees: treesControl, rows: control.rows(50), noise: noiseControl },
  panels: [
    plot(({ members, rows, ...rest }) => {
      const names = [
        { en: "each tree", ja: "個々の木" },
        { en: "their average", ja: "その平均" },
      ];
      const points = along(rows.x, (row) => rows.y[row]!);
      const dots: Series = { shape: "dot", label: trainingRows, points, dots: { r: 2 } };
      return curves({ ...rest, fits: members }, names, dots);
    }),
  ],
  readings: ({ errors, outOfBag }) => [
    { label: words.treeError, value: errors.tree },
    { label: words.baggingError, value: errors.bagging },
    { label: { en: "out-of-bag estimate", ja: "OOB 推定値" }, value: outOfBag },
    { label: words.noise, value: errors.noise, colour: termColours.noise },
  ],
  caption: ({ testSize }) => ({
    en: `One training set. Errors are mean squared errors on ${showCount(testSize)} new rows. “One tree” is fitted to the whole set.`,
    ja: `訓練データは1組だけです。誤差は、新しい${showCount(testSize)}行での平均二乗誤差です。「決定木1本」は訓練データ全体で学習しています。`,
  }),
  command: ({ trees, rows, noise }) =>
    `train bumps ${flags({ noise, trainSize: rows, learner: "bagging", nEstimators: trees })}`,
};

function fanOf({ points }: Decomposition): Drawing {
  const names = [
    { en: "each fit", ja: "各モデル" },
    { en: "mean fit", ja: "その平均" },
  ];
  return curves({ ...points!, x: points!.inputs.flat() }, names);
}

/** Stacks the three terms at each x. */
function stacksOf({ points }: Decomposition): Drawing {
  // An estimate of bias² can dip below 0, and Plot's own stacking would move it under the axis.
  const top = (point: number, count: number): number =>
    terms.slice(0, count).reduce((sum, term) => sum + points![term]![point]!, 0);
  const series = terms.map((term, below): Series => {
    const layer = along(points!.inputs.flat(), (point) => {
      return { value: 0, low: top(point, below), high: top(point, below + 1) };
    });
    return { shape: "block", points: layer, label: words[term], colour: termColours[term] };
  });
  const y = { ...errorAxis({ name: { en: "error at each x", ja: "各 x での誤差" } }), ticks: 3 };
  return { ...frame, height: 110, x: { ...frame.x, name: "x" }, y, series };
}

export const fan: FigureOf<"fan"> = {
  controls: { depth: control.depth(3), rows: control.rows(100), noise: noiseControl },
  panels: [plot(fanOf), plot(stacksOf)],
  readings: ({ crossTerms: cross, ...result }) => [
    ...termReadings(["error", ...terms], [result]),
    { label: { en: "first cross term", ja: "第1の交差項" }, value: cross!.varianceCross },
    { label: { en: "second cross term", ja: "第2の交差項" }, value: cross!.biasCross },
  ],
  caption: (result) => sentences({ en: "One tree on each of", ja: "" }, protocol(result)),
  command: ({ depth, rows, noise }) =>
    `decompose bumps ${flags({ noise, learner: "tree", maxDepth: depth, trainSize: rows, ...effort.curves })}`,
};

export const fans: FigureOf<"fans"> = {
  controls: { trees: treesControl, depth: control.depth(5), noise: noiseControl },
  panels: [
    plot(({ results }) => fanOf(results[0]!), words.tree),
    plot(({ results }) => fanOf(results[1]!), words.bagging),
    { draw: termsFigure },
  ],
  readings: ({ results: [tree, bagged] }) =>
    termReadings(terms, [tree!, words.tree], [bagged!, words.bagging]),
  caption: (result) => sentences(protocol(result), words.whiskers),
};
