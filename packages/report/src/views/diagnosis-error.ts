import * as say from "@bagwood/core/internal/messages";
import { en, ja } from "@bagwood/core/internal/messages";
import type { Diagnosis, Performance, Period } from "@bagwood/diagnosis";
import * as doc from "../document.ts";
import { labels, named, partNames, range } from "../names.ts";

const baselineNames = {
  constant: { en: "a constant", ja: "定数" },
  tree: { en: "one tree", ja: "決定木 1 本" },
  "last-value": { en: "the last value", ja: "直近値" },
  bagging: named("bagging"),
};

const readingScores = {
  regression: {
    en: "RMSE is the typical miss, in the target's own units.",
    ja: "RMSE は、目的変数と同じ単位で表した典型的な誤差です。",
  },
  classification: {
    en: "Lower is better, except for AUC, where 1 is perfect and 0.5 is chance.",
    ja: "AUC は 1 が完全、0.5 が当て推量と同じで、ほかの指標は小さいほど良い値です。",
  },
};

/** The model's scores below those of simpler ones. */
export function errorSection(diagnosis: Diagnosis, scale: say.ScoreScale): doc.Block {
  const { task, loss, baselines, model, scoredRowCount, scoredBy, time, data } = diagnosis;
  type Row = Performance & { readonly label: say.Piece };
  const own: Row = { ...diagnosis, label: labels.thisModel };
  const others = baselines.filter(({ name }) => name !== model.learner);
  const models = [...others.map((other) => ({ ...other, label: baselineNames[other.name] })), own];
  const isNumber = task === "regression";
  const beside = (score: say.ScoreName, pick: (row: Row) => number | null): doc.Column<Row> => {
    const { name, format } = say.scoreScale(score, [pick(own) ?? 0], data.targetColumn);
    return [name, (row) => doc.measure(pick(row) ?? NaN, format, row === own)];
  };
  const [count, rows] = [say.showCount(scoredRowCount), scoredRowCount === 1 ? "row" : "rows"];
  const leftOut = time
    ? { en: "later ", ja: "後の時点の " }
    : { en: "left-out ", ja: "学習に使わなかった " };
  // Only their maker knows whether given predictions are of rows that were left out.
  const which = scoredBy !== "given" && leftOut;
  const doubled = loss === "brier" &&
    data.classes.length === 2 && {
      en: "The Brier score adds up over both classes, and so is twice scikit-learn's.",
      ja: "ブライアスコアは両方のクラスについての和なので、scikit-learn の 2 倍です。",
    };
  const lastValue = time && say.describeLastValue(time.lastValue);
  const baselineNote = lastValue && {
    en: en`The last-value baseline repeats ${lastValue}.`,
    ja: ja`「直近値」は、${lastValue}をそのまま予測とします。`,
  };
  return doc.section(
    { en: "How good is the model?", ja: "モデルの精度はどのくらいか" },
    doc.lead({
      en: en`The error on ${count} ${which}${rows}`,
      ja: ja`${which}${count} 行での誤差`,
    }),
    doc.table(models, [
      [labels.model, ({ label }) => label],
      [scale.name, (row) => doc.measure(row.error, scale.format, row === own), { bar: true }],
      isNumber && beside("rmse", ({ rmse }) => rmse?.value ?? null),
      !isNumber && loss !== "zero-one" && beside("zero-one", ({ errorRate }) => errorRate),
      !isNumber && beside("auc", ({ auc }) => auc),
    ]),
    doc.note(readingScores[task], doubled, baselineNote),
  );
}

/** The error in each period of later rows. */
export function timeSection({ time }: Diagnosis, { name, format }: say.ScoreScale): doc.Content {
  if (time === null) return null;
  const at = (when: number): say.Piece => say.figure(time.isDate ? say.showDate(when) : `${when}`);
  const whole = { en: "all rows, ignoring time", ja: "すべての行（時間を無視）" };
  const rows: Partial<Period>[] = [...time.periods, { error: time.shuffledError.value }];
  return doc.section(
    { en: "Does the error hold over time?", ja: "時間がたっても精度は保たれるか" },
    doc.lead({
      en: "Each period, predicted from the rows before it",
      ja: "各期間を、それより前の行から予測した誤差",
    }),
    doc.table(rows, [
      [time.column, ({ from, to }) => (to === undefined ? whole : range(at(from!), at(to)))],
      [{ en: "trained on", ja: "学習した行数" }, ({ trainSize }) => trainSize],
      [{ en: "scored on", ja: "評価した行数" }, ({ rowCount }) => rowCount, { detail: true }],
      [name, ({ error }) => doc.measure(error!, format)],
    ]),
    doc.note({
      en: "Ignoring time lets the future help to predict the past.",
      ja: "時間を無視すると、過去の予測に未来の情報を使えてしまいます。",
    }),
  );
}

/** The three parts of the error. */
export function partsSection(diagnosis: Diagnosis, scale: say.ScoreScale): doc.Content {
  const { parts, loss, time, data } = diagnosis;
  if (parts === null || parts.error.value === 0) return null;
  const size = say.countOf(parts.trainSize, "row");
  const shown = partNames(loss)
    .filter(([part]) => part !== "removable" || parts.removable.high !== 0)
    .map(([part, label]) => ({ ...parts[part], label }));
  const rows = [...shown.toReversed(), { ...parts.error, label: { en: "in all", ja: "合計" } }];
  const bar = { ...parts, label: { en: en`trained on ${size}`, ja: ja`${size}で学習した場合` } };
  const of = { loss, targetColumn: data.targetColumn, bars: [bar], parts: partNames(loss) };
  const meaning = {
    en: en`The variance that stays is how much the model depends on which rows it was given. Bias
      and noise are wrong whichever rows it is given, and real data cannot tell them apart. The parts
      are measured on separate samples of ${size}, so their total is usually above the error of a
      model trained on the whole table.`,
    ja: ja`残るバリアンスは、どの行で学習したかによって予測が変わる分です。バイアスとノイズはどの行で学習しても生じる誤差で、
      実データでは区別できません。内訳は重なりのない ${size}ずつの標本で測るため、
      その合計は、表全体で学習したモデルの誤差より大きくなるのが普通です。`,
  };
  const timeNote = time && {
    en: "Each later period is predicted from samples of the rows before it.",
    ja: "後の各期間を、それより前の行から選んだ標本で予測しています。",
  };
  return doc.section(
    { en: "Where does the error come from?", ja: "誤差はどこから来ているか" },
    doc.lead({
      en: en`The error's parts, for a model trained on ${size}`,
      ja: ja`誤差の内訳（${size}で学習した場合）`,
    }),
    doc.picture(["stackedBars", of]),
    doc.table(rows, [
      [{ en: "part", ja: "内訳" }, ({ label }) => label],
      [scale.name, (part) => doc.measure(part, scale.format), { bar: true }],
      [
        { en: "share", ja: "割合" },
        ({ value }) => doc.percent(value / parts.error.value, 0),
        { detail: true },
      ],
    ]),
    doc.note(meaning, timeNote),
  );
}

/** The learning curve. */
export function rowsSection({ learningCurve, loss, data }: Diagnosis): doc.Content {
  if (learningCurve.length === 0) return null;
  return doc.appendix(
    { en: "Would more rows help?", ja: "データを増やすと良くなるか" },
    doc.picture(["learningCurveFigure", { learningCurve, loss, data }]),
    doc.note({
      en: "The last point extends the measured ones, for new rows that are like these.",
      ja: "最後の点は実測値からの外挿で、今と同じような行が増えることを前提にしています。",
    }),
  );
}
