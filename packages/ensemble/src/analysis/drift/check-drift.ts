import type { Inputs, ModelInput, Warning } from "@bagwood/core";
import { encodeInputs } from "@bagwood/core/internal/data";
import { log } from "@bagwood/core/internal/math";
import { phrase, warning } from "@bagwood/core/internal/messages";
import type { LoadedModel } from "../../model/ensemble-model.ts";
import { findColumnDrift } from "./column-drift.ts";

/** For each test over all columns. The p-values are upper bounds, so false alarms are rarer. */
const significanceLevel = 0.01;

/**
 * Returns a warning, with the code `"drift"`, for each column in which these rows differ from the
 * training rows: in the rate of missing cells, by values far out of range, or in distribution. A
 * difference must be both large and significant, allowing for the number of rows and columns. A
 * model from a format 1 file has no reference distribution, and gives no warning.
 *
 * @example
 * ```ts
 * import { checkDrift, fromMatrix, randomForest } from "@bagwood/ensemble";
 *
 * const metres = Array.from({ length: 50 }, (_, i) => [1.5 + i / 100]);
 * const model = await randomForest().fit(fromMatrix(metres, metres.map(([m = 0]) => 40 * m)));
 * console.log(checkDrift(model, [[172], [181]])[0]?.message);
 * ```
 */
export function checkDrift<Row>(model: LoadedModel<Row>, input: ModelInput<Row>): Warning[] {
  return model.profile ? driftIn(model, encodeInputs(model.features, input)) : [];
}

/** The same for rows that are already encoded. */
export function driftIn(
  { features, profile }: Pick<LoadedModel, "features" | "profile">,
  { rowCount, columns }: Inputs,
): Warning[] {
  if (!profile || rowCount === 0) return [];
  // Bonferroni's correction.
  const minEvidence = log(features.length / significanceLevel);
  return features.flatMap((feature, j) => {
    const column = profile.columns[j]!;
    const change = findColumnDrift({ feature, profile, column, values: columns[j]!, minEvidence });
    const { name } = feature;
    return change ? [warning("drift", phrase("drift", name, change), { column: name })] : [];
  });
}
