import { groupDuplicates } from "@bagwood/bootstrap/internal";
import { type Dataset, InputError, type Label } from "@bagwood/core";
import { activeRows, checkDataset } from "@bagwood/core/internal/data";
import { spellingOf } from "@bagwood/core/internal/messages";
import { checkOptions, rule } from "@bagwood/core/internal/options";
import type { LoadedModel } from "@bagwood/ensemble";
import { subset } from "../inquiry/design.ts";
import { summariseData } from "../inquiry/summary.ts";
import { timeOf } from "../inquiry/times.ts";
import { type WordingOptions, wordingRules } from "../options.ts";
import { type DataWarning, findWarnings } from "./list.ts";

/** Options of {@link checkData}. */
export interface CheckDataOptions extends WordingOptions {
  /** A model fitted to this data. Its out-of-bag residuals can show that the rows are a series. */
  readonly model?: Partial<Pick<LoadedModel, "outOfBag">>;
}

/**
 * Looks for what would make an out-of-bag error mislead: a column that gives the target away, too
 * few rows, a series, an identifier, copied rows, rare classes and constant columns. It fits
 * nothing. `diagnose` gives the same warnings.
 *
 * @throws {@link InputError} if the model was fitted to a different number of rows.
 * @example
 * ```ts
 * import { penguins } from "@bagwood/datasets";
 * import { checkData } from "@bagwood/diagnosis";
 * import { randomForest } from "@bagwood/ensemble";
 *
 * const data = penguins();
 * const model = await randomForest().fit(data);
 * for (const { message } of checkData(data, { model })) console.warn(message);
 * ```
 */
export function checkData(data: Dataset, options: CheckDataOptions = {}): DataWarning[] {
  checkDataset("checkData", data);
  checkOptions("checkData", options, { ...wordingRules, model: rule.object });
  const { model, spellOption } = options;
  const rows = activeRows(data);
  const used = subset(data, rows);
  const labels = model?.outOfBag?.predictions ?? [];
  const predicted = labels.length > 0 ? encode(data, labels, rows) : null;
  const evidence = {
    data: groupDuplicates(used).data,
    summary: summariseData(used),
    predicted,
    time: timeOf(data)?.name,
  };
  return findWarnings(evidence, spellingOf(spellOption));
}

function encode(data: Dataset, labels: readonly (Label | null)[], rows: Int32Array): Float64Array {
  if (labels.length !== data.rowCount) {
    throw new InputError(
      "invalid-shape",
      `checkData: the model was fitted to ${labels.length} rows, but the data has ` +
        `${data.rowCount}. Pass the data that it was fitted to.`,
    );
  }
  const codes = new Map<Label | null, number>(data.classes.map((label, code) => [label, code]));
  return Float64Array.from(rows, (row) =>
    data.task === "regression" ? Number(labels[row] ?? NaN) : (codes.get(labels[row]!) ?? NaN),
  );
}
