import type { Feature, Warning, Wording } from "@bagwood/core";
import {
  en,
  figure,
  ja,
  joined,
  sentences,
  showCount,
  showDate,
  showExact,
  showMiss,
  showNumber,
  showPercent,
  warning,
} from "@bagwood/core/internal/messages";
import {
  type DominantRow,
  type DominantRows,
  findDominantRows,
  type RegressionTargets,
} from "./dominant-rows.ts";

const maxNamedRowCount = 5;

/** @param predictions - One for each row of `data`, NaN where the row was not scored. */
export function getDominantRowWarnings(
  data: RegressionTargets & { readonly targetColumn?: Feature },
  predictions: Float64Array,
): Warning[] {
  const facts = findDominantRows(data, predictions)?.facts;
  return facts ? [warning(facts.code, describeDominantRows(facts, data.targetColumn), facts)] : [];
}

/** @param refitRmse - The validation RMSE of the same learner when fitted without the rows. */
export function describeDominantRows(
  facts: DominantRows,
  targetColumn?: Feature,
  refitRmse?: number,
): Wording {
  const isSingle = facts.rowCount === 1;
  const them = isSingle ? "it" : "them";
  const rows = listDominantRows(facts, targetColumn);
  const share = figure(showPercent(facts.errorShare, 0));
  const rmse = showMiss(facts.rmse, targetColumn);
  const rmseWithout = showMiss(refitRmse ?? facts.rmseOfOtherRows, targetColumn);
  const isScored = facts.rows.some(({ prediction }) => prediction !== null);
  const finding = isScored
    ? {
        en: en`Data ${rows} ${isSingle ? "accounts" : "account"} for ${share} of the squared error.`,
        ja: ja`データの ${rows}が二乗誤差の ${share} を占めています。`,
      }
    : {
        en: en`Data ${rows} ${isSingle ? "is" : "are"} not scored, but the model is trained on ${them}.`,
        ja: ja`データの ${rows}は評価の対象外ですが、学習には使われています。`,
      };
  const comparison =
    refitRmse !== undefined
      ? {
          en: en`The RMSE is ${rmse} with ${them}, and ${rmseWithout} when refitted without ${them}.`,
          ja: ja`RMSE は、含めると ${rmse}、除いて学習し直すと ${rmseWithout} です。`,
        }
      : isScored && {
          en: en`The RMSE is ${rmse} with ${them}, and ${rmseWithout} for the same predictions without ${them}.`,
          ja: ja`RMSE は、含めると ${rmse}、同じ予測から除くと ${rmseWithout} です。`,
        };
  const advice =
    facts.code === "outliers"
      ? {
          en: en`${isSingle ? "It is an outlier" : "They are outliers"}: check ${them} against the
            source, and correct or remove what is wrong. No row was dropped.`,
          ja: ja`外れ値です。元の記録と照合し、誤りなら修正するか取り除いてください。行は除外していません。`,
        }
      : {
          en: en`The other errors are heavy-tailed enough to explain that, so expect the RMSE to vary
            widely between samples. If the target is skewed and relative errors matter, predict its logarithm.`,
          ja: ja`ほかの行の誤差も裾が重く、それで説明できる範囲です。RMSE は標本ごとに大きく変わります。
            目的変数が歪んでいて相対誤差が重要なら、その対数を予測してください。`,
        };
  return sentences(finding, comparison, advice);
}

/** Formats as "rows 57 (target 666.1, predicted 6.70), 80 (…) and 3 more". */
export function listDominantRows(
  { rows, rowCount }: DominantRows,
  targetColumn?: Feature,
): Wording {
  const dateFormat = targetColumn?.type === "numeric" ? targetColumn.dateFormat : undefined;
  const formatRow = ({ row, target, prediction }: DominantRow): Wording => {
    const actual = figure(dateFormat ? showDate(target, dateFormat) : showExact(target, 7));
    const predicted =
      prediction !== null &&
      figure(dateFormat ? showDate(Math.round(prediction), dateFormat) : showNumber(prediction));
    return {
      en: en`${row} (target ${actual}${predicted && en`, predicted ${predicted}`})`,
      ja: ja`${row} 行目（実測 ${actual}${predicted && ja`、予測 ${predicted}`}）`,
    };
  };
  const named = joined(rows.slice(0, maxNamedRowCount).map(formatRow), { en: ", ", ja: "、" });
  const remainder = rowCount > maxNamedRowCount && showCount(rowCount - maxNamedRowCount);
  return {
    en: en`${rowCount === 1 ? "row" : "rows"} ${named}${remainder && ` and ${remainder} more`}`,
    ja: ja`${named}${remainder && `ほか ${remainder} 行`}`,
  };
}
