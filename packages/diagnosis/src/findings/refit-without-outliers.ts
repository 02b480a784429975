import type { Dataset, Learner, Model, RunOptions } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { warning } from "@bagwood/core/internal/messages";
import type { LoadedModel } from "@bagwood/ensemble";
import { describeDominantRows, findDominantRows } from "@bagwood/ensemble/internal";
import { subset } from "../inquiry/design.ts";
import { canValidate } from "./dominant-rows.ts";
import type { DataWarning } from "./list.ts";

/**
 * Returns the `outliers` warning with `refitRmse`, if the model has outliers. An outlier also distorts
 * the other rows' predictions, so only a fit without it shows the error to expect once it is removed.
 */
export async function refitWithoutOutliers(
  { outOfBag }: Partial<Pick<LoadedModel, "outOfBag">>,
  data: Dataset,
  learner: Learner,
  { seed, executor, signal }: RunOptions,
): Promise<DataWarning[]> {
  if (!outOfBag?.warnings.some(({ code }) => code === "outliers")) return [];
  const predictions = Float64Array.from(outOfBag.predictions, (value) => Number(value ?? NaN));
  const found = findDominantRows(data, predictions);
  if (!found) return [];
  const outliers = new Set(found.rowIndices);
  const rows = activeRows(data).filter((row) => !outliers.has(row));
  const reduced = subset(data, rows);
  if (!canValidate(reduced)) return [];
  const refit: Model & Partial<LoadedModel> = await learner.fit(reduced, {
    seed,
    executor,
    signal,
  });
  await refit.dispose?.();
  const refitRmse = Math.sqrt(refit.outOfBag?.error ?? NaN);
  if (Number.isNaN(refitRmse)) return [];
  const wording = describeDominantRows(found.facts, data.targetColumn, refitRmse);
  return [warning(found.facts.code, wording, { ...found.facts, refitRmse })];
}
