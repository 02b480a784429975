import {
  activeRows,
  type Dataset,
  type Inputs,
  outputWidth,
  repeatRows,
  rowAt,
  type Schema,
  schemaOf,
  selectRows,
} from "../data/dataset.ts";
import { areProbabilities, sum } from "../math/moments.ts";
import { type Random, randomStream } from "../math/random.ts";
import { InputError, isInputError, wordingOf } from "../messages/errors.ts";
import { messageOf, show } from "../messages/show.ts";
import { en, ja } from "../messages/wording.ts";
import { checkOptions, checkValue, type Rules, rule } from "../options/options.ts";
import { beginFit, type Learner, type Trainer } from "./learner.ts";
import { createModel, type Predictor } from "./model.ts";
import { createFingerprint } from "./row-fingerprint.ts";

/** What a user's `fit` is told besides the rows. */
export interface FitInfo<Options> extends Pick<Schema, "task" | "classes" | "features"> {
  /** Use this in place of `Math.random`, and the seed decides the result. */
  readonly random: Random;
  /** The definition's `options`, with any changes made by `with` or by a sweep. */
  readonly options: Options;
  /** One positive weight per row, or `null`. Rows of a resample are never weighted. */
  readonly weights: readonly number[] | null;
}

/** Predicts one row: a number, an index into `classes`, or one probability per class. */
export type RowPredictor = (row: number[]) => number | ArrayLike<number>;

/** An algorithm of your own. */
export interface LearnerDefinition<Options extends object = object> {
  /** Names the learner in results and errors. Workers find it by this name, so keep it unique. */
  readonly name: string;
  /** Settings that `with` and sweeps may change, with their defaults. They must be plain data. */
  readonly options?: Options;
  /**
   * Learns from rows `x` and targets `y`. Missing is NaN; a category is a code into
   * `features[j].levels`; a class is an index into `classes`; resampled rows arrive repeated.
   */
  fit(x: number[][], y: number[], info: FitInfo<Options>): RowPredictor | Promise<RowPredictor>;
}

/**
 * Wraps your own algorithm, so that it can be fitted, bagged, decomposed and swept.
 *
 * @example
 * ```ts
 * import { defineLearner, fromMatrix } from "@bagwood/core";
 *
 * const average = defineLearner({
 *   name: "average",
 *   fit(_x, y) {
 *     const mean = y.reduce((sum, value) => sum + value, 0) / y.length;
 *     return () => mean;
 *   },
 * });
 * const model = await average.fit(fromMatrix([[1], [2]], [10, 20]));
 * model.predict([[3]]); // [15]
 * ```
 */
export function defineLearner<Options extends object = object>(
  definition: LearnerDefinition<Options>,
): Learner {
  checkValue("defineLearner", "name", definition?.name, rule.text);
  checkValue("defineLearner", "fit", definition.fit, rule.function);
  const defaults = definition.options ?? ({} as Options);
  const anything = rule.matching("anything", () => true);
  const rules = Object.fromEntries(Object.keys(defaults).map((name) => [name, anything]));
  return rowLearner(`custom:${definition.name}`, definition, rules as Rules<Options>, defaults);
}

/** Makes a learner of the given kind from an algorithm that works on plain rows. */
export function rowLearner<Options extends object>(
  kind: string,
  definition: LearnerDefinition<Options>,
  rules: Rules<Options>,
  given: Partial<Options>,
): Learner {
  const { name } = definition;
  checkOptions(name, given as Options, rules);
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  const options = { ...definition.options, ...Object.fromEntries(set) } as Options;

  const prepare =
    (data: Dataset): Trainer =>
    async (counts, { path }) => {
      const sample = counts ? repeatRows(data, counts) : selectRows(data, activeRows(data));
      const x = Array.from(sample.targets, (_, row) => rowAt(sample, row));
      const { task, classes, features } = data;
      const weights = sample.weights && Array.from(sample.weights);
      const info = { random: randomStream(path), task, classes, features, options, weights };
      try {
        const predictRow = await definition.fit(x, Array.from(sample.targets), info);
        if (typeof predictRow === "function") return rowPredictor(name, schemaOf(data), predictRow);
        throw new InputError("invalid-value", {
          en: `fit returned ${show(predictRow)}, not a function that predicts one row.`,
          ja: `fit は 1 行を予測する関数を返す必要がありますが、${show(predictRow)} を返しました。`,
        });
      } catch (cause) {
        throw learnerFailure(name, "fitting", cause);
      }
    };

  return {
    name,
    spec: { kind, options },
    optionNames: Object.keys(rules),
    with: (changes) => rowLearner(kind, definition, rules, { ...options, ...changes }),
    prepare,
    async fit(data, runOptions = {}) {
      const context = beginFit(data, runOptions);
      const predictor = await prepare(data)(null, context);
      await context.checkpoint();
      runOptions.onProgress?.({ completed: 1, total: 1 });
      return { ...createModel(data, predictor), fingerprint: createFingerprint(data) };
    },
  };
}

const japaneseSteps = { fitting: "学習", predicting: "予測" };

function learnerFailure(
  name: string,
  step: keyof typeof japaneseSteps,
  cause: unknown,
): InputError {
  const reason = isInputError(cause) ? wordingOf(cause) : messageOf(cause);
  const wording = {
    en: en`Learner ${show(name)} failed while ${step}: ${reason}`,
    ja: ja`学習器 ${show(name)} が${japaneseSteps[step]}中に失敗しました: ${reason}`,
  };
  return new InputError("learner-failed", wording, { cause });
}

function rowPredictor(name: string, schema: Schema, predictRow: RowPredictor): Predictor {
  const width = outputWidth(schema);
  const write = schema.task === "regression" ? writeNumber : writeClass;
  return {
    outputs(inputs: Inputs): Float64Array {
      const outputs = new Float64Array(inputs.rowCount * width);
      try {
        for (let row = 0; row < inputs.rowCount; row++) {
          write(predictRow(rowAt(inputs, row)), outputs, row * width, width);
        }
      } catch (cause) {
        throw learnerFailure(name, "predicting", cause);
      }
      return outputs;
    },
  };
}

function writeNumber(prediction: unknown, outputs: Float64Array, start: number): void {
  if (!Number.isFinite(prediction)) {
    throw new InputError("invalid-value", {
      en: `it returned ${show(prediction)}, but must return one finite number.`,
      ja: `有限の数値を 1 つ返す必要がありますが、${show(prediction)} を返しました。`,
    });
  }
  outputs[start] = prediction as number;
}

function writeClass(
  prediction: unknown,
  outputs: Float64Array,
  start: number,
  width: number,
): void {
  if (Number.isInteger(prediction) && Number(prediction) >= 0 && Number(prediction) < width) {
    outputs[start + Number(prediction)] = 1;
    return;
  }
  const shares: number[] = typeof prediction === "object" ? Array.from(Object(prediction)) : [];
  if (shares.length !== width || !areProbabilities(shares)) {
    throw new InputError("invalid-value", {
      en: en`it returned ${show(prediction)}, but must return an index into classes (0 to
        ${width - 1}), or ${width} probabilities that add up to 1.`,
      ja: ja`classes の添字（0 から ${width - 1}）か、合計が 1 になる ${width} 個の確率を返す必要がありますが、
        ${show(prediction)} を返しました。`,
    });
  }
  const total = sum(shares);
  for (let k = 0; k < width; k++) outputs[start + k] = shares[k]! / total;
}
