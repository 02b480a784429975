import type { Schema, Scores } from "@bagwood/core";
import * as say from "@bagwood/core/internal/messages";
import { en, ja } from "@bagwood/core/internal/messages";
import type { Decision, OutOfBag } from "@bagwood/ensemble";
import * as doc from "../document.ts";
import { mentionClass } from "../names.ts";
import { classesSection } from "./classes.ts";

/** How a model left rows out to score itself. */
const kinds = {
  "out-of-bag": { en: "out-of-bag", ja: "バッグ外（OOB）" },
  folds: { en: "cross-validated", ja: "交差検証" },
  forward: { en: "forward", ja: "後の時点の行" },
};

const meanings = {
  "out-of-bag": {
    en: "Out of bag, each training row is predicted only by the trees that left it out.",
    ja: "OOB では、訓練データの各行を、その行を使わなかった木だけで予測します。",
  },
  folds: {
    en: "The training rows were cut into folds, and each fold predicted by a fit to the others.",
    ja: "訓練データをいくつかに分割し、それぞれを残りの行で学習したモデルで予測します。",
  },
  forward: {
    en: "Each later period of the training rows was predicted by a fit to the rows before it.",
    ja: "訓練データの後の期間を、それぞれ、それより前の行で学習したモデルで予測します。",
  },
};

const glosses: Partial<Record<say.ScoreName, say.Piece>> = {
  rmse: { en: "its root, in the target's units", ja: "その平方根（目的変数と同じ単位）" },
  mae: { en: "mean absolute error", ja: "平均絶対誤差" },
  r2: {
    en: "1 is perfect, and 0 no better than the mean",
    ja: "1 が完全、0 は平均値を答えるのと同じ",
  },
  brier: { en: "squared error of the probabilities", ja: "確率の二乗誤差" },
  auc: { en: "1 is perfect, and 0.5 is chance", ja: "1 が完全、0.5 は当て推量と同じ" },
};

/** The scores to list, with the loss first. */
function valuesOf(scores: Scores): Partial<Record<say.ScoreName, number | null>> {
  if (scores.task === "regression") {
    return { squared: scores.error, rmse: scores.rmse, mae: scores.mae, r2: scores.r2 };
  }
  const { error, accuracy, brier, logLoss, auc } = scores;
  return { "zero-one": error, accuracy, brier, log: logLoss, auc };
}

type Fitted = Schema & { readonly outOfBag?: OutOfBag | null };

/** The scores on the rows that were `given`, beside the error in training, or else those of training. */
export function scoresSection({ targetColumn, outOfBag }: Fitted, given?: Scores): doc.Content {
  const leftOut = outOfBag?.scores;
  const method = outOfBag?.method ?? "out-of-bag";
  const [kind, meaning] = [kinds[method], meanings[method]];
  const scores = given ?? leftOut;
  if (!scores) return null;
  const rows = say.countOf(scores.rowCount, "row");
  const hasTwoClasses = scores.task === "classification" && scores.byClass.length === 2;
  const doubled = hasTwoClasses && { en: "; twice scikit-learn's", ja: "（scikit-learn の 2 倍）" };
  const lines = Object.entries(valuesOf(scores)).map(([key, value]) => {
    const score = key as say.ScoreName;
    const gloss = [glosses[score], score === "brier" && doubled];
    // The two kinds of miss share a unit.
    const size = score === "mae" ? Math.sqrt(scores.error) : value;
    const { name, format } = say.scoreScale(score, [size ?? 0], targetColumn);
    return [name, doc.measure(value ?? NaN, format), gloss] as const;
  });
  const [name, { format }] = lines[0]!;
  const inTraining = leftOut && {
    en: en`In training, the ${kind} ${name} was ${format(leftOut.error)}.`,
    ja: ja`学習時の${kind}での${name}は ${format(leftOut.error)} でした。`,
  };
  const suspicion = scores.error < (leftOut?.error ?? 0) / 2 && {
    en: "This one is far lower: check that the model was not trained on these rows.",
    ja: "今回の値はそれよりずっと小さいため、学習に使った行で評価していないか確認してください。",
  };
  const lead = given
    ? { en: en`Scores on ${rows}`, ja: ja`${rows}での評価` }
    : {
        en: en`${kind.en[0]!.toUpperCase()}${kind.en.slice(1)} scores, on ${rows}`,
        ja: ja`${kind}での評価（${rows}）`,
      };
  const remarks = leftOut && [given && doc.paragraph(inTraining, suspicion), doc.note(meaning)];
  return [
    doc.section(
      { en: "How good is it?", ja: "予測の精度" },
      doc.lead(lead),
      doc.grid(lines),
      !given && describeLastValueScore({ targetColumn, outOfBag }),
      remarks,
    ),
    scores.task === "classification" && classesSection(scores),
  ];
}

/** The last-value baseline's error beside the model's, after time-series validation. */
function describeLastValueScore(model: Pick<Fitted, "targetColumn" | "outOfBag">): doc.Content {
  const { lastValue, scores } = model.outOfBag ?? {};
  if (!lastValue || !scores) return null;
  const isRegression = scores.task === "regression";
  const { name, write } = say.errorScale(isRegression ? "squared" : "brier", model.targetColumn);
  const baseline = say.describeLastValue(lastValue);
  const modelError = write(isRegression ? scores.error : scores.brier);
  return {
    en: en`Baseline: repeating ${baseline} has a ${name} of ${write(lastValue.error)}, against the
      model's ${modelError}.`,
    ja: ja`ベースライン：${baseline}をそのまま予測とした場合の${name}は ${write(lastValue.error)} で、
      このモデルでは ${modelError} です。`,
  };
}

/** The threshold that the costs call for, beside deciding at 0.5. */
export function decisionSection({ classes }: Schema, decision?: Decision): doc.Content {
  if (!decision) return null;
  const { costs, cost, costAtHalf, saving } = decision;
  const [first, second] = classes.map(mentionClass);
  const [firstCost, secondCost] = costs.map(String);
  const threshold = say.figure(say.showNumber(decision.threshold));
  const constantClass = decision.threshold === 0 ? second : decision.threshold === 1 && first;
  const format = say.formatFor([cost.value, costAtHalf.value]);
  return doc.section(
    { en: "Where to draw the line", ja: "しきい値" },
    doc.lead({
      en: en`The cost for each row, if missing ${second} costs ${secondCost} and missing ${first}
        costs ${firstCost}`,
      ja: ja`${second}の見逃しのコストを ${secondCost}、${first}を ${firstCost} としたときの 1 行あたりのコスト`,
    }),
    doc.grid([
      [
        { en: en`at the chosen threshold, ${threshold}`, ja: ja`選んだしきい値 ${threshold}` },
        doc.measure(cost, format),
      ],
      [{ en: "at 0.5", ja: "しきい値 0.5" }, doc.measure(costAtHalf, format)],
      [{ en: "saved", ja: "減ったコスト" }, doc.measure(saving, format)],
    ]),
    constantClass && {
      en: en`At these costs the model is not measurably cheaper than always predicting
        ${constantClass}, so the threshold does that. More rows or better features may change this.`,
      ja: ja`このコストでは、常に${constantClass}と予測する場合より有意に低いコストにならないため、
        常にそのクラスを予測するしきい値を選びました。行や有用な特徴量を増やすと変わる可能性があります。`,
    },
    {
      en: "The costs are of left-out rows that took no part in choosing the threshold.",
      ja: "コストは、学習にもしきい値の選択にも使っていない行で測りました。",
    },
  );
}
