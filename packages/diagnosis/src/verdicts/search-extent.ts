// What a search that found no remedy shows, which depends on how much it tried.
import type { Wording } from "@bagwood/core";
import { en, ja, option } from "@bagwood/core/internal/messages";
import type { OptionalStep } from "../inquiry/agenda.ts";
import { candidateLearnerNames } from "../inquiry/learners.ts";
import { isUseful } from "../remedies/remedies.ts";
import type { Remedy, Trial } from "../remedy.ts";
import type { Standing } from "./standing.ts";

/** What was tried. The remedies are ranked. */
export interface Search {
  readonly remedies: readonly Remedy[];
  readonly trials: readonly Trial[];
}

/** The steps that can find a remedy. */
const findingSteps: readonly OptionalStep[] = ["learning-curve", "settings", "columns", "bagging"];

/** Whether the limit on fits left out a step that could have found a better model. */
export function wasCutShort({ warnings }: Standing): boolean {
  const skipped = warnings.find((warning) => warning.code === "fits-capped")?.skipped ?? [];
  return skipped.some((step) => findingSteps.includes(step));
}

/** Says whether the model is shown to be at its limit, and what to think of the error that is left. */
export function judgeSearch(
  standing: Standing,
  { remedies, trials }: Search,
): { code: "at-limit" | "inconclusive"; rest: Wording | null } {
  const tried = (name: string): boolean => remedies.some(({ action }) => action === name);
  if (wasCutShort(standing)) return { code: "inconclusive", rest: rests.capped };
  if (tried("correct-residuals")) return { code: "at-limit", rest: rests.residuals };
  if (tried("recalibrate")) return { code: "at-limit", rest: null };
  if (candidateLearnerNames.some(tried)) return { code: "at-limit", rest: rests.noise };
  if (isBeatenByBagging(standing)) return { code: "inconclusive", rest: rests.beaten };
  return trials.length > 0
    ? { code: "at-limit", rest: rests.learnersUntried }
    : { code: "inconclusive", rest: rests.nothingTried };
}

function isBeatenByBagging({ baselines, error }: Standing): boolean {
  const excess = baselines.find(({ name }) => name === "bagging")?.excess;
  if (!excess) return false;
  return isUseful({ ...excess, value: -excess.value, low: -excess.high, high: -excess.low }, error);
}

const rests = {
  capped: {
    en: en`The limit of ${option("maxFits")} cut the search short, so the error may yet be lowered.`,
    ja: ja`${option("maxFits")} の上限で探索を打ち切ったため、誤差はまだ下げられるかもしれません。`,
  },
  residuals: {
    en: "These features do not clearly predict the residuals, so doing better takes others.",
    ja: "今の特徴量では残差をはっきりとは予測できないため、改善するには別の特徴量が必要です。",
  },
  noise: {
    en: "What is left is noise, or bias that no learner here removes: it takes better features.",
    ja: "残りはノイズか、どの学習器でも除けなかったバイアスで、減らすにはより良い特徴量が必要です。",
  },
  beaten: {
    en: "Other learners were not tried, and they should be: bagged trees already do better.",
    ja: "ほかの学習器は試していませんが、決定木のバギングがすでに上回っているため、試す価値があります。",
  },
  learnersUntried: {
    en: "Other learners were not tried, and one of them may have less bias.",
    ja: "ほかの学習器は試していません。バイアスのより小さい学習器があるかもしれません。",
  },
  nothingTried: {
    en: en`Neither other learners nor other settings were tried. Allow the learners, or name
      settings in ${option("vary")}.`,
    ja: ja`ほかの学習器も、ほかの設定も試していません。ほかの学習器を有効にするか、
      ${option("vary")} で設定を指定してください。`,
  },
} satisfies Record<string, Wording>;
