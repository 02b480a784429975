import {
  type Dataset,
  type Feature,
  InputError,
  type Label,
  type Model,
  type Pictures,
  type PredictOptions,
  type Scores,
  type Table,
} from "@bagwood/core";
import {
  activeRows,
  checkScorable,
  complete,
  encodeInputs,
  gather,
  outputWidth,
} from "@bagwood/core/internal/data";
import { chooseClasses, findTrainingOverlap, predictRules } from "@bagwood/core/internal/learners";
import { en, ja, show, warning } from "@bagwood/core/internal/messages";
import { checkOptions, rule } from "@bagwood/core/internal/options";
import { checkMagnitude, picturesOf, score } from "@bagwood/core/internal/scores";
import type { LoadedModel } from "../model/ensemble-model.ts";
import { getDominantRowWarnings } from "../validation/dominant-rows-warning.ts";
import { createTrainingRowsWarning, type TrainingRows } from "../validation/training-rows.ts";
import { driftIn } from "./drift/check-drift.ts";

/** Rows with their targets: a dataset (whose weights count), a table, or records. */
export type LabelledInput = Dataset | Table | readonly object[];

/** Options of {@link evaluate}. */
export interface EvaluateOptions extends PredictOptions {
  /** Also sums up the predictions against the truth, for a report to draw. @defaultValue false */
  readonly pictures?: boolean;
}

/**
 * Scores any model on rows that it was not trained on. Columns are matched by name. A class that
 * the model never saw counts as a mistake, and is reported to `onWarning`, as are drift and
 * rows that dominate the error. If the rows include training rows, `onWarning` is called with
 * `"training-rows"`, and the result has `trainingRows`, with the validation error.
 *
 * @throws {@link InputError} if there are no rows, or a row has no target.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { evaluate, randomForest } from "@bagwood/ensemble";
 *
 * const model = await randomForest().fit(friedman1().draw(200, { seed: 1 }));
 * console.log(evaluate(model, friedman1().draw(1000, { seed: 2 })).error);
 * ```
 */
export function evaluate<Y extends Label>(
  model: Model<never, Y>,
  input: LabelledInput,
  options: EvaluateOptions = {},
): Scores<Y> & { readonly pictures?: Pictures; readonly trainingRows?: TrainingRows } {
  checkOptions("evaluate", options, { ...predictRules, pictures: rule.boolean });
  if (Array.isArray(input) && input.some(rule.array.accepts)) {
    throw new InputError(
      "invalid-shape",
      "Rows that are arrays hold no target to score against. Pass fromMatrix(x, y), or records.",
    );
  }
  const { classes, targets } = readTargets(model, input, options);
  const weights = "weights" in input ? input.weights : null;
  const rows = activeRows({ rowCount: targets.length, weights });
  if (rows.length === 0) {
    throw new InputError("too-few-rows", {
      en: en`There are no rows to score. Pass at least one.`,
      ja: ja`評価する行がありません。1 行以上渡してください。`,
    });
  }
  checkScorable({ rowCount: rows.length, classes });
  checkMagnitude({ task: model.task, target: model.target, targets }, 2);
  const active = (values: Float64Array): Float64Array =>
    rows.length === values.length ? values : gather(values, rows);
  const { columns } = encodeInputs(model.features, input, options);
  const inputs = { rowCount: rows.length, columns: columns.map(active) };
  if (options.onWarning) for (const drift of driftIn(model, inputs)) options.onWarning(drift);
  const outputs = model.outputs(inputs);
  const width = outputWidth(model);
  const regression = model.task === "regression";
  const schema = { task: model.task, classes };
  const outcomes = {
    targets: active(targets),
    weights: weights && active(weights),
    outputs: classes.length > width ? widen(outputs, width, classes.length) : outputs,
    chosen: regression ? [] : chooseClasses(outputs, width, model.threshold),
  };
  if (regression && options.onWarning) {
    const inputNumbers = "rowNumbers" in input ? input.rowNumbers : undefined;
    const rowNumbers = Float64Array.from(rows, (row) => inputNumbers?.[row] ?? row + 1);
    const scored = {
      ...outcomes,
      rowCount: rows.length,
      rowNumbers,
      targetColumn: model.targetColumn,
    };
    for (const found of getDominantRowWarnings(scored, outputs)) options.onWarning(found);
  }
  const scores = score(schema, outcomes);
  const { fingerprint, outOfBag } = model as Partial<LoadedModel>;
  const overlap = fingerprint && findTrainingOverlap(fingerprint, { columns, targets }, rows);
  const trainingRows = overlap && { ...overlap, validationError: outOfBag?.scores?.error ?? null };
  if (trainingRows)
    options.onWarning?.(createTrainingRowsWarning(model, trainingRows, scores.error));
  return {
    ...scores,
    ...(trainingRows && { trainingRows }),
    ...(options.pictures && { pictures: picturesOf(schema, outcomes) }),
  };
}

/** Reads the target column, adding any class that the model lacks after its own. */
function readTargets<Y extends Label>(
  model: Model<never, Y>,
  input: LabelledInput,
  { onWarning }: PredictOptions,
): { classes: Y[]; targets: Float64Array } {
  const name = model.target;
  const classes = [...model.classes];
  const feature = (): Feature =>
    model.task === "regression"
      ? { name, type: "numeric" }
      : { name, type: "categorical", levels: [...classes] };
  const encode = (options?: PredictOptions): Float64Array =>
    encodeInputs([feature()], input, options).columns[0]!;
  const known = encode({ onWarning: ({ value }) => classes.push(value as Y) });
  const unseen = classes.slice(model.classes.length);
  for (const value of unseen) {
    const wording = {
      en: en`The class ${show(value)} was not seen in training, so its rows count as mistakes.`,
      ja: ja`クラス ${show(value)} は学習時になかったため、その行は誤りとして数えます。`,
    };
    onWarning?.(warning("unseen-class", wording, { column: name, value }));
  }
  const values = unseen.length > 0 ? encode() : known;
  return { classes, targets: complete({ ...feature(), values }, "target").values };
}

function widen(outputs: Float64Array, width: number, wider: number): Float64Array {
  const widened = new Float64Array((outputs.length / width) * wider);
  for (let row = 0; row * width < outputs.length; row++) {
    widened.set(outputs.subarray(row * width, (row + 1) * width), row * wider);
  }
  return widened;
}
