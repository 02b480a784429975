import type { Estimate, Wording } from "@bagwood/core";
import { en, ja, joined, type Piece, showPercent } from "@bagwood/core/internal/messages";
import type { LossName, Terms } from "@bagwood/decomposition";
import { knownTerms, type Scored, termNames } from "../names.ts";
import { isClear } from "./terms.ts";

/** What can be said of each term without having measured a remedy. */
const remarks = {
  variance: {
    en: "which is what changes with the training rows",
    ja: "これは学習した行によって変わる分です",
  },
  bias: { en: "which averaging does little to lower", ja: "平均してもほとんど下がりません" },
  noise: { en: "which no model can lower", ja: "どんなモデルでも下げられません" },
  biasPlusNoise: {
    en: en`measured at this training size only. Bias can fall with more rows or another learner, and
      noise cannot; this study does not tell them apart`,
    ja: "この行数での値です。バイアスは行を増やすか学習器を変えると下がることがあり、ノイズは下がりませんが、この測定では区別できません",
  },
};

/** Names the largest term, and what is known of it. */
export function explainLargest(subject: Piece, terms: Terms & Scored): Wording {
  const error = terms.error.value;
  if (!(error > 0)) {
    return {
      en: en`For ${subject}, there is no error to explain.`,
      ja: ja`${subject}には、説明すべき誤差がありません。`,
    };
  }
  const term = knownTerms([terms]).reduce((a, b) => (terms[b]!.value >= terms[a]!.value ? b : a));
  const name = termNames(terms.loss)[term];
  // Beside a negative term, the largest can exceed the whole.
  const share = terms[term]!.value <= error && showPercent(terms[term]!.value / error, 0);
  return {
    en: en`For ${subject}, the largest part of the error is ${name}${share && ` (${share})`}, ${remarks[term]}.`,
    ja: ja`${subject}では、誤差の最大の部分は${name}${share && `（${share}）`}で、${remarks[term]}。`,
  };
}

/** Says what moved between two results, given their paired difference. Only a clear move is sized. */
export function explainChange(before: Terms, change: Terms, loss: LossName): Wording {
  const names = { ...termNames(loss), error: { en: "the error", ja: "誤差" } };
  const terms = ["variance", before.bias ? "bias" : "biasPlusNoise", "error"] as const;
  const moves = terms
    .filter((term) => isClear(change[term]!))
    .map((term) => describeMove(names[term], before[term]!, change[term]!));
  if (moves.length === 0)
    return { en: "nothing clearly changes", ja: "はっきりした変化はありません" };
  const still = terms.filter((term) => !isClear(change[term]!)).map((term) => names[term]);
  const unmoved = still.length > 0 && joined(still, { en: " or ", ja: "と" });
  const allButLast = moves.length > 1 && joined(moves.slice(0, -1), ", ");
  return {
    en: en`${joined([allButLast, moves.at(-1)], " and ")}${unmoved && en`, with no clear change in ${unmoved}`}`,
    ja: ja`${joined(moves, "、")}します${unmoved && ja`（${unmoved}にはっきりした変化はありません）`}`,
  };
}

function describeMove(name: Wording, start: Estimate, step: Estimate): Wording {
  const verb = step.value < 0 ? { en: "falls", ja: "減少" } : { en: "rises", ja: "増加" };
  const ratio = step.value / start.value;
  const times = (1 + ratio).toFixed(1);
  const share = showPercent(Math.abs(ratio), Math.abs(ratio) < 0.01 ? 1 : 0);
  const size =
    ratio >= 1
      ? { en: ` ${times}-fold`, ja: ` ${times} 倍に` }
      : { en: ` by ${share}`, ja: ` ${share} ` };
  // A share means nothing of a term that may be 0, or that changes its sign.
  const isSized = start.low > 0 && ratio >= -1;
  return { en: en`${name} ${verb}${isSized && size}`, ja: ja`${name}は${isSized && size}${verb}` };
}
