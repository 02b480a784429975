import type { Dataset, Estimate } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { mean, sampleVariance } from "@bagwood/core/internal/math";
import { combineSpreads } from "@bagwood/decomposition/internal";
import { foldsAt } from "@bagwood/ensemble/internal";
import type { Period, TimeSummary } from "../facts.ts";
import { inOrder, mapStep, type Step } from "../inquiry/agenda.ts";
import { timeless } from "../inquiry/design.ts";
import type { Inquiry, Scoring } from "../inquiry/inquiry.ts";
import { isDate, timeOf } from "../inquiry/times.ts";
import { assess } from "./assess.ts";
import type { Losses } from "./assessment.ts";
import { atLeastZero, errorOf, gainOf, meanOfRows } from "./estimates.ts";

/** Three folds train on two thirds of the rows, about as many as the periods do on average. */
const mixedFolds = 3;

/** What the forward losses are set against, to tell drift. */
export interface Controls {
  /** When time is ignored, and the models have no more rows than going forward. */
  readonly mixed: Losses;
  /** Going forward with every clock among the features stopped, if there is one. */
  readonly clockless?: Losses;
}

export function assessControls(inquiry: Inquiry): Step<Controls> {
  const { learner, context } = inquiry;
  const data = timeless(inquiry.data);
  const stopped = withClocksStopped(inquiry);
  const steps = [
    assess({ ...inquiry, data }, learner, foldsAt(data, context.path, mixedFolds)),
    ...(stopped ? [assess({ ...inquiry, data: stopped }, learner)] : []),
  ];
  return mapStep(inOrder(steps), ([mixed, clockless]) => ({
    mixed: mixed!.losses,
    clockless: clockless?.losses,
  }));
}

/**
 * Later rows lie beyond the edge of a feature that only rises with time, where a model errs more
 * even if nothing drifts. Made constant, such a feature does neither harm nor good.
 */
function withClocksStopped({ data, design }: Inquiry): Dataset | null {
  const { train, test } = design.folds.at(-1)!;
  const order = Int32Array.from([train, test].flatMap((rows) => Array.from(rows)));
  const isClock = (values: Float64Array, j: number): boolean =>
    data.features[j]!.type === "numeric" &&
    values[order[0]!]! < values[order.at(-1)!]! &&
    order.every((row, i) => i === 0 || values[row]! >= values[order[i - 1]!]!);
  if (!data.columns.some(isClock)) return null;
  const columns = data.columns.map((values, j) =>
    isClock(values, j) ? values.map(() => values[0]!) : values,
  );
  return { ...data, columns };
}

/** One model's losses, as the rows are left out in several ways. */
interface TimedLosses extends Controls {
  readonly forward: Losses;
  readonly outOfBag?: Losses;
}

export function summariseTime(
  scoring: Scoring,
  losses: TimedLosses,
): Omit<TimeSummary, "lastValue"> {
  const { forward, mixed, clockless = forward, outOfBag = mixed } = losses;
  const { weights, groups, times } = scoring.data;
  const periods = scoring.design.folds.map(({ train, test }) => ({
    from: times![test[0]!]!,
    to: times![test.at(-1)!]!,
    trainSize: train.length,
    rowCount: test.length,
    error: Math.max(0, mean(gather(forward, test), weights && gather(weights, test))),
  }));
  const gaps = [forward, clockless].map((later) => gainOf(scoring, later, mixed));
  const column = timeOf(scoring.data)!;
  return {
    column: column.name,
    isDate: isDate(column),
    periods,
    nextPeriod: predictPeriod(errorOf(scoring, forward).value, periods),
    shuffledError: atLeastZero(meanOfRows(scoring, outOfBag, groups)),
    mixedError: errorOf(
      scoring,
      forward.map((loss, row) => (Number.isNaN(loss) ? NaN : mixed[row]!)),
    ),
    drift: gaps.reduce((least, gap) => (gap.value < least.value ? gap : least)),
  };
}

/** A prediction interval for one more period, taken on square roots, which are less skewed. */
function predictPeriod(value: number, periods: readonly Period[]): Estimate {
  const count = periods.length;
  const variance = sampleVariance(periods.map(({ error }) => Math.sqrt(error))) * (1 + 1 / count);
  const root = atLeastZero(combineSpreads(Math.sqrt(value), [{ variance, degrees: count - 1 }]));
  const standardError = 2 * root.value * root.standardError;
  return { value, standardError, low: root.low ** 2, high: root.high ** 2 };
}
