import type { Warning } from "@bagwood/core";
import type { TrainingOverlap } from "@bagwood/core/internal/learners";
import { en, errorScale, figure, ja, showPercent, warning } from "@bagwood/core/internal/messages";
import type { LoadedModel } from "../model/ensemble-model.ts";

/** What `evaluate` reports when it recognizes training rows. */
export interface TrainingRows extends TrainingOverlap {
  /** The model's validation error, in the units of `error`, or `null` if it has none. */
  readonly validationError: number | null;
}

/** Creates the warning `training-rows`, which gives the validation error to use instead. */
export function createTrainingRowsWarning(
  { task, targetColumn }: Pick<LoadedModel, "task" | "targetColumn">,
  { fraction, validationError }: TrainingRows,
  error: number,
): Warning {
  const { write } = errorScale(task === "regression" ? "squared" : "zero-one", targetColumn);
  const metric =
    task === "regression" ? { en: "RMSE", ja: "RMSE" } : { en: "error rate", ja: "誤分類率" };
  const percent = figure(showPercent(fraction, 0));
  const amount =
    fraction === 1
      ? { en: "All or nearly all", ja: "すべて、またはほぼすべて" }
      : { en: en`About ${percent}`, ja: ja`約 ${percent} ` };
  const validation = validationError !== null && {
    en: en` The validation ${metric} is ${write(validationError)}: expect that on new rows.`,
    ja: ja`検証時の ${metric} は ${write(validationError)} で、新しい行ではこちらが目安です。`,
  };
  const wording = {
    en: en`${amount} of these rows are training rows, so their ${metric} of ${write(error)} is
      optimistic.${validation} Evaluate on rows that were not used in training.`,
    ja: ja`これらの行の${amount}が学習に使った行のため、${write(error)} という ${metric} は楽観的です。
      ${validation}学習に使っていない行で評価してください。`,
  };
  return warning("training-rows", wording, { fraction, validationError });
}
