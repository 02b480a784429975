import type { Label, Model, ModelInput, PredictOptions, RunOptions } from "@bagwood/core";
import { encodeInputs, outputWidth } from "@bagwood/core/internal/data";
import { runJobs, runRules, type Work } from "@bagwood/core/internal/execution";
import {
  arrayOverhead,
  checkReturned,
  predictRules,
  splitRows,
} from "@bagwood/core/internal/learners";
import { checkOptions, type Rules, rule } from "@bagwood/core/internal/options";
import { decisionTree } from "@bagwood/tree";
import { type GraphHolder, getModelRoot } from "../../model/model-root.ts";
import { createExplainer, type RunExplainer } from "./graph-shap.ts";
import { runShapJob, type ShapJob, shapTask } from "./shap-job.ts";

/** Options of {@link shapValues}. */
export interface ShapOptions extends PredictOptions {
  /** The one class whose probability to explain. Without it, every class's is explained. */
  readonly class?: Label;
}

/** Options of {@link shapValuesAsync}. */
export interface ShapRunOptions extends ShapOptions, Omit<RunOptions, "seed"> {}

/** Predictions shared out among the features. Each innermost array has one number, or one per class. */
export interface ShapValues {
  /** The features' names, in the order of each row's values. */
  readonly features: readonly string[];
  /** What the values add up to, for every kind of model. It is never log-odds. */
  readonly scale?: "prediction" | "probability";
  /** The one class that is explained, if only one is. */
  readonly class?: Label;
  /** The output for the mean score of the training rows. For a plain forest, its mean prediction. */
  readonly base: readonly number[];
  /** `values[row][feature]`. With `base`, a row's values add up to its prediction or probabilities. */
  readonly values: readonly (readonly (readonly number[])[])[];
}

/** A run has enough rows to pay for sending its trees, unless they would give too many numbers. */
const rowsPerRun = 256;
const numbersPerRun = 2 ** 19;

const noClass = rule.matching("left out, because this model predicts a number", () => false);

/**
 * Explains each prediction by Shapley values, which add up to what `predict` or `probabilities`
 * returns. They are exact for trees (TreeSHAP, weighting branches by their training rows) and for
 * linear terms. Where a score then passes through a link, or the correction for balanced sampling,
 * they are exact for the score and are rescaled to the probability. The time for a row is
 * proportional to the size of the model. For many rows, see {@link shapValuesAsync}.
 *
 * @see Lundberg and others (2020), From local explanations to global understanding.
 * @example
 * ```ts
 * import { fromMatrix, randomForest, shapValues } from "@bagwood/ensemble";
 *
 * const data = fromMatrix([[1, 5], [2, 3], [3, 8], [4, 1]], [10, 20, 30, 40]);
 * const { base, values } = shapValues(await randomForest().fit(data), [[4, 5]]);
 * console.log(base, values[0]);
 * ```
 */
export function shapValues<Row>(
  model: Model<Row> & GraphHolder,
  input: ModelInput<Row>,
  options: ShapOptions = {},
): ShapValues {
  const { steps, result } = planShap("shapValues", model, input, options, predictRules);
  for (const { job, take } of steps) take(runShapJob(job));
  return result;
}

/**
 * Returns the same bits as {@link shapValues}, but can run on an executor, report its progress and
 * be stopped.
 *
 * @example
 * ```ts
 * import { fromMatrix, randomForest, shapValuesAsync } from "@bagwood/ensemble";
 *
 * const data = fromMatrix([[1, 5], [2, 3], [3, 8], [4, 1]], [10, 20, 30, 40]);
 * const model = await randomForest().fit(data);
 * const { values } = await shapValuesAsync(model, data, { onProgress: console.log });
 * console.log(values[0]);
 * ```
 */
export async function shapValuesAsync<Row>(
  model: Model<Row> & GraphHolder,
  input: ModelInput<Row>,
  options: ShapRunOptions = {},
): Promise<ShapValues> {
  const { seed: _nothingIsRandom, ...rules } = { ...predictRules, ...runRules };
  const { steps, total, result } = planShap("shapValuesAsync", model, input, options, rules);
  // A job names a learner, though this one fits nothing.
  const learner = decisionTree();
  const takers: ((values: Float64Array) => void)[] = [];
  function* work(): Generator<Work<ShapJob>> {
    for (const { job, take } of steps) {
      takers.push(take);
      yield { learner, datasets: [], path: "shap", params: job };
    }
  }
  let completed = 0;
  for await (const values of runJobs(shapTask, work(), options)) {
    takers.shift()!(values);
    options.onProgress?.({ completed: ++completed, total });
  }
  return result;
}

/** The `result` is whole once each of the `total` steps has taken its job's values, in order. */
interface ShapPlan {
  readonly steps: Iterable<RunExplainer["jobs"][number]>;
  readonly total: number;
  readonly result: ShapValues;
}

function planShap<Row>(
  caller: string,
  model: Model<Row> & GraphHolder,
  input: ModelInput<Row>,
  options: ShapOptions,
  rules: Rules<PredictOptions>,
): ShapPlan {
  const root = getModelRoot(caller, model);
  const { task, features, classes } = model;
  const classRule = task === "regression" ? noClass : rule.oneOf(...classes);
  checkOptions(caller, options, { ...rules, class: classRule });
  const { rowCount, columns } = encodeInputs(features, input, options);
  const width = outputWidth(model);
  const only = options.class === undefined ? undefined : classes.indexOf(options.class);
  const shown = only === undefined ? width : 1;
  checkReturned(rowCount, features.length * (shown + arrayOverhead));

  // Of two classes, the first loses what the second gains.
  const isPair = classes.length === 2;
  const explainer = createExplainer(root, { features, width, outputIndex: isPair ? 1 : only });
  const spell = (row: Float64Array): number[][] => {
    if (!isPair || only === 1) return splitRows(row, shown);
    return Array.from(row, (gain) => (only === 0 ? [0 - gain] : [0 - gain, gain]));
  };

  const values: number[][][] = [];
  const finish = (run: RunExplainer): void => {
    const [numbers, length] = [run.values(), features.length * (isPair ? 1 : shown)];
    for (let at = 0; at < numbers.length; at += length) {
      values.push(spell(numbers.subarray(at, at + length)));
    }
  };
  const size = Math.min(rowsPerRun, Math.ceil(numbersPerRun / (features.length * width)));
  function* steps(): Generator<RunExplainer["jobs"][number]> {
    for (let start = 0; start < rowCount; start += size) {
      // Copies, because a view would take its whole column to a worker.
      const rows = columns.map((column) => column.slice(start, start + size));
      const run = explainer.begin({ rowCount: rows[0]!.length, columns: rows });
      let open = run.jobs.length;
      if (open === 0) finish(run);
      for (const { job, take } of run.jobs) {
        const takeAndFinish = (numbers: Float64Array): void => {
          take(numbers);
          if (--open === 0) finish(run);
        };
        yield { job, take: takeAndFinish };
      }
    }
  }
  return {
    steps: steps(),
    total: Math.ceil(rowCount / size) * explainer.jobCount,
    result: {
      features: features.map(({ name }) => name),
      scale: task === "regression" ? "prediction" : "probability",
      ...(only !== undefined && { class: options.class }),
      base: Array.from(explainer.base).filter((_, k) => k === (only ?? k)),
      values,
    },
  };
}
