import { en, ja } from "@bagwood/core/internal/messages";
import { listDominantRows } from "@bagwood/ensemble/internal";
import { type Judgement, type Standing, scaleOf } from "./standing.ts";

/** Outliers override the remedies if at most this fraction of the error remains without them. */
const maxRemainingFraction = 0.5;

/** Every comparison of models would mostly measure how each one treats these few rows. */
export function findOutlierVerdict(standing: Standing): Judgement | null {
  const { warnings, error, data } = standing;
  const found = warnings.find((warning) => warning.code === "outliers");
  if (found?.code !== "outliers") return null;
  const errorWithout = (found.refitRmse ?? found.rmseOfOtherRows) ** 2;
  if (errorWithout > maxRemainingFraction * error.value) return null;
  const { write } = scaleOf(standing);
  const rows = listDominantRows(found, data.targetColumn);
  const isSingle = found.rowCount === 1;
  const them = isSingle ? "it" : "them";
  const wording = {
    en: en`Data ${rows} ${isSingle ? "dominates" : "dominate"} the error: the RMSE is
      ${write(error.value)} with ${them} and ${write(errorWithout)} without. Check ${them} against the
      source, correct or remove what is wrong, and diagnose again. Until then, comparisons between
      models mostly reflect ${isSingle ? "this row" : "these rows"}.`,
    ja: ja`データの ${rows}が誤差の大半を生んでいます。RMSE は、含めると ${write(error.value)}、
      除くと ${write(errorWithout)} です。元の記録と照合し、誤りを修正するか取り除いてから診断し直してください。
      それまでは、モデルどうしの比較もほぼこれらの行で決まります。`,
  };
  return { code: "outliers", rows: found.rows.map(({ row }) => row), wording };
}
