// What views and figures both call things.
import type { Estimate, Feature, Label, Language, Wording } from "@bagwood/core";
import * as say from "@bagwood/core/internal/messages";
import { en, ja } from "@bagwood/core/internal/messages";
import type { LossName, Terms } from "@bagwood/decomposition";
import type { Action } from "@bagwood/diagnosis";

/** What it takes to name and write a result's errors. */
export interface Scored {
  readonly loss: LossName;
  readonly smoothing?: number | null;
  /** By this, a date's error is given in days or hours. */
  readonly targetColumn?: Feature;
}

type Errors = readonly (number | { readonly error: Estimate })[];

/** The name and format of errors that are read together, given as numbers or as results. */
export function scaleFor(study: Scored, results: Errors): say.ScoreScale {
  const errors = results.map((one) => (typeof one === "number" ? one : one.error.value));
  const scale = say.scoreScale(study.loss, errors, study.targetColumn);
  const smoothed = { en: en`smoothed ${scale.name}`, ja: ja`平滑化した${scale.name}` };
  return study.smoothing ? { ...scale, name: smoothed } : scale;
}

/** Puts commas between the pieces that apply. */
export function withCommas(...pieces: say.Piece[]): Wording {
  return say.joined(pieces, { en: ", ", ja: "、" });
}

/** Two ends, as in "3 to 5". */
export function range(low: say.Piece, high: say.Piece): Wording {
  return { en: en`${low} to ${high}`, ja: ja`${low}〜${high}` };
}

/** Gives a figure true minus signs, for a page. A terminal keeps hyphens, which can be pasted. */
export function typeset(figure: string): string {
  return figure.replace(/(?<!\d)-(?=\d)/g, "−");
}

export const labels = {
  model: { en: "model", ja: "モデル" },
  thisModel: { en: "this model", ja: "このモデル" },
  rows: { en: "rows", ja: "行数" },
  trees: { en: "number of trees", ja: "木の本数" },
  members: { en: "members B", ja: "メンバー数 B" },
  measured: { en: "measured", ja: "実測" },
  forecast: { en: "forecast", ja: "見込み" },
  allRows: { en: "all rows", ja: "すべての行" },
} satisfies Record<string, Wording>;

/** The name of each term. Under squared loss the bias is squared, and says so. */
export function termNames(loss: LossName): Record<keyof Terms, Record<Language, string>> {
  const power = loss === "squared" ? "²" : "";
  return {
    error: { en: "error", ja: "誤差" },
    bias: { en: `bias${power}`, ja: `バイアス${power}` },
    variance: { en: "variance", ja: "バリアンス" },
    noise: { en: "noise", ja: "ノイズ" },
    biasPlusNoise: { en: `bias${power} + noise`, ja: `バイアス${power}＋ノイズ` },
  };
}

/** The terms that add up to the error: three if all the results know the truth, and else two. */
export function knownTerms(results: readonly Terms[]): Exclude<keyof Terms, "error">[] {
  const separate = results.every(({ bias }) => bias !== null);
  return separate ? ["noise", "bias", "variance"] : ["biasPlusNoise", "variance"];
}

/** The parts of a diagnosis's error, in the order in which they are stacked. */
export function partNames(loss: LossName): ["biasPlusNoise" | "variance" | "removable", Wording][] {
  return [
    ["biasPlusNoise", termNames(loss).biasPlusNoise],
    ["variance", { en: "variance that stays", ja: "残るバリアンス" }],
    ["removable", { en: "what more trees would remove", ja: "木を増やせば消える分" }],
  ];
}

export const actionNames: Record<Action, Wording> = {
  "more-trees": { en: "more trees", ja: "木を増やす" },
  "more-data": { en: "twice the rows", ja: "データを 2 倍に" },
  "more-features-per-split": { en: "more features per split", ja: "分割の候補を増やす" },
  "fewer-features-per-split": { en: "fewer features per split", ja: "分割の候補を減らす" },
  "larger-leaves": { en: "larger leaves", ja: "葉を大きくする" },
  "deeper-trees": { en: "deeper trees", ja: "木を深くする" },
  "other-setting": { en: "another setting", ja: "設定を変える" },
  "drop-columns": { en: "fewer columns", ja: "列を減らす" },
  "calendar-parts": { en: "calendar parts", ja: "暦の要素を加える" },
  bagging: { en: "bagging", ja: "バギング" },
  recalibrate: { en: "recalibration", ja: "較正し直す" },
  "correct-residuals": { en: "a model of the residuals", ja: "残差を補正する" },
  linear: { en: "a linear model", ja: "線形モデル" },
  forest: { en: "a random forest", ja: "ランダムフォレスト" },
  "extra-trees": { en: "extra trees", ja: "エクストラツリー" },
  "iterated-bagging": { en: "iterated bagging", ja: "反復バギング" },
  boosting: { en: "boosting", ja: "ブースティング" },
  blend: { en: "the blend", ja: "ブレンド" },
};

const japaneseNames = new Map([
  ["constant", "定数"],
  ["tree", "決定木"],
  ["bagging", "バギング"],
  ["forest", "ランダムフォレスト"],
  ["extra-trees", "エクストラツリー"],
  ["iterated-bagging", "反復バギング"],
  ["boosting", "ブースティング"],
  ["linear", "線形モデル"],
  ["piecewise-linear", "折れ線モデル"],
  ["iterated extra-trees", "反復エクストラツリー"],
  ["blend", "ブレンド"],
  ["neighbors", "最近傍法"],
  ["polynomial", "多項式回帰"],
  ["ridge", "リッジ回帰"],
  ["ideal aggregate", "理想的な集約"],
  ["predictions", "予測値"],
  ["maxDepth", "木の深さの上限"],
  ["maxFeatures", "分割ごとの特徴量の数"],
  ["minSamplesLeaf", "葉の最小行数"],
  ["minSamplesSplit", "分割する最小行数"],
  ["nEstimators", "木の本数"],
  ["trainSize", "訓練データの行数"],
  ["alpha", "罰則の強さ"],
  ["stages", "段数"],
  ["rounds", "ラウンド数"],
  ["degree", "多項式の次数"],
]);

/** Translates the name of a built-in learner or option, and leaves any other as it is. */
export function named(name: string): Wording {
  return { en: name, ja: japaneseNames.get(name) ?? name };
}

/** A class in a legend, where a bare number would say nothing. */
export function nameClass(label: Label): say.Piece {
  return typeof label === "number" ? mentionClass(label) : String(label);
}

/** A class in a sentence. `null` stands for whichever class is likeliest in each row. */
export function mentionClass(label: Label | null): Wording {
  if (label === null) return { en: "the likeliest class", ja: "最も確からしいクラス" };
  // A bare number would read as an amount, as in "the probability of 1".
  if (typeof label === "number") return { en: `class ${label}`, ja: `クラス ${label} ` };
  return { en: say.show(label), ja: `${say.show(label)} ` };
}

/** Writes the value of an option. JSON turns `Infinity` into `null`, so both mean no limit. */
export function settingText(value: unknown): string {
  if (value === null || value === Infinity) return "∞";
  if (typeof value === "number") return say.showExact(value);
  return typeof value === "string" ? value : say.showTyped(value);
}

/** Writes a value of a column: a category, a number, or a date to the second. */
export function showValue(feature: Feature | undefined, value: Label): string {
  if (typeof value !== "number" || feature?.type === "categorical") return String(value);
  if (feature?.dateFormat) return say.showDate(1000 * Math.round(value / 1000), feature.dateFormat);
  return say.showExact(value, 6);
}
