// A model's validation metrics and warnings, as its file stores them.
import * as v from "valibot";
import { count, label, numbers, orNaN, orNull } from "./value-records.ts";

const text = v.union([
  v.string(),
  v.array(
    v.union([
      v.string(),
      v.object({ option: v.string(), value: v.optional(v.unknown()) }),
      v.object({ column: v.string() }),
      v.object({ figure: v.string() }),
      v.object({ forCode: v.string(), otherwise: v.string() }),
    ]),
  ),
]);

const warning = v.object({
  code: v.string(),
  message: v.string(),
  // A wording with any other kind of part is dropped, and the message stands in for it.
  wording: v.optional(v.fallback(v.optional(v.object({ en: text, ja: text })), undefined)),
  value: v.optional(label),
});

/** Only the text and the column are stored, since a warning's other facts may hold cells. */
export const dataWarningRecord = v.object({
  code: warning.entries.code,
  message: warning.entries.message,
  wording: warning.entries.wording,
  column: v.optional(v.string()),
});

const scores = v.variant("task", [
  v.object({
    task: v.literal("regression"),
    rowCount: count,
    error: orNaN,
    rmse: orNaN,
    mae: orNaN,
    r2: v.nullable(orNaN),
  }),
  v.object({
    task: v.literal("classification"),
    rowCount: count,
    error: v.number(),
    accuracy: v.number(),
    brier: v.number(),
    logLoss: v.number(),
    auc: orNull,
    confusion: v.array(numbers),
    byClass: v.array(v.object({ label, support: v.number(), precision: orNull, recall: orNull })),
  }),
]);

const lastValue = v.object({
  seriesCount: count,
  seriesColumns: v.array(v.string()),
  lagFeature: v.nullable(v.object({ name: v.string(), lag: count })),
  error: orNaN,
});

export const validationRecord = v.object({
  method: v.optional(v.picklist(["out-of-bag", "folds", "forward"])),
  error: orNaN,
  rowCount: count,
  scores: v.nullable(scores),
  curve: v.array(orNaN),
  convergence: v.nullable(v.object({ limit: orNaN, spread: orNaN })),
  lastValue: v.optional(lastValue),
  residualQuantiles: numbers,
  warnings: v.array(warning),
});
