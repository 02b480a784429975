import { runsInTime } from "@bagwood/bootstrap/internal";
import type { Dataset, Learner, LeftOutFit, RunContext } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { runJobs } from "@bagwood/core/internal/execution";
import { sum } from "@bagwood/core/internal/math";
import {
  checkOptions,
  described,
  type Rules,
  rule,
  withDefaults,
} from "@bagwood/core/internal/options";
import { wrapInLink } from "../../model/graph.ts";
import { createGraphPredictor } from "../../model/graph-predictor.ts";
import { linearTerms } from "../../model/linear-terms.ts";
import { foldsAt, predictOwnFolds } from "../../validation/fold-job.ts";
import {
  type ScoringOptions,
  type SelfScoringLearner,
  scoringRules,
  selfScoring,
} from "../../validation/self-scoring.ts";
import { joinPaths, type Path, type PathRequest, pathTask, termsOf } from "./path-job.ts";
import { extendPenaltyGrid, minPenalty } from "./penalty-grid.ts";

/** Options of {@link linear}. */
export interface LinearOptions extends ScoringOptions {
  /**
   * The penalty on the squared coefficients, with numbers standardised and weights scaled to a mean
   * of 1. It is scikit-learn's `alpha` for numbers, and `1 / C` for classes.
   * @defaultValue chosen on left-out rows
   */
  readonly alpha?: number;
  /**
   * How many straight pieces each number's effect may have, joined at its quantiles. @defaultValue 1
   */
  readonly pieces?: number;
}

export const linearRules: Rules<LinearOptions> = {
  alpha: described(rule.nonNegative, {
    label: { en: "Penalty", ja: "罰則の強さ" },
    help: "the L2 penalty on the coefficients",
    automatic: "chosen by cross-validation",
    placeholder: "PENALTY",
  }),
  pieces: described(rule.integer(1, 20), {
    label: { en: "Pieces", ja: "折れ線の区間数" },
    help: "the straight pieces in each number's effect; more than 1 lets it bend",
    default: 1,
  }),
  ...scoringRules,
};

/**
 * Ridge regression for numbers, and logistic regression for classes, on any table. Each level of a
 * category has a coefficient, and so does each feature's being missing. A number's effect stops
 * growing half its training range beyond either end. Outliers get slopes of their own, so they do
 * not distort that of the other rows.
 *
 * @throws {@link InputError} for an unknown option or a value out of range.
 * @example
 * ```ts
 * import { iris } from "@bagwood/datasets";
 * import { linear } from "@bagwood/ensemble";
 *
 * const model = await linear().fit(iris());
 * console.log(model.chosen?.alpha, model.outOfBag.error);
 * ```
 */
export function linear(options: LinearOptions = {}): SelfScoringLearner {
  checkOptions("linear", options, linearRules);
  const own = { ...options };
  const learner: SelfScoringLearner = selfScoring({
    name: "linear",
    spec: { kind: "linear", options: own },
    optionNames: Object.keys(linearRules),
    with: (changes) => linear({ ...own, ...changes }),
    fitsAs: "sum",
    leaveOut: (data, context) => fitLinear(learner, data, context),
  });
  return learner;
}

/** About how many products one pass over the rows takes. */
export function passSize(data: Dataset, pieces: number): number {
  const scoreCount = data.classes.length > 2 ? data.classes.length : 1;
  return activeRows(data).length * data.features.length * pieces * scoreCount;
}

const searches = {
  numbers: [1e5, 1e4, 3000, 1000, 300, 100, 30, 10, 3, 1, 0.3, 0.1, 0.03, 0.01, 0.001],
  classes: [1e4, 1000, 300, 100, 30, 10, 3, 1, 0.3, 0.1],
  costly: [1e4, 1000, 100, 10, 1, 0.1],
};
/** For a fit that has no left-out rows to go by. */
const usualPenalty = 1;
/** Past this many products in a pass over the rows, two folds try a few penalties for all five. */
const mostProducts = 100_000;
/** Two folds of a smaller table would be poor judges. */
const leastCostlyRows = 500;
const tolerances = { search: 3e-4, last: 1e-7 };

async function fitLinear(
  learner: Learner,
  data: Dataset,
  context: RunContext,
): Promise<LeftOutFit> {
  const { alpha, pieces } = withDefaults<LinearOptions>(learner.spec.options, linearRules);
  const folds = foldsAt(data, context.path);
  const isCostly =
    activeRows(data).length >= leastCostlyRows && passSize(data, pieces) > mostProducts;
  const candidates =
    searches[isCostly ? "costly" : data.task === "regression" ? "numbers" : "classes"];
  let penalties = alpha === undefined ? candidates : [Math.max(alpha, minPenalty)];
  let completed = 0;
  let total = folds.length + 1;
  async function solve(requests: readonly Omit<PathRequest, "pieces">[]): Promise<Path[]> {
    const { path, checkpoint } = context;
    const work = requests.map((request) => ({
      learner,
      datasets: [data],
      path,
      params: { ...request, pieces },
    }));
    const solved: Path[] = [];
    for await (const result of runJobs(pathTask, work, context, checkpoint)) {
      solved.push(result);
      context.onProgress?.({ completed: ++completed, total });
    }
    return solved;
  }
  const sumErrors = (paths: readonly Path[]): number[] =>
    penalties.map((_, step) => sum(paths.map(({ errors }) => errors[step]!)));
  const bestStep = (judges: readonly Path[]): number => {
    if (judges.length === 0) return Math.max(0, penalties.indexOf(usualPenalty));
    const totals = sumErrors(judges);
    return Math.max(0, totals.indexOf(Math.min(...totals)));
  };

  const judgeCount = isCostly ? 2 : folds.length;
  const search = { penalties, tolerance: tolerances.search };
  let judges = await solve(folds.slice(0, judgeCount).map((fold) => ({ ...fold, ...search })));
  while (alpha === undefined) {
    const added = extendPenaltyGrid(penalties, sumErrors(judges), data);
    if (added.length === 0) break;
    const isLarger = added[0]! > penalties[0]!;
    total += judges.length;
    const extensions = await solve(
      judges.map(({ coefficients }, k) => {
        const start = coefficients.at(isLarger ? 0 : -1);
        return { ...folds[k]!, ...search, penalties: added, start };
      }),
    );
    penalties = isLarger ? [...added, ...penalties] : [...penalties, ...added];
    judges = judges.map((path, k) =>
      isLarger ? joinPaths(extensions[k]!, path) : joinPaths(path, extensions[k]!),
    );
  }
  const best = penalties[bestStep(judges)]!;
  const all = { train: activeRows(data), test: new Int32Array(0), tolerance: tolerances.last };
  const others = folds.slice(judgeCount).map((fold) => ({ ...fold, ...search }));
  const [whole, ...followers] = await solve(
    [all, ...others].map((job) => ({ ...job, penalties: [best] })),
  );

  // A judge is scored at the penalty that the others chose, or with times the earlier ones.
  const forward = runsInTime(data);
  const foldFits = [...judges, ...followers].map((path, k) => {
    const step =
      k < judgeCount ? bestStep(forward ? judges.slice(0, k) : judges.toSpliced(k, 1)) : 0;
    const { effects, intercept, link } = termsOf(path, step, data.classes.length);
    const unmeasured = effects.map((effect) => ({ ...effect, mean: [], variance: 0 }));
    return createGraphPredictor(
      data,
      wrapInLink({ kind: "linear", terms: unmeasured, intercept }, link),
    );
  });

  const { effects, intercept, link } = termsOf(whole!, 0, data.classes.length);
  return {
    predictor: createGraphPredictor(
      data,
      wrapInLink({ kind: "linear", terms: linearTerms(effects, data), intercept }, link),
    ),
    leftOut: predictOwnFolds(data, folds, foldFits),
    ...(alpha === undefined && { chosen: { alpha: best } }),
    replay: async (columns) => predictOwnFolds(data, folds, foldFits, columns).outputs,
  };
}
