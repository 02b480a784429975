import type { Wording } from "./wording.ts";

/** What every score is called, wherever it is shown. The first four are the losses. */
export const scoreNames = {
  squared: { en: "mean squared error", ja: "平均二乗誤差" },
  "zero-one": { en: "error rate", ja: "誤分類率" },
  brier: { en: "Brier score", ja: "ブライアスコア" },
  log: { en: "log loss", ja: "対数損失" },
  rmse: { en: "RMSE", ja: "RMSE" },
  mae: { en: "MAE", ja: "MAE" },
  r2: { en: "R²", ja: "R²" },
  accuracy: { en: "accuracy", ja: "正解率" },
  auc: { en: "AUC", ja: "AUC" },
  precision: { en: "precision", ja: "適合率" },
  recall: { en: "recall", ja: "再現率" },
} as const satisfies Record<string, Wording>;

export type ScoreName = keyof typeof scoreNames;
