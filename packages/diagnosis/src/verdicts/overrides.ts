// The verdicts that make remedies pointless.
import type { Estimate, Wording } from "@bagwood/core";
import { column, countOf, en, ja, listed, sentences } from "@bagwood/core/internal/messages";
import { wordDrift } from "./drift.ts";
import { findOutlierVerdict } from "./outliers.ts";
import { wasCutShort } from "./search-extent.ts";
import { type Judgement, type Standing, scaleOf, wordStanding } from "./standing.ts";

/** @param overConstant - A constant's error minus that of the best model that was tried. */
export function findOverride(
  standing: Standing,
  overConstant: Estimate,
  hasRankSignal: boolean,
): Judgement | null {
  return (
    leak(standing) ??
    tooFewRows(standing) ??
    (hasRankSignal ? null : noSignal(standing, overConstant)) ??
    findOutlierVerdict(standing)
  );
}

/** Whether the verdict is one of these whatever any model scores. */
export function isSettled({ warnings }: Standing): boolean {
  return warnings.some(({ code }) => ["leak", "too-few-rows", "constant-target"].includes(code));
}

function leak(standing: Standing): Judgement | null {
  const { warnings, data, error } = standing;
  const columns = warnings.flatMap((warning) => (warning.code === "leak" ? [warning.column] : []));
  if (columns.length === 0) return null;
  const { name, write } = scaleOf(standing);
  const [one, named, target] = [columns.length === 1, listed(columns, 3), column(data.target)];
  const wording = {
    en: en`${one ? "Column" : "Each of the columns"} ${named} gives ${target} away by itself, so the
      ${name} of ${write(error.value)} is probably too good to be true. Unless
      ${one ? "it is" : "they are"} really known before the target is, leave ${one ? "it" : "them"}
      out and diagnose again.`,
    ja: ja`列 ${named} ${!one && "のどれか 1 つ"}だけで ${target} がほぼ分かってしまうため、
      ${write(error.value)} という${name}はおそらく良すぎます。
      予測する時点で本当に分かっている値でなければ、除外して診断し直してください。`,
  };
  return { code: "leak", columns, wording };
}

function tooFewRows({ warnings }: Standing): Judgement | null {
  const found = warnings.find((warning) => warning.code === "too-few-rows");
  if (!found) return null;
  const { count, needed, unit } = found;
  const noun = unit === "rows" ? "row" : "group";
  const wording = {
    en: en`${countOf(count, noun)} are too few to tell how good a model is, or what would improve
      it. Collect at least ${needed}, and a few hundred if you can.`,
    ja: ja`${countOf(count, noun)}では、モデルの良し悪しも改善策も判断できません。
      少なくとも ${countOf(needed, noun)}、できれば数百を集めてください。`,
  };
  return { code: "too-few-rows", count, needed, wording };
}

function noSignal(standing: Standing, gain: Estimate): Judgement | null {
  const varies = !standing.warnings.some(({ code }) => code === "constant-target");
  if (varies && (gain.low > 0 || wasCutShort(standing))) return null;
  const { groupCount, rowCount } = standing.data;
  const units = groupCount === null ? countOf(rowCount, "row") : countOf(groupCount, "group");
  const finding = {
    en: en`No setting clearly beats that, so these ${units} show no usable link between the
      features and the target.`,
    ja: ja`どの設定でもこれをはっきり下回らず、この ${units}には特徴量と目的変数の間に使える関係が見つかりません。`,
  };
  const advice = varies ? adviceWithoutSignal(standing) : checkTheTarget;
  const wording = sentences(wordStanding(standing), finding, wordDrift(standing), advice);
  return { code: "no-signal", gain, wording };
}

const checkTheTarget = {
  en: "The target never varies: check that it is the right column.",
  ja: "目的変数がすべて同じ値です。列の選び方を確認してください。",
};

function adviceWithoutSignal({ loss, time }: Standing): Wording {
  if (loss === "zero-one") {
    return {
      en: "An error rate can hide a real link, above all with a rare class, so judge by the Brier score before giving up.",
      ja: "誤分類率は少数クラスの関係を見落としがちなので、ブライアスコアでも確かめてください。",
    };
  }
  return time
    ? {
        en: "If the target trends, predict its change and not its level; otherwise look for other features.",
        ja: "目的変数にトレンドがあれば、水準ではなく変化量を予測してください。なければ、別の特徴量を探しましょう。",
      }
    : {
        en: "Look for other features; a weak link could also take many more rows to show.",
        ja: "別の特徴量を探しましょう。弱い関係であれば、ずっと多くの行を集めると見えてくることもあります。",
      };
}
