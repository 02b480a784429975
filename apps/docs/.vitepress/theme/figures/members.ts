// What happens as members join an ensemble.
import { showCount } from "@bagwood/core/internal/messages";
import { termColours } from "@bagwood/report";
import { accent, classColours, countAxis, errorAxis, shareAxis } from "@bagwood/report/internal";
import type { FigureOf } from "../live/definition.ts";
import { same } from "../text.ts";
import * as control from "./controls.ts";
import { pairs, plot } from "./plot.ts";
import { flags, words } from "./words.ts";

const [ink, pink, orange] = ["currentColor", classColours[1], termColours.variance];
const byTrees = { aspect: 0.44, x: countAxis(words.trees) };
const squaredError = errorAxis({ name: { en: "mean squared error", ja: "平均二乗誤差" } });

const members = { label: { en: "members' mean error", ja: "メンバーの平均誤差" }, colour: ink };
const gap = { label: { en: "their disagreement", ja: "メンバーの食い違い" }, colour: orange };
const average = { label: { en: "error of the average", ja: "平均の誤差" }, colour: accent };

export const identity: FigureOf<"identity"> = {
  seedKey: "identity-seed",
  controls: { levels: control.depth(Infinity) },
  panels: [
    plot(({ steps }) => {
      const band = steps.map(({ trees, members: high, disagreement: value }) => {
        return [trees, { value, low: high - value, high }] as const;
      });
      const series = [
        { ...members, shape: "dashes", points: pairs(steps, "trees", "members") },
        { ...gap, shape: "block", points: band, style: { fillOpacity: 0.6 } },
        { ...average, shape: "dot", points: pairs(steps, "trees", "average") },
      ] as const;
      return { ...byTrees, y: squaredError, series };
    }),
  ],
  readings({ steps }) {
    const last = steps.at(-1)!;
    const values = [last.members, last.disagreement, last.average];
    const detail = same(`B = ${last.trees}`);
    return [members, gap, average].map((key, k) => ({ ...key, detail, value: values[k]! }));
  },
  caption: ({ trainSize, testSize }) => ({
    en: `One training set of ${trainSize} rows. Each of the three terms is measured on its own, on ${showCount(testSize)} new rows.`,
    ja: `訓練データは${trainSize}行の1組だけです。3つの項は、新しい${showCount(testSize)}行でそれぞれ別々に測っています。`,
  }),
};

const errors = [
  ["outOfBag", { en: "out-of-bag error", ja: "OOB 誤差" }, pink, "line"],
  ["test", { en: "test error", ja: "テスト誤差" }, ink, "line"],
  ["training", { en: "training error", ja: "訓練誤差" }, accent, "dashes"],
] as const;

export const outOfBag: FigureOf<"out-of-bag"> = {
  seedKey: "out-of-bag-seed",
  controls: { trees: control.trees([5, 10, 20, 50, 100, 200, 500], 100), rows: control.rows(400) },
  panels: [
    plot(({ steps }) => {
      const series = errors.map(([field, label, colour, shape]) => {
        return { label, colour, shape, points: pairs(steps, "trees", field), dots: {} };
      });
      return { x: byTrees.x, y: squaredError, series };
    }),
  ],
  readings: ({ steps }) =>
    errors.map(([field, label, colour]) => ({ label, colour, value: steps.at(-1)![field] })),
  caption: ({ trainSize, testSize }) => ({
    en: `One random forest on ${showCount(trainSize)} rows of Friedman 1. The test error is on ${showCount(testSize)} new rows.`,
    ja: `Friedman 1 の${showCount(trainSize)}行で学習した、1つのランダムフォレストです。テスト誤差は新しい${showCount(testSize)}行で測っています。`,
  }),
  command: ({ trees, rows }) => `train friedman1 ${flags({ trainSize: rows, nEstimators: trees })}`,
};

const chance = { en: "Chance that a voter is right, q", ja: "投票者が正解する確率 q" };
const voter = { label: { en: "one voter, q", ja: "投票者1人 q" }, percent: true };
const formula = { label: { en: "the formula", ja: "公式" }, colour: accent, percent: true };
const ballot = { label: { en: "simulated", ja: "シミュレーション" }, colour: ink, percent: true };

export const majority: FigureOf<"majority"> = {
  seedKey: "majority-seed",
  controls: { q: control.slider(chance, [0.3, 0.4, 0.45, 0.5, 0.55, 0.6, 0.7], 0.6) },
  panels: [
    plot(({ q, steps }) => ({
      aspect: 0.44,
      x: countAxis({ en: "number of voters B", ja: "投票者の数 B" }),
      y: shareAxis({ en: "chance that the majority is right", ja: "多数決が正解する確率" }, [0, 1]),
      series: [
        { ...formula, shape: "line", points: pairs(steps, "voters", "formula") },
        { ...ballot, shape: "dot", points: pairs(steps, "voters", "simulated") },
        { ...voter, shape: "dashes", points: q },
      ],
    })),
  ],
  readings({ q, steps }) {
    const last = steps.at(-1)!;
    const detail = same(`B = ${last.voters}`);
    return [
      { ...voter, value: q },
      { ...formula, detail, value: last.formula },
      { ...ballot, detail, value: last.simulated },
    ];
  },
  caption: ({ ballots }) => ({
    en: `Each dot is the share of ${showCount(ballots)} ballots that the right answer won.`,
    ja: `各点は、${showCount(ballots)}回の投票のうち、正解が過半数を得た割合です。`,
  }),
};

const vote = { label: words.voteError, colour: pink, percent: true };

export const stumps: FigureOf<"stumps"> = {
  seedKey: "stumps-seed",
  controls: { levels: control.depth(1, [1, 2, 3, 4]) },
  panels: [
    plot(({ tree, votes }) => ({
      ...byTrees,
      y: shareAxis(null, [0, 0.5]),
      series: [
        { ...vote, shape: "line", points: pairs(votes, "trees", "error"), dots: {} },
        { label: words.treeError, shape: "dashes", points: tree },
      ],
    })),
  ],
  readings({ tree, votes }) {
    const { trees, error } = votes.at(-1)!;
    const label = { en: `error of a vote of ${trees}`, ja: `${trees}本の多数決の誤差` };
    return [
      { label: words.treeError, value: tree, percent: true },
      { ...vote, label, value: error },
    ];
  },
  caption: ({ repeats }) => ({
    en: `Error rates on the table itself. Each point is the mean of ${repeats} ensembles.`,
    ja: `この表そのものに対する誤分類率です。各点は${repeats}個のアンサンブルの平均です。`,
  }),
};
