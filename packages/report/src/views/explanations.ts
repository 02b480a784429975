import type { Label, Schema } from "@bagwood/core";
import * as say from "@bagwood/core/internal/messages";
import { en, ja } from "@bagwood/core/internal/messages";
import type { PartialDependence } from "@bagwood/ensemble";
import * as doc from "../document.ts";
import type { OutOfBagResult } from "../figures/curves.ts";
import { labels, mentionClass, showValue } from "../names.ts";
import { curvesOf, type ImportanceResult, importanceScale, mostFeaturesDrawn } from "../series.ts";
import { shortenAll } from "../text.ts";

export const paleBars = {
  en: "A pale bar is not clearly above 0.",
  ja: "色の薄い棒は、0 より大きいとは言い切れないものです。",
};

/** The pixels under the plot of a small figure. */
const titleWidth = 220;

const measuredOn = {
  tree: { en: "a tree's", ja: "木" },
  member: { en: "a member's", ja: "メンバー" },
  model: { en: "the model's", ja: "モデル" },
};

/** The importances, if any feature has some. A terminal lists the top `most`. */
export function importanceSection(
  result: ImportanceResult,
  { task, per, most }: { task: Schema["task"]; per: keyof typeof measuredOn; most: number },
): doc.Content {
  const { importances, method = "permutation" } = result;
  if (!importances.some(({ value }) => value > 0)) return null;
  const { name, format } = importanceScale(result, task === "regression" ? "squared" : "brier");
  const whose = measuredOn[per];
  const terms = per === "tree" ? { en: "splits", ja: "分割" } : labels.model;
  const leads = {
    permutation: {
      en: en`Importance: the rise in ${whose} ${name} when a feature is shuffled`,
      ja: ja`重要度：特徴量をシャッフルしたときの、${whose}の${name}の増加`,
    },
    impurity: {
      en: en`Importance: each feature's share of what the ${terms} gained in training`,
      ja: ja`重要度：学習時の${terms}による利得のうち、各特徴量が占める割合`,
    },
  };
  const notes = {
    permutation: {
      en: "It is measured on left-out rows. Features that say the same thing share their importance.",
      ja: "学習に使わなかった行で測っています。同じ情報を持つ特徴量どうしは重要度を分け合います。",
    },
    impurity: {
      en: "This flatters features with many different values.",
      ja: "値の種類が多い特徴量ほど大きく出ます。",
    },
  };
  const all = say.showCount(importances.length);
  const top = importances.length > mostFeaturesDrawn && {
    en: `These are the top ${mostFeaturesDrawn} of ${all}.`,
    ja: `全 ${all} 個のうち上位 ${mostFeaturesDrawn} 個を示しています。`,
  };
  const rows = importances.map((one) => [one.feature, doc.measure(one, format)]);
  const instead = { ...doc.grid(rows, { bar: true }), most };
  return doc.section(
    { en: "Which features matter?", ja: "どの特徴量が効いているか" },
    doc.lead(leads[method]),
    doc.detail(doc.picture(["importancesFigure", result]), instead),
    doc.note(notes[method], method === "permutation" && paleBars, top),
  );
}

/** The out-of-bag curve, if there is more than one point to it. */
export function curveSection(curve: OutOfBagResult, remark?: say.Piece): doc.Content {
  if (curve.errors.filter(Number.isFinite).length < 2) return null;
  const caption = {
    en: en`Where the line is level, more trees no longer help. Each row is predicted only by the
      trees that did not train on it, so the line overstates the error of a few trees.`,
    ja: ja`各行を、その行を学習に使わなかった木だけで予測した誤差（OOB 誤差）です。
      そのため、木が少ないうちは実際より大きく出ます。線が平らになれば、それ以上木を増やしても下がりません。`,
  };
  return doc.appendix(
    { en: "Are there enough trees?", ja: "木の本数は足りているか" },
    doc.picture(["outOfBagFigure", curve]),
    doc.note(caption, remark),
  );
}

/** How the prediction moves along each of some features. */
export function dependenceSection(all: readonly PartialDependence[], schema: Schema): doc.Content {
  if (all.length === 0) return null;
  const { classes, targetColumn } = schema;
  // Each figure would shorten its own title, and two might come out alike.
  const titles = all.map(({ feature }) => feature.name);
  const names = shortenAll(titles, titleWidth);
  const specs = all.map((each, k): doc.FigureSpec => {
    const feature = { ...each.feature, name: names[k]! };
    return ["partialDependenceFigure", { ...each, feature, classes, targetColumn }];
  });
  const tables = all.map((each) => dependenceTable(each, schema));
  return doc.section(
    { en: "How do the features move the prediction?", ja: "特徴量は予測をどう動かすか" },
    doc.detail(doc.picture(...specs), tables),
    doc.note({
      en: en`One feature is set to each value in every row, and the predictions are averaged. This
          shows what the model does, which need not be cause and effect. Each figure has its own
          scale and, of many classes, the six that its feature moves most.`,
      ja: ja`すべての行で特徴量を 1 つだけ同じ値に置き換え、予測を平均したものです（部分依存）。
          モデルの振る舞いであり、因果関係とは限りません。目盛りは図ごとに異なり、クラスが多いときは最も大きく動く 6 つを示します。`,
    }),
  );
}

function dependenceTable(dependence: PartialDependence, schema: Schema): doc.Block {
  const { target, classes, targetColumn } = schema;
  const { feature, values } = dependence;
  const curves = curvesOf({ ...dependence, classes });
  const { heights } = curves[0]!;
  const isDate = targetColumn?.type === "numeric" && targetColumn.dateFormat !== undefined;
  const asNumber = say.formatFor(heights);
  const format = (value: number): string => {
    if (classes.length > 0) return say.showPercent(value, 1);
    return isDate ? showValue(targetColumn, value) : asNumber(value);
  };
  const isOne = curves.length === 1;
  const several =
    curves.length < classes.length
      ? { en: "the classes that move most", ja: "最も大きく動くクラス" }
      : { en: "each class", ja: "各クラス" };
  const which = isOne ? mentionClass(classes.at(-1)!) : several;
  const subject =
    classes.length > 0
      ? { en: en`probability of ${which}`, ja: ja`${which}の確率` }
      : { en: en`prediction of ${say.column(target)}`, ja: ja`${say.column(target)} の予測` };
  const lead = {
    en: en`Mean ${subject}, along ${say.column(feature.name)}`,
    ja: ja`${say.column(feature.name)} ごとの、${subject}の平均`,
  };
  // A bar starts from 0 or, where that is no origin, from the lowest prediction.
  const base = Math.min(...heights, isDate ? Infinity : 0);
  const columns = curves.map(({ label, heights }): doc.Column<Label> => {
    const cells = heights.map((height) => doc.measure(height - base, () => format(height)));
    return isOne ? ["", (_, i) => cells[i], { bar: true }] : [`${label}`, (_, i) => cells[i]];
  });
  const along: doc.Column<Label> = ["", (value) => showValue(feature, value), { align: "right" }];
  return doc.section(feature.name, doc.lead(lead), doc.table(values, [along, ...columns]));
}
