import type { Dataset, LeftOut, RunContext } from "@bagwood/core";
import type { EnsembleModel } from "../../model/ensemble-model.ts";
import { calibrateSets } from "./class-cutoffs.ts";
import { fitSpread, type SpreadSettings } from "./fit-spread.ts";

/** What a model needs in order to say how sure it is, from its left-out predictions. */
export async function calibrate(
  data: Dataset,
  leftOut: LeftOut,
  context: RunContext,
  settings?: SpreadSettings,
): Promise<Pick<EnsembleModel, "spread" | "setCutoffs" | "classCutoffs">> {
  if (leftOut.rows.length === 0) return {};
  if (data.task === "regression")
    return { spread: await fitSpread(data, leftOut, context, settings) };
  return calibrateSets(data, leftOut);
}
