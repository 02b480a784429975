import {
  type Dataset,
  InputError,
  type Learner,
  type LeftOutFit,
  type RunContext,
} from "@bagwood/core";
import { activeRows, gather } from "@bagwood/core/internal/data";
import { checkLearner, disposeAll, outputsOf } from "@bagwood/core/internal/learners";
import { mean } from "@bagwood/core/internal/math";
import { column, en, ja } from "@bagwood/core/internal/messages";
import { checkOptions, described, type Rules, rule } from "@bagwood/core/internal/options";
import { decisionTree } from "@bagwood/tree";
import { combinePredictors } from "../../model/combine-predictors.ts";
import { applyLink } from "../../model/link.ts";
import { joinFolds } from "../../validation/fold-job.ts";
import {
  type ScoringOptions,
  type SelfScoringLearner,
  scoringRules,
  selfScoring,
} from "../../validation/self-scoring.ts";
import { bagging } from "../bagging/bagging.ts";
import { type EnsembleOptions, ensembleRules } from "../bagging/ensemble-options.ts";

/** Options of {@link iteratedBagging}. Those of bagging apply to each stage. */
export interface IteratedBaggingOptions
  extends ScoringOptions,
    Pick<EnsembleOptions, "nEstimators" | "sampleSize" | "replace"> {
  /** The most stages to try. @defaultValue 3, and more for as long as the error falls */
  readonly maxStages?: number;
}

export const iteratedBaggingRules: Rules<IteratedBaggingOptions> = {
  maxStages: described(rule.integer(1, 1000), {
    label: { en: "Most stages", ja: "段数の上限" },
    help: "the most stages of iterated bagging to try",
    automatic: "3, and more while the error falls",
  }),
  nEstimators: ensembleRules.nEstimators,
  sampleSize: ensembleRules.sampleSize,
  replace: ensembleRules.replace,
  ...scoringRules,
};

/** Every stage predicts a number, and scores itself. */
const notForStages = ["voting", "sampling", "outOfBag"];

/**
 * Bags in stages, each on what the stages before it got wrong out of bag. That lowers the bias
 * which bagging leaves. It stops once the out-of-bag squared error passes 1.1 times the least so
 * far or, without `maxStages`, once it no longer falls. It keeps the stages up to that least. Two
 * classes are learned as the numbers 0 and 1.
 *
 * @param learner - What each stage bags. An ensemble, such as `extraTrees()`, is a stage as it is.
 * @throws {@link InputError} for an unknown option, or on fitting three or more classes.
 * @see Breiman (1999), Using adaptive bagging to debias regressions.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { iteratedBagging } from "@bagwood/ensemble";
 * import { decisionTree } from "@bagwood/tree";
 *
 * const model = await iteratedBagging(decisionTree()).fit(friedman1().draw(200));
 * console.log(model.chosen?.stages, model.outOfBag.error);
 * ```
 */
export function iteratedBagging(
  learner: Learner = decisionTree(),
  options: IteratedBaggingOptions = {},
): SelfScoringLearner {
  checkLearner("iteratedBagging", learner);
  checkOptions("iteratedBagging", options, iteratedBaggingRules);
  return inStages(learner.members ? learner : bagging(learner), options);
}

function inStages(given: Learner, options: IteratedBaggingOptions): SelfScoringLearner {
  const forBag = given.optionNames.filter((name) => !notForStages.includes(name));
  const rules = {
    ...Object.fromEntries(forBag.map((name) => [name, rule.matching("", () => true)])),
    ...iteratedBaggingRules,
  };
  checkOptions("iteratedBagging", options, rules);
  const { maxStages, threshold, importance, ...bagOptions } = options;
  const own = Object.fromEntries(
    Object.entries({ maxStages, threshold, importance }).filter(([, value]) => value !== undefined),
  );
  const bag = given.with(bagOptions);
  return selfScoring({
    name: bag.name === "bagging" ? "iterated-bagging" : `iterated ${bag.name}`,
    spec: { kind: "iterated-bagging", options: own, base: bag.spec },
    optionNames: Object.keys(rules),
    with: (changes) => inStages(bag, { ...own, ...changes }),
    fitsAs: bag.fitsAs,
    leaveOut: (data, context) => fitStages(bag, data, maxStages, context),
  });
}

/** Breiman's rule for when further stages only fit noise. */
const giveUpAt = 1.1;
/** Without `maxStages`, the fit ends a quarter beyond the last stage that gained this fraction. */
const autoStopping = { minStages: 3, minRelativeGain: 0.001, stageRatio: 1.25 };

async function fitStages(
  bag: Learner,
  data: Dataset,
  maxStages: number | undefined,
  context: RunContext,
): Promise<LeftOutFit> {
  checkTarget(data);
  const stages: LeftOutFit[] = [];
  let [residuals, rows] = [data.targets, activeRows(data)];
  let best = { count: 1, error: Infinity, rows };
  let stageLimit = maxStages ?? autoStopping.minStages;
  while (stages.length < stageLimit) {
    // An automatic limit may still rise, so progress is complete only at the end.
    const plannedStages = maxStages ?? stageLimit + 1;
    const path = stages.length === 0 ? context.path : `${context.path}/stage/${stages.length}`;
    const onProgress: RunContext["onProgress"] = ({ completed, total }) =>
      context.onProgress?.({
        completed: stages.length * total + completed,
        total: plannedStages * total,
      });
    const remainder: Dataset = { ...data, task: "regression", classes: [], targets: residuals };
    const stage = await bag.leaveOut!(remainder, { ...context, path, onProgress });
    stages.push(stage);

    // A row that every member saw goes on with its fitted value, and is no longer scored.
    const { outputs } = stage.leftOut;
    const scored = rows.filter((row) => !Number.isNaN(outputs[row]));
    const fitted = outputs.some(Number.isNaN) ? await outputsOf(stage.predictor, data) : outputs;
    residuals = residuals.map(
      (y, row) => y - (Number.isNaN(outputs[row]) ? fitted : outputs)[row]!,
    );
    rows = scored;
    const squares = gather(residuals, rows).map((residual) => residual * residual);
    const error = mean(squares, data.weights && gather(data.weights, rows));
    if (maxStages === undefined && error < (1 - autoStopping.minRelativeGain) * best.error) {
      stageLimit = Math.max(stageLimit, Math.ceil(autoStopping.stageRatio * stages.length));
    }
    if (stages.length === 1 || error < best.error) best = { count: stages.length, error, rows };
    if (!(error > 0 && error <= giveUpAt * best.error)) break;
  }
  await disposeAll(stages.splice(best.count).map(({ predictor }) => predictor));
  context.onProgress?.({ completed: best.count, total: best.count });

  const link = data.task === "classification" && data.classes.length === 2 ? "clip" : undefined;
  const parts = stages.map(({ predictor }) => ({ weight: 1, predictor }));
  const addUp = (outputs: readonly Float64Array[]): LeftOutFit["leftOut"] => {
    const totals = Float64Array.from(best.rows, (row) =>
      outputs.reduce((total, stage) => total + stage[row]!, 0),
    );
    const joined = joinFolds(data, [{ test: best.rows }], [applyLink(totals, 1, link)]);
    return { ...joined, method: "out-of-bag" };
  };
  return {
    predictor: combinePredictors(data, parts, link),
    leftOut: addUp(stages.map(({ leftOut }) => leftOut.outputs)),
    chosen: { stages: stages.length },
    async replay(columns) {
      const outputs: Float64Array[] = [];
      for (const stage of stages) outputs.push(await stage.replay!(columns));
      return addUp(outputs).outputs;
    },
  };
}

function checkTarget({ task, target, classes }: Dataset): void {
  if (task === "regression" || classes.length === 2) return;
  throw new InputError("invalid-option", {
    en: en`Iterated bagging needs a number or two classes to predict, but ${column(target)} has
      ${classes.length}. Use boosting or the blend.`,
    ja: ja`反復バギングは数値か 2 クラスの予測にのみ使えますが、
      ${column(target)} は ${classes.length} クラスです。ブースティングかブレンドを使ってください。`,
  });
}
