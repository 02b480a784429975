// The verdicts that the remedies give.
import type { Wording } from "@bagwood/core";
import { en, figure, ja, scoreNames, sentences, showNumber } from "@bagwood/core/internal/messages";
import type { NoiseBound, Remedy } from "../remedy.ts";
import { wordDrift } from "./drift.ts";
import { judgeSearch, type Search } from "./search-extent.ts";
import { type Judgement, type Standing, scaleOf, wordStanding } from "./standing.ts";

/**
 * @param bound - `null` if the errors are too heavy-tailed to bound the noise.
 * @param rankCorrelation - Given only if it is the sole evidence of signal.
 */
export function judgeRemedies(
  standing: Standing,
  search: Search,
  bound: NoiseBound | null,
  rankCorrelation: number | null,
): Judgement {
  const drift = wordDrift(standing);
  const [first] = search.remedies;
  // A remedy that leaves most of the drift is beside the point.
  const judgement =
    drift && !(first?.helps && first.gain.value > standing.time!.drift.value / 2)
      ? drifting(standing)
      : first?.helps
        ? improvable(standing, first, bound)
        : withoutRemedy(standing, search, rankCorrelation !== null);
  const ranking = rankCorrelation !== null && describeRankSignal(rankCorrelation);
  const wording = sentences(
    wordStanding(standing),
    ranking,
    drift,
    judgement.wording,
    !bound && noNoiseBound,
  );
  return { ...judgement, wording };
}

function describeRankSignal(rankCorrelation: number): Wording {
  const correlation = figure(showNumber(rankCorrelation, 2));
  return {
    en: en`No model's squared error is significantly lower than the mean baseline's, but the features
      do carry signal: validation predictions have a rank correlation of ${correlation} with the target.`,
    ja: ja`二乗誤差で平均値のベースラインを有意に下回るモデルはありませんが、特徴量に手がかりはあります。
      検証用の予測と目的変数の順位相関は ${correlation} です。`,
  };
}

const noNoiseBound = {
  en: en`The errors are too heavy-tailed for this many rows to bound the noise, and the RMSE on new
    rows may be much higher.`,
  ja: ja`誤差の裾が重く、この行数ではノイズの上限を示せません。新しい行での RMSE はずっと大きくなることがあります。`,
};

function improvable(
  standing: Standing,
  { action, wording }: Remedy,
  bound: NoiseBound | null,
): Judgement {
  const step = {
    en: en`The best next step is to ${inSentence(wording.title)}.`,
    ja: ja`次の一手は、${wording.title}ことです。`,
  };
  const noise = bound && wordNoise(standing, bound);
  return { code: "improvable", action, wording: sentences(step, wording.outcome, noise) };
}

function wordNoise(standing: Standing, { atMost, leastShareNotNoise }: NoiseBound): Wording | null {
  const percent = Math.floor(100 * leastShareNotNoise);
  if (percent === 0) return null;
  const [best, share] = [scaleOf(standing).write(atMost.value), figure(`${percent}%`)];
  const score = scoreNames[standing.loss];
  return {
    en: en`With 95% confidence, the noise is at most ${best}, and at least
      ${share} of this model's ${score} is not noise.`,
    ja: ja`信頼水準 95% で、ノイズは ${best} 以下であり、このモデルの${score}の少なくとも ${share} はノイズではありません。`,
  };
}

function drifting({ time }: Standing): Judgement {
  const wording = {
    en: en`No remedy here removes most of that. Retrain often, add features that follow the change, such
      as the target's recent values, or predict the target's change and not its level.`,
    ja: ja`その大半を除ける改善策はありません。こまめに再学習するか、目的変数の直近の値など変化を追える特徴量を加えるか、
      水準ではなく変化量を予測してください。`,
  };
  return { code: "drift", drift: time!.drift, wording };
}

/** A gain of this share of the error deserves a mention, even if its interval reaches 0. */
const promisingGain = 0.05;

function withoutRemedy(standing: Standing, search: Search, hasOnlyRankSignal: boolean): Judgement {
  const { error } = standing;
  if (error.value === 0) {
    const wording = {
      en: "There is no error left to lower.",
      ja: "これ以上下げる誤差はありません。",
    };
    return { code: "at-limit", unproven: null, wording };
  }
  const [first] = search.remedies;
  const unproven = first && first.gain.value > promisingGain * error.value ? first : null;
  const outlook = unproven
    ? {
        en: en`No remedy clearly helps: it may pay to ${inSentence(unproven.wording.title)}, but the
          gain could be luck.`,
        ja: ja`はっきり効く改善策はありません。${unproven.wording.title}と下がる可能性はありますが、偶然かもしれません。`,
      }
    : first
      ? {
          en: "None of the remedies that were measured would clearly lower the error.",
          ja: "測定したどの改善策でも、誤差ははっきりとは下がりません。",
        }
      : { en: "No remedy was measured.", ja: "改善策は測定していません。" };
  // Squared error that cannot separate a model from the mean baseline cannot show a limit either.
  const { code, rest } = hasOnlyRankSignal
    ? { code: "inconclusive" as const, rest: null }
    : judgeSearch(standing, search);
  return { code, unproven: unproven?.action ?? null, wording: sentences(outlook, rest) };
}

/** A title begins with a verb, whose capital goes inside a sentence. */
function inSentence(title: Wording): Wording {
  const [first, ...rest] = en`${title}`;
  const words = first as string;
  return { ...title, en: [words.charAt(0).toLowerCase() + words.slice(1), ...rest] };
}
