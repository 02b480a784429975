import type { Dataset, Warning, Wording } from "@bagwood/core";
import { activeRows, gather } from "@bagwood/core/internal/data";
import { mean, sum } from "@bagwood/core/internal/math";
import { en, figure, ja, show, showPercent, warning } from "@bagwood/core/internal/messages";
import type { EnsembleOptions } from "../../learners/bagging/ensemble-options.ts";
import type { OutOfBagTally } from "./out-of-bag-tally.ts";

/** The share of the weight that fewer than `least` members left out: in all, and in each class. */
function gapsOf(
  { counts }: OutOfBagTally,
  { task, classes, targets, weights }: Dataset,
  least: number,
): { overall: number; byClass: number[] } {
  const totals = new Float64Array(Math.max(1, classes.length));
  const missed = new Float64Array(totals.length);
  for (let row = 0; row < counts.length; row++) {
    const code = task === "regression" ? 0 : targets[row]!;
    totals[code]! += weights?.[row] ?? 1;
    if (counts[row]! < least) missed[code]! += weights?.[row] ?? 1;
  }
  return {
    overall: sum(missed) / sum(totals),
    byClass: classes.map((_, code) => missed[code]! / totals[code]!),
  };
}

/** A row with under this share of the usual members is predicted far worse than the model would. */
const thinShare = 1 / 8;

/**
 * Whether weights or strata keep some rows in nearly every sample, so that the rows that are scored
 * do not stand for the table. Few members leave gaps too, but those fall at random.
 */
export function isLopsided(
  tally: OutOfBagTally,
  data: Dataset,
  { sampling = "plain" }: EnsembleOptions,
): boolean {
  if (!data.weights && sampling === "plain") return false;
  const members = tally.curve.length;
  const usual = mean(gather(Float64Array.from(tally.counts), activeRows(data)));
  const byChance = (1 - usual / members) ** members;
  const { overall, byClass } = gapsOf(tally, data, thinShare * usual);
  return [overall, ...byClass].some((gap) => gap > 0.02 + 3 * byChance);
}

export const scoredByFolds: Warning = warning("scored-by-folds", {
  en: en`Some rows are in nearly every member's sample, so out-of-bag scores would miss them. The
    scores come from folds instead. Permutation importances, if any, still miss those rows.`,
  ja: ja`ほぼすべてのメンバーの学習に使われる行があり、OOB では評価できないため、交差検証で評価しました。
    並べ替え重要度には、それらの行が反映されません。`,
});

export const nothingLeftOut: Warning = warning("no-out-of-bag-rows", {
  en: en`Every member was trained on every row, so there is no out-of-bag error. Use more rows, draw
    with replacement, or draw a smaller sample.`,
  ja: ja`すべてのメンバーがすべての行で学習したため、OOB 誤差はありません。
    行を増やすか、復元抽出にするか、抽出する行数を減らしてください。`,
});

/** Five members leave about this share of the rows unscored. */
const toleratedGap = 0.1;

/** Warns where the unscored rows are much of the weight, or of one class. */
export function gapWarnings(tally: OutOfBagTally, data: Dataset): Warning[] {
  const { overall, byClass } = gapsOf(tally, data, 1);
  if (overall > toleratedGap) {
    const what = data.weights ? { en: "the weight", ja: "重み" } : { en: "the rows", ja: "行" };
    return [warning("out-of-bag-gap", gapWording(overall, what))];
  }
  return data.classes.flatMap((value, code) => {
    if (!(byClass[code]! > toleratedGap)) return [];
    const what = { en: `class ${show(value)}`, ja: `クラス ${show(value)} ` };
    return [warning("out-of-bag-gap", gapWording(byClass[code]!, what), { value })];
  });
}

function gapWording(gap: number, what: Wording): Wording {
  const share = figure(showPercent(gap, 0));
  return {
    en: en`The out-of-bag scores miss ${share} of ${what}, which no member left out. Add members,
      draw smaller samples, or score on held-out rows.`,
    ja: ja`${what}の ${share} はすべてのメンバーの学習に使われたため、OOB の評価に入っていません。
      メンバーを増やすか、抽出する行数を減らすか、学習に使っていない行で評価してください。`,
  };
}
