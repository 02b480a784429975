import { chooseClasses } from "@bagwood/core/internal/learners";
import type { Spelling } from "@bagwood/core/internal/messages";
import { picturesOf } from "@bagwood/core/internal/scores";
import { outcomesOf } from "@bagwood/ensemble/internal";
import type { Baseline, ModelSummary } from "./facts.ts";
import type { Evidence } from "./findings/finding.ts";
import { findWarnings } from "./findings/list.ts";
import type { Scoring } from "./inquiry/inquiry.ts";
import { timeOf } from "./inquiry/times.ts";
import type { Assessment } from "./measuring/assessment.ts";
import { describeBaseline } from "./measuring/baselines.ts";
import { performanceOf, scoredRows } from "./measuring/estimates.ts";
import { forecastDouble, learningCurve } from "./measuring/learning-curve.ts";
import type { Measurements } from "./measuring/measure.ts";
import type { Standing } from "./verdicts/standing.ts";

/** How good the model is and where its error lies: all of a diagnosis that no remedy changes. */
export function describeModel(
  model: ModelSummary,
  fitted: NonNullable<Evidence["fitted"]>,
  spelling: Spelling,
): Standing {
  const { scoring, measured } = fitted;
  const { data, summary, loss, design } = scoring;
  const { own, smaller, parts, importances, time } = measured;
  const predicted = predictionsOf(scoring, own);
  const { warnings: ofScores, ...performance } = performanceOf(scoring, own);
  const evidence = { data, summary, predicted, time: timeOf(data)?.name, fitted, ofScores };
  return {
    task: data.task,
    loss,
    ...performance,
    data: summary,
    warnings: findWarnings(evidence, spelling),
    model,
    scoredBy: design.method,
    scoredRowCount: scoredRows(own.losses).length,
    pictures: picturesOf(data, outcomesOf(data, own, scoredRows(own.losses))),
    baselines: describeBaselines(scoring, measured),
    parts,
    learningCurve: smaller
      ? learningCurve(scoring, smaller, own.losses, forecastDouble(scoring, smaller, own.losses))
      : [],
    outOfBagCurve: {
      loss: data.task === "regression" ? "squared" : "zero-one",
      errors: measured.curve.filter(Number.isFinite),
    },
    importances,
    time,
  };
}

/** Each row's left-out number or class code, or NaN. */
function predictionsOf(
  { data }: Scoring,
  { losses, outputs, threshold }: Assessment,
): Float64Array {
  const chosen =
    data.task === "regression" ? outputs : chooseClasses(outputs, data.classes.length, threshold);
  return losses.map((loss, row) => (Number.isNaN(loss) ? NaN : chosen[row]!));
}

function describeBaselines(scoring: Scoring, { baselines, own }: Measurements): Baseline[] {
  return Object.entries(baselines).map(([name, baseline]) =>
    describeBaseline(scoring, name as Baseline["name"], baseline, own.losses),
  );
}
