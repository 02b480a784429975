import type { Inputs, ModelInput, Warning } from "@bagwood/core";
import { encodeInputs } from "@bagwood/core/internal/data";
import { phrase, warning } from "@bagwood/core/internal/messages";
import type { LoadedModel } from "../../model/ensemble-model.ts";
import { type EntityScope, hashEntityCode, type TimeScope } from "./validation-scope.ts";

/**
 * Returns a warning for each column that puts rows outside what the model was validated on, so that
 * its error, intervals and sets do not apply to them: `"unseen-entities"` for new values of a column
 * that `attachDataWarnings` found to name entities, and `"later-times"` for times after the training
 * rows, if validation ignored time. The interval, quantile and set functions pass the same warnings
 * to `onWarning`.
 */
export function checkScope<Row>(model: LoadedModel<Row>, input: ModelInput<Row>): Warning[] {
  if (!model.scope) return [];
  const { features, scope } = model;
  const inputs: Inputs = encodeInputs(features, input);
  const getValues = (column: string): Float64Array =>
    inputs.columns[features.findIndex(({ name }) => name === column)]!;
  const createWarnings = (
    code: string,
    key: "unseenEntities" | "laterTimes",
    column: string,
    count: number,
  ): Warning[] =>
    count > 0
      ? [warning(code, phrase(key, column, count, inputs.rowCount), { column, count })]
      : [];
  return [
    ...scope.entities.flatMap((entities) => {
      const count = countUnseenEntities(entities, getValues(entities.column));
      return createWarnings("unseen-entities", "unseenEntities", entities.column, count);
    }),
    ...scope.times.flatMap((times) => {
      const count = countLaterTimes(times, getValues(times.column));
      return createWarnings("later-times", "laterTimes", times.column, count);
    }),
  ];
}

function countUnseenEntities({ codeHashes }: EntityScope, values: Float64Array): number {
  // An unseen category is encoded as missing.
  if (codeHashes.length === 0) return values.filter(Number.isNaN).length;
  const known = new Set(codeHashes);
  return values.filter((code) => !known.has(hashEntityCode(code, codeHashes.length))).length;
}

const significanceLevel = 0.01;

/** Returns 0 if rows from the training period would pass its latest time as often by chance. */
function countLaterTimes({ latest, timeCount }: TimeScope, values: Float64Array): number {
  const later = values.filter((time) => time > latest);
  // Of m new and n training times in random order, the last k are new with probability < (m/(m+n))^k.
  const pValue = (values.length / (values.length + timeCount)) ** later.length;
  return pValue < significanceLevel || later.length === values.length ? later.length : 0;
}
