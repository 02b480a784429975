import type { ClassificationScores } from "@bagwood/core";
import { dash, en, scoreNames, showWeight } from "@bagwood/core/internal/messages";
import * as doc from "../document.ts";
import { labels } from "../names.ts";

/** Past these, a confusion matrix is wider than a screen. */
const mostConfused = { classes: 8, letters: 70 };

type ByClass = Pick<ClassificationScores, "byClass" | "confusion">;

/** Each class's precision and recall and, for a few classes, the confusion matrix. */
export function classesSection({ byClass, confusion }: ByClass): doc.Block {
  const rows = byClass.map((scores, code) => ({ ...scores, code, label: String(scores.label) }));
  type Row = (typeof rows)[number];
  const commonestMistake = ({ code }: Row): string => {
    const mistakes = confusion[code]!.with(code, 0);
    const most = Math.max(...mistakes);
    return most > 0 ? `${rows[mistakes.indexOf(most)]!.label} (${showWeight(most)})` : dash;
  };
  const heads = rows.map(({ label }) => label).join("");
  const hasMatrix = rows.length <= mostConfused.classes && heads.length <= mostConfused.letters;
  const hardest = rows.toSorted((a, b) => (a.recall ?? 2) - (b.recall ?? 2));
  const scores = doc.table(hardest, [
    [{ en: "class", ja: "クラス" }, ({ label }) => label],
    [labels.rows, ({ support }) => doc.measure(support, showWeight)],
    [scoreNames.precision, ({ precision }) => doc.percent(precision, 1)],
    [scoreNames.recall, ({ recall }) => doc.percent(recall, 1)],
    !hasMatrix && [{ en: "most often taken for", ja: "主な誤分類先" }, commonestMistake],
  ]);
  const takenFor = ({ label, code: j }: Row): doc.Column<Row> => [
    label,
    ({ code }) => doc.measure(confusion[code]![j]!, showWeight, code === j),
  ];
  return doc.section(
    { en: "Which classes are hard?", ja: "どのクラスが難しいか" },
    doc.lead({ en: "Each class, lowest recall first", ja: "クラスごとの成績（再現率の低い順）" }),
    { ...scores, most: 30 },
    hasMatrix &&
      doc.table(rows, [
        [{ en: "actual ↓ predicted →", ja: "正解 ↓ 予測 →" }, ({ label }) => label],
        ...rows.map(takenFor),
      ]),
    doc.note({
      en: en`Precision is the share of a class's predictions that were right, and recall the share
        of its rows that were found.`,
      ja: "適合率はそのクラスだという予測が当たった割合、再現率はそのクラスの行を見つけられた割合です。",
    }),
  );
}
