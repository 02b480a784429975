import type { Feature, Pictures } from "@bagwood/core";
import { en, ja } from "@bagwood/core/internal/messages";
import type { Diagnosis } from "@bagwood/diagnosis";
import * as doc from "../document.ts";
import { mentionClass } from "../names.ts";

/** Predictions against what happened, in two small figures. */
export function picturesSection(pictures?: Pictures | null, targetColumn?: Feature): doc.Content {
  if (pictures?.task === "regression") {
    if (pictures.residuals.length === 0) return null;
    const of = { ...pictures, targetColumn };
    return doc.appendix(
      { en: "How do the predictions miss?", ja: "予測はどう外れているか" },
      doc.picture(["agreement", of], ["residuals", of]),
      doc.note({
        en: en`Each dot is a group of rows with like predictions, and its line spans the middle 80% of
            their misses. A dot above the diagonal means that the model predicts too little there. The
            histogram's outer bars also hold the 1% of misses that lie beyond them.`,
        ja: ja`点は予測値の近い行のまとまりで、縦線はその外れ幅の中央 80% です。点が対角線より上にあれば、そこでは予測が小さすぎます。
            ヒストグラムの両端の棒には、その外側にある 1% の行も含まれます。`,
      }),
    );
  }
  if (!pictures?.precisionRecall.some(({ share }) => share < 1)) return null;
  return doc.appendix(
    { en: "Can the probabilities be trusted?", ja: "確率は信頼できるか" },
    doc.picture(["calibration", pictures], ["precisionRecall", pictures]),
    doc.note({
      en: en`On the diagonal, a probability of 70% comes true 70% of the time. A lower threshold finds
        more of a class (recall), usually at the cost of more false alarms (precision); the dashes are
        the precision of guessing. Of many classes, the six hardest are drawn.`,
      ja: ja`点が対角線上にあれば、確率 70% の予測は 70% 当たっています。しきい値を下げるとそのクラスを多く見つけられますが（再現率）、
        ふつうは誤検出も増えます（適合率）。破線は当て推量の適合率です。クラスが多いときは、難しい 6 つを示します。`,
    }),
  );
}

/** How often given probabilities came true, in figures, since a terminal draws no picture of it. */
export function calibrationSection({ scoredBy, pictures }: Diagnosis): doc.Content {
  if (scoredBy !== "given" || pictures?.task !== "classification") return null;
  const { label, bins } = pictures.calibration;
  const groups = bins.map((bin) => ({ ...bin, value: bin.actual }));
  return doc.section(
    { en: "Are the probabilities calibrated?", ja: "確率は較正されているか" },
    doc.lead({
      en: en`The probability given to ${mentionClass(label)}, and how often it came true`,
      ja: ja`${mentionClass(label)}の予測確率と、実際にそうなった割合`,
    }),
    doc.table(groups, [
      [{ en: "predicted", ja: "予測" }, ({ predicted }) => doc.percent(predicted, 1)],
      [
        { en: "came true", ja: "実際" },
        (actual) => ({ ...doc.percent(actual, 1), bothEnds: true }),
      ],
    ]),
  );
}
