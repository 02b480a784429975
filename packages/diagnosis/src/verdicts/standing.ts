import type { Wording } from "@bagwood/core";
import {
  column,
  describeLastValue,
  type ErrorScale,
  en,
  errorScale,
  figure,
  ja,
  joined,
  type Piece,
  sentences,
  showPercent,
} from "@bagwood/core/internal/messages";
import type { Diagnosis, VerdictFacts } from "../diagnosis.ts";
import type { Whereabouts } from "../locating/results.ts";

/** A verdict before it is spelled. */
export type Judgement = VerdictFacts & { readonly wording: Wording };

/** What is known before the remedies are ranked. */
export type Standing = Omit<
  Diagnosis,
  "verdict" | "remedies" | "trials" | "recommended" | "noiseBound" | keyof Whereabouts
>;

export function scaleOf({ loss, data }: Pick<Standing, "loss" | "data">): ErrorScale {
  return errorScale(loss, data.targetColumn);
}

/** The model beside a constant and, where it is the stronger baseline, the last value. */
export function wordStanding(standing: Standing): Wording {
  const { baselines, time } = standing;
  const lastValue = baselines.find(({ name }) => name === "last-value");
  if (!lastValue || lastValue.error.value >= baselines[0]!.error.value) {
    return describeAgainstConstant(standing);
  }
  const baseline = describeLastValue(time!.lastValue);
  const error = scaleOf(standing).write(lastValue.error.value);
  return sentences(describeAgainstConstant(standing), {
    en: en`Repeating ${baseline} gives ${error}.`,
    ja: ja`${baseline}をそのまま予測とした場合は ${error} です。`,
  });
}

function describeAgainstConstant(standing: Standing): Wording {
  const { loss, error, errorRate, baselines, data, time } = standing;
  const { name, write } = scaleOf(standing);
  const [own, plain] = [write(error.value), write(baselines[0]!.error.value)];
  const model = time
    ? { en: "On later rows the model", ja: "後の時点の行に対する、このモデルの" }
    : { en: "The model", ja: "このモデルの" };
  const swing = time && {
    en: en`${write(time.nextPeriod.low)} to ${write(time.nextPeriod.high)} in any one period`,
    ja: ja`（1 期間だけなら ${write(time.nextPeriod.low)}〜${write(time.nextPeriod.high)}）`,
  };
  const aside = (note?: string): Piece => (note || swing) && en` (${joined([note, swing], "; ")})`;
  const target = column(data.target);
  if (loss === "squared") {
    return {
      en: en`${model} typically misses ${target} by ${own}${aside("RMSE")}, against ${plain} for
        always guessing the average.`,
      ja: ja`${model} ${target} の予測誤差（RMSE）は ${own}${swing ?? " "}で、
        常に平均値を答えた場合は ${plain} です。`,
    };
  }
  const wrong = figure(showPercent(errorRate!));
  if (loss === "zero-one") {
    return {
      en: en`${model} gets ${wrong} of rows wrong${aside()}, against ${plain} for always guessing
        the commonest class.`,
      ja: ja`${model}誤分類率は ${own}${swing ?? " "}で、常に最多のクラスを答えた場合は ${plain} です。`,
    };
  }
  return {
    en: en`${model} gets ${wrong} of rows wrong, and its probabilities have a ${name} of
      ${own}${aside("lower is better")}, against ${plain} for ignoring the features.`,
    ja: ja`${model}誤分類率は ${wrong} です。${name}（小さいほど良い）は ${own}${swing ?? " "}で、
      特徴量を使わない場合は ${plain} です。`,
  };
}
