import type { Label } from "@bagwood/core";
import type { ScoreScale } from "@bagwood/core/internal/messages";
import { column, en, ja, showCount, showNumber } from "@bagwood/core/internal/messages";
import type { Cohort, Diagnosis } from "@bagwood/diagnosis";
import * as doc from "../document.ts";
import { labels, showValue } from "../names.ts";

function cohortColumns(scale: ScoreScale, bar?: true): doc.Column<Cohort>[] {
  return [
    [{ en: "of rows", ja: "行の割合" }, ({ rowShare }) => doc.percent(rowShare, 0)],
    [{ en: "of error", ja: "誤差の割合" }, ({ errorShare }) => doc.percent(errorShare, 0)],
    [scale.name, ({ error }) => doc.measure(error, scale.format), { bar }],
  ];
}

const noSegment = {
  en: en`No segment with a higher error could be confirmed on held-out rows. The error is either even,
    or there are too few rows to tell.`,
  ja: ja`誤差の大きいセグメントは、取り分けた行では確認できませんでした。誤差が一様か、判断するには行数が足りません。`,
};

export function segmentsSection(diagnosis: Diagnosis, scale: ScoreScale): doc.Content {
  const { segments = [], error } = diagnosis;
  const title = { en: "Where is the error?", ja: "誤差はどこにあるか" };
  if (segments.length === 0) return error.value > 0 && doc.section(title, noSegment);
  const bars = [
    { ...error, label: labels.allRows, isBaseline: true },
    ...segments.map((segment) => ({ ...segment.error, label: segment.wording.rule })),
  ];
  const table = doc.table(segments, [
    [{ en: "rows where", ja: "条件" }, ({ wording }) => wording.rule],
    ...cohortColumns(scale),
    [{ en: "points to", ja: "考えられる原因" }, ({ wording }) => wording.cause],
  ]);
  return doc.section(
    title,
    doc.lead({ en: "Rows where the error is clearly higher", ja: "誤差がはっきり大きい行" }),
    doc.picture(["ranking", { ...scale, bars }]),
    // A terminal has room for the most telling.
    { ...table, most: 3 },
    doc.note({
      en: en`Each rule was found on half of the rows and measured on the others, and rules may overlap.
        A steady miss is bias, which another learner or a new column may remove. Variance changes with
        the training rows, so more rows of this kind lower it. Scatter is neither: it is noise, unless
        something that the table lacks explains it.`,
      ja: ja`条件は半分の行で見つけ、残りの行で測りました。条件どうしは重なることがあります。
        一方向のずれはバイアスで、別の学習器や新しい列で消せることがあります。
        バリアンスは訓練データごとの変動なので、この種の行を増やすと下がります。
        散らばりはそのどちらでもなく、表にない情報で説明できない限りノイズです。`,
    }),
  );
}

const valuesShown = { terminal: 31, page: 200 };

export function breakdownSection({ by }: Diagnosis, scale: ScoreScale): doc.Content {
  if (!by) return null;
  const isLong = by.values.length > valuesShown.terminal;
  const worst = by.values.toSorted((a, b) => b.errorShare - a.errorShare);
  const values = isLong ? worst.slice(0, valuesShown.page) : by.values;
  const order = isLong && {
    en: `: of ${showCount(by.values.length)} values, those with most of it`,
    ja: `（${showCount(by.values.length)} 種類のうち、誤差の多いもの）`,
  };
  const title = {
    en: en`The error by ${column(by.column)}${order}`,
    ja: ja`${column(by.column)} ごとの誤差${order}`,
  };
  const table = doc.table(values, [
    [by.column, ({ value, text }) => (value === null ? { en: "(missing)", ja: "（欠損）" } : text)],
    [labels.rows, ({ rowCount }) => rowCount],
    ...cohortColumns(scale, true),
  ]);
  return doc.section(title, { ...table, most: valuesShown.terminal });
}

export function doubtfulSection({ doubtful = [], data }: Diagnosis): doc.Content {
  if (doubtful.length === 0) return null;
  const write = (value: Label): string => showValue(data.targetColumn, value);
  const right = { align: "right" } as const;
  return doc.appendix(
    { en: "Which targets may be wrong?", ja: "目的変数が誤っていそうな行" },
    doc.table(doubtful, [
      [{ en: "data row", ja: "データの行" }, ({ row }) => row],
      [data.target, ({ target }) => write(target), right],
      [
        { en: "best models predict", ja: "上位モデルの予測" },
        ({ prediction }) => write(prediction!),
        right,
      ],
      [
        { en: "doubt", ja: "疑わしさ" },
        ({ doubt }) => doc.measure(doubt!, (value) => showNumber(value, 2)),
      ],
    ]),
    doc.note({
      en: "Models that never saw these rows contradict them most plainly. Check them at their source: a row may also be right, and only unusual.",
      ja: "これらの行を見ていないモデルの予測と、最もはっきり食い違う行です。元の記録を確かめてください。珍しいだけで正しい行もあります。",
    }),
  );
}
