import type { Wording } from "@bagwood/core";
import { column, en, ja, sentences } from "@bagwood/core/internal/messages";
import { failsToBeatLastValue } from "@bagwood/ensemble/internal";
import type { Scoring } from "../inquiry/inquiry.ts";
import type { Losses } from "../measuring/assessment.ts";
import { errorOf, gainOf } from "../measuring/estimates.ts";
import type { Measurements } from "../measuring/measure.ts";
import { wordDrift } from "./drift.ts";
import { type Judgement, type Standing, scaleOf, wordStanding } from "./standing.ts";

/** Returns the verdict for a series whose best model does not beat the last value, or `null`. */
export function checkLastValueGain(
  scoring: Scoring,
  { baselines }: Measurements,
  standing: Standing,
  bestLosses: Losses,
): Judgement | null {
  if (!standing.time) return null;
  const losses = {
    model: bestLosses,
    lastValue: baselines["last-value"]!.losses,
    constant: baselines.constant!.losses,
  };
  const periods = scoring.design.folds.map(({ test }) => test);
  if (!failsToBeatLastValue(scoring.data, periods, losses, standing.time.lastValue)) return null;
  const bestError = scaleOf(standing).write(errorOf(scoring, bestLosses).value);
  const target = column(standing.data.target);
  const conclusion: Wording = {
    en: en`No model that was tried clearly beats the last value: the best reaches ${bestError}. Add
      features that anticipate changes in ${target}, or predict its change and not its level.`,
    ja: ja`試したどのモデルも、直近値より明確に良いとは言えません（最良で ${bestError}）。
      ${target} の変化に先行する特徴量を加えるか、水準ではなく変化量を予測してください。`,
  };
  return {
    code: "no-gain-over-last-value",
    gain: gainOf(scoring, losses.lastValue, bestLosses),
    wording: sentences(wordStanding(standing), conclusion, wordDrift(standing)),
  };
}
