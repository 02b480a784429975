import type { Wording } from "@bagwood/core";
import {
  countOf,
  en,
  ja,
  listed,
  option,
  type Spelling,
  sentences,
  showCount,
  showTyped,
  spell,
} from "@bagwood/core/internal/messages";
import type { OtherLearner, Remedy } from "../remedy.ts";
import { type Standing, scaleOf } from "../verdicts/standing.ts";
import type { RemedyFacts } from "./remedies.ts";

export function wordRemedy(facts: RemedyFacts, standing: Standing, spelling: Spelling): Remedy {
  const wording = { title: titleOf(facts, standing), outcome: outcomeOf(facts, standing) };
  const [title, outcome] = [spell(wording.title, spelling), spell(wording.outcome, spelling)];
  const { learner, ignore, calendar } = facts;
  const columns = Object.entries({ ignore, calendar }).filter(([, names]) => names.length > 0);
  // Another learner's options are not the model's, so they wait for `applyRemedy`.
  const settings = learner ? [] : [...Object.entries(facts.options), ...columns];
  const options = settings.map(([name, value]) => spell(option(name, value), spelling));
  // Flags stand side by side, while a call's options need commas.
  const spelled = options.join(options[0]?.startsWith("-") ? " " : ", ");
  const text = `${title}${spelled && ` (${spelled})`}. ${outcome}`;
  return { ...facts, title, outcome, text, wording };
}

const learnerNames: Record<OtherLearner | "bagging", Wording> = {
  linear: { en: "a linear model", ja: "線形モデル" },
  bagging: { en: "bagged trees", ja: "決定木のバギング" },
  forest: { en: "a random forest", ja: "ランダムフォレスト" },
  "extra-trees": { en: "extra trees", ja: "エクストラツリー" },
  "iterated-bagging": { en: "iterated bagging", ja: "反復バギング" },
  boosting: { en: "boosted trees", ja: "ブースティング" },
  blend: { en: "the blend of Bagwood's learners", ja: "複数の学習器のブレンド" },
};

function titleOf(remedy: RemedyFacts, { model, data, time }: Standing): Wording {
  const { action, options, rowCount, ignore, calendar } = remedy;
  switch (action) {
    case "more-trees": {
      const [from, to] = [Number(model.options.nEstimators), options.nEstimators!].map(showCount);
      return {
        en: en`Grow ${to} trees instead of ${from}`,
        ja: ja`木を ${from} 本から ${to} 本に増やす`,
      };
    }
    case "more-data": {
      const units =
        data.groupCount === null ? { en: "rows", ja: "データ" } : { en: "groups", ja: "グループ" };
      const kind = time ? { en: "history", ja: "期間" } : units;
      return {
        en: en`Collect twice the ${kind}, ${countOf(rowCount!, "row")} in all`,
        ja: ja`${kind}を 2 倍（計 ${countOf(rowCount!, "row")}）に増やす`,
      };
    }
    case "more-features-per-split":
    case "fewer-features-per-split": {
      const [from, to] = [Number(model.options.maxFeatures), options.maxFeatures!];
      return {
        en: en`Let each split choose from ${countOf(to, "feature")} instead of ${showCount(from)}`,
        ja: ja`分割ごとの候補の特徴量を ${showCount(from)} 個から ${showCount(to)} 個にする`,
      };
    }
    case "larger-leaves":
      return {
        en: en`Keep at least ${countOf(options.minSamplesLeaf!, "row")} in each leaf`,
        ja: ja`どの葉にも ${countOf(options.minSamplesLeaf!, "row")}以上を残す`,
      };
    case "deeper-trees":
      return { en: "Let the trees grow deeper", ja: "木をもっと深く育てる" };
    case "other-setting": {
      const [name, value] = Object.entries(options)[0]!;
      return {
        en: en`Set ${name} to ${showTyped(value)}`,
        ja: ja`${name} を ${showTyped(value)} にする`,
      };
    }
    case "drop-columns":
      return {
        en: en`Leave out ${listed(ignore, 5)}`,
        ja: ja`列 ${listed(ignore, 5)} を除外する`,
      };
    case "calendar-parts":
      return {
        en: en`Add the calendar parts of ${listed(calendar, 5)}, such as the weekday`,
        ja: ja`${listed(calendar, 5)} の曜日など、暦の要素を特徴量に加える`,
      };
    case "bagging":
      return {
        en: en`Average ${options.nEstimators} fits of the model to bootstrap samples`,
        ja: ja`ブートストラップ標本で学習した ${options.nEstimators} 個のモデルを平均する`,
      };
    case "recalibrate":
      return { en: "Recalibrate the predictions", ja: "予測値を較正し直す" };
    case "correct-residuals":
      return {
        en: "Model the residuals from the features",
        ja: "特徴量から残差を予測して補正する",
      };
    default: {
      const isBagging = action === "forest" && options.maxFeatures === data.features.length;
      const name = learnerNames[isBagging ? "bagging" : action];
      return { en: en`Use ${name}`, ja: ja`${name}を使う` };
    }
  }
}

function outcomeOf(remedy: RemedyFacts, standing: Standing): Wording {
  const { error, gain, helps, forecast, lowers } = remedy;
  const { name, write, range } = scaleOf(standing);
  const [from, to] = [write(standing.error.value), range(error)];
  if (helps) {
    const fall = {
      en: en`The ${name} ${forecast ? "is forecast to fall" : "falls"} from ${from} to ${to}.`,
      ja: ja`${name}は ${from} から ${to}に${forecast ? "下がる見込みです" : "下がります"}。`,
    };
    return sentences(fall, lowers && terms[lowers]);
  }
  const effect = gain.high < 0 ? effects.harm : gain.low > 0 ? effects.little : effects.unclear;
  return {
    en: en`${effect}: the ${name} ${forecast ? "is forecast to go" : "goes"} from ${from} to ${to}.`,
    ja: ja`${effect}。${name}は ${from} から ${to}に${forecast ? "なる見込みです" : "なります"}。`,
  };
}

const terms = {
  bias: { en: "This lowers mainly the bias.", ja: "下がるのは主にバイアスです。" },
  variance: { en: "This lowers mainly the variance.", ja: "下がるのは主にバリアンスです。" },
  both: {
    en: "This lowers both bias and variance.",
    ja: "バイアスとバリアンスの両方が下がります。",
  },
};

const effects = {
  harm: { en: "This does harm", ja: "逆効果です" },
  little: { en: "This would change little that matters", ja: "効果はわずかです" },
  unclear: { en: "This makes no clear difference", ja: "はっきりした差は出ません" },
};
