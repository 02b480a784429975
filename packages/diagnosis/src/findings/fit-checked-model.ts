import {
  type Dataset,
  InputError,
  type Learner,
  type RunOptions,
  type Warning,
} from "@bagwood/core";
import { column, en, ja, listed, option } from "@bagwood/core/internal/messages";
import type { LoadedModel } from "@bagwood/ensemble";
import { checkSavable } from "@bagwood/ensemble/internal";
import { attachDataWarnings } from "./attach-data-warnings.ts";
import { checkData } from "./check-data.ts";

/**
 * Fits the model that a diagnosis saves, with its importances and data warnings.
 *
 * @param readWarnings - The warnings from reading the table.
 * @throws {@link InputError} if a feature leaks the target.
 */
export async function fitCheckedModel(
  { learner, data }: { readonly learner: Learner; readonly data: Dataset },
  readWarnings: readonly Warning[],
  options: RunOptions,
): Promise<LoadedModel> {
  rejectLeakage(data);
  await checkSavable(learner, data, options.signal);
  const explained = learner.leaveOut ? learner.with({ importance: true }) : learner;
  const fitted = (await explained.fit(data, options)) as LoadedModel;
  const model = await attachDataWarnings(fitted, data, learner, options);
  return { ...model, dataWarnings: [...selectGroupWarnings(readWarnings), ...model.dataWarnings] };
}

/**
 * Selects the reader's warnings that a model should store: a dropped identifier repeats, so its
 * validation may be optimistic. The others concern the file, and may quote its cells.
 */
export function selectGroupWarnings(readWarnings: readonly Warning[]): Warning[] {
  return readWarnings.filter(({ wording }) =>
    [wording?.en].flat().some((part) => Object(part).option === "groups"),
  );
}

function rejectLeakage(data: Dataset): void {
  const columns = checkData(data).flatMap((found) => (found.code === "leak" ? [found.column] : []));
  if (columns.length === 0) return;
  const names = listed(columns, 3);
  const ignore = option("ignore", columns);
  throw new InputError("undefined-result", {
    en: en`The model was not saved, because of probable target leakage from ${names} into
      ${column(data.target)}. Diagnose again with ${ignore}. If the values are really known before
      the target is, save the model with bagwood train.`,
    ja: ja`${names} から ${column(data.target)} へのリーク（target leakage）が疑われるため、モデルは保存しませんでした。
      ${ignore} を指定して診断し直してください。予測する時点で本当に分かっている値であれば、
      bagwood train で保存できます。`,
  });
}
