import type { Wording } from "@bagwood/core";
import { en, ja, joined, option } from "@bagwood/core/internal/messages";
import type { OptionalStep } from "../inquiry/agenda.ts";
import type { Finding } from "./finding.ts";

const names: Record<OptionalStep, Wording> = {
  parts: { en: "the parts of the error", ja: "誤差の内訳" },
  "learning-curve": { en: "what more rows would give", ja: "行数を増やした場合の見込み" },
  importances: { en: "the importances", ja: "特徴量の重要度" },
  checks: { en: "the error without a suspect column", ja: "疑わしい列に頼らない場合の誤差" },
  causes: { en: "the variance in each segment", ja: "セグメントごとのバリアンス" },
  settings: { en: "other settings", ja: "ほかの設定" },
  columns: { en: "changes to the columns", ja: "列の変更" },
  bagging: { en: "bagging the model", ja: "モデルのバギング" },
  combinations: { en: "remedies together", ja: "改善策の組み合わせ" },
  terms: { en: "which term a remedy lowers", ja: "改善策が下げる項" },
};

/** These were not measured, because they would have taken more than `maxFits` fits. */
export const fitsCapped: Finding<{
  readonly code: "fits-capped";
  readonly skipped: readonly OptionalStep[];
}> = {
  detect: ({ fitted }) =>
    fitted?.skipped.length ? [{ code: "fits-capped", skipped: fitted.skipped }] : [],
  word({ skipped }) {
    const steps = skipped.map((step) => names[step]);
    const listed = joined(steps, { en: "; ", ja: "、" });
    return {
      en: en`To keep within ${option("maxFits")}, these were not measured: ${listed}.`,
      ja: ja`${option("maxFits")} の上限に収めるため、次の項目は測定していません：${listed}。`,
    };
  },
};
