import type { LastValueMethod } from "@bagwood/ensemble";
import { forecastLastValue } from "@bagwood/ensemble/internal";
import type { Scoring } from "../inquiry/inquiry.ts";
import { type Assessment, fromOutputs } from "./assessment.ts";

/** Scores the last-value baseline on the periods of a time-series split. */
export function evaluateLastValue(scoring: Scoring): Assessment & { method: LastValueMethod } {
  const periods = scoring.design.folds.map(({ test }) => test);
  const { method, outputs } = forecastLastValue(scoring.data, periods);
  return { ...fromOutputs(scoring, { outputs }), method };
}
