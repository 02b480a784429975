import { sweepFigure } from "@bagwood/report";
import { accent, amountAxis, type Drawing, errorAxis, guide } from "@bagwood/report/internal";
import * as Plot from "@observablehq/plot";
import { bagSizes, effort, roundCounts, stageCounts } from "../experiments/effort.ts";
import type { Lowering } from "../experiments/lowering.ts";
import type { Canvas, Figure, FigureOf } from "../live/definition.ts";
import type { Text } from "../text.ts";
import * as control from "./controls.ts";
import { plot } from "./plot.ts";
import { atEnds } from "./sweeps.ts";
import { flags, protocol, sentences, words } from "./words.ts";

/** The paths of bagging and of another method, in the plane of bias² and variance. */
function pathsOf({ steps, bagging }: Lowering, name: Text): Drawing {
  // The paths may meet, so their numbers go on opposite sides.
  const paths = [
    { label: words.bagging, colour: "currentColor", of: bagging.results, dx: 15, dy: -4 },
    { label: name, colour: accent, of: steps.results, dx: -10, dy: -10 },
  ].map((path) => {
    const points = path.of.map(({ bias, variance }) => [bias!.value, variance.value] as const);
    return { ...path, shape: "line", points, dots: { r: 3 } } as const;
  });
  const [bias, variance] = paths[0]!.points.at(-1)!;
  const level = [0, bias + variance].map((x) => [x, bias + variance - x] as const);
  const all = paths.flatMap(({ points }) => points);
  const [right, top] = [0, 1].map((axis) => Math.max(...all.map((point) => point[axis]!)));
  const halo = { stroke: "var(--vp-c-bg)", fontWeight: 600 };
  const label = { en: "as much error as bagging", ja: "バギングと同じ誤差" };
  return {
    marginTop: 16,
    x: { ...amountAxis({ name: words.bias }), domain: [0, 1.1 * right!] },
    y: { ...errorAxis({ name: words.variance }), domain: [0, top] },
    series: [...paths, { shape: "dashes", points: level, label, style: { ...guide, clip: true } }],
    marks: paths.map(({ of, points, colour, dx, dy }) => {
      const text = of.map(({ value }, k) => (k === 0 || k === of.length - 1 ? value : null));
      return Plot.text(points, { ...halo, text, dx, dy, fill: colour });
    }),
  };
}

const bagOf = (trees: number): Text => ({ en: `bag of ${trees}`, ja: `バギング${trees}本` });
const round = (count: number): Text => ({ en: `round ${count}`, ja: `${count}ラウンド目` });
const upTo = (count: number): Text =>
  count === 1
    ? { en: "1 stage", ja: "1段" }
    : { en: `up to ${count} stages`, ja: `最大${count}段` };

const numbers = {
  en: "The numbers on a path count its steps: for bagging, its trees. The bands are 95% intervals.",
  ja: "経路の数字は段階を表し、バギングでは木の本数です。帯は95%区間です。",
};

type Shared = Omit<Figure<object, Lowering>, "controls">;

/** `axis` is the title of the axis that counts a method's steps, and `step` names one of them. */
function besideBagging(name: Text, axis: Text, step: (count: number) => Text): Shared {
  const draw = ({ steps }: Lowering, canvas: Canvas): SVGSVGElement =>
    sweepFigure({ ...steps, vary: axis[canvas.language] }, canvas);
  return {
    panels: [
      { title: name, half: true, draw },
      plot((result) => pathsOf(result, name), { en: "Beside bagging", ja: "バギングとの比較" }),
    ],
    readings: ({ steps, bagging }) => [...atEnds(steps, step), ...atEnds(bagging, bagOf)],
    caption: ({ steps }) => sentences(protocol(steps.results[0]!), numbers),
  };
}

export const stages: FigureOf<"stages"> = {
  ...besideBagging(
    { en: "Iterated bagging", ja: "反復バギング" },
    { en: "most stages", ja: "段数の上限" },
    upTo,
  ),
  controls: {
    problem: control.problem(["friedman1", "friedman2", "peak20"]),
    depth: control.depth(3),
  },
  command: ({ problem, depth }) =>
    `sweep ${problem} ${flags({ vary: `max-stages=${stageCounts}`, learner: "iterated-bagging", nEstimators: bagSizes.at(-1)!, maxDepth: depth, ...effort.forests })}`,
};

export const rounds: FigureOf<"rounds"> = {
  ...besideBagging(
    { en: "Boosting", ja: "ブースティング" },
    { en: "rounds", ja: "ラウンド数" },
    round,
  ),
  seedKey: "rounds-seed",
  controls: {
    rate: control.slider(
      { en: "Learning rate, ν", ja: "学習率 ν" },
      [0.01, 0.03, 0.1, 0.3, 1],
      0.1,
    ),
    levels: control.depth(3, [1, 2, 3, 4, 6]),
    noise: control.noise(1),
  },
  command: ({ rate, levels, noise }) =>
    `sweep friedman1 ${flags({ vary: `n-estimators=${roundCounts}`, noise, learner: "boosting", growth: "greedy", maxDepth: levels, learningRate: rate, ...effort.forests })} --refit`,
};
