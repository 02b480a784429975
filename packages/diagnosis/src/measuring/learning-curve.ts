import type { Estimate } from "@bagwood/core";
import { estimate, mean, randomStream } from "@bagwood/core/internal/math";
import type { LearningPoint } from "../facts.ts";
import { inOrder, mapStep, type Step } from "../inquiry/agenda.ts";
import { forestOf } from "../inquiry/forest.ts";
import type { Inquiry, Scoring } from "../inquiry/inquiry.ts";
import { assess } from "./assess.ts";
import type { Assessment, Losses } from "./assessment.ts";
import { errorOf, meanOfRows } from "./estimates.ts";

/** Each row's loss under models trained on a quarter, and on half, of the rows. */
export interface SmallerFits {
  readonly quarter: Losses;
  readonly half: Losses;
}

/** A small table is cut up several times, until about this many rows have been scored. */
const rowsPerSize = 4000;
const mostRepeats = 4;

export function fitSmaller(inquiry: Inquiry): Step<SmallerFits> {
  const { data, design, learner, context } = inquiry;
  // Only a forest out of bag is quick enough to repeat.
  const isQuick = design.method === "out-of-bag" && forestOf(learner, data) !== null;
  const repeats = isQuick ? Math.min(mostRepeats, Math.ceil(rowsPerSize / data.rowCount)) : 1;
  const measure = (divisor: number): Step<Losses> => {
    const runs = Array.from({ length: repeats }, (_, repeat): Step<Assessment> => {
      const path = `${context.path}/curve/${divisor}/${repeat}`;
      const step = assess(inquiry, learner, design.smaller(divisor, randomStream(path)));
      return { ...step, run: (running) => step.run({ ...running, path }) };
    });
    return mapStep(inOrder(runs), (all) =>
      all[0]!.losses.map((_, row) => mean(all.map(({ losses }) => losses[row]!))),
    );
  };
  return mapStep(inOrder([measure(4), measure(2)]), ([quarter, half]) => ({
    quarter: quarter!,
    half: half!,
  }));
}

/** The weight of the last doubling in the forecast of the next. The one before it has the rest. */
const lastDoubling = 0.75;
/**
 * How far real curves stray from that, as standard deviations of the fall in log error: a fixed
 * part, and a share of the last fall. Near-copies of rows make some curves steepen, hence the two shares.
 */
const misfit = { fixed: 0.01, flatter: 0.25, steeper: 0.35 };

/** The error at twice the rows. */
export interface Forecast {
  readonly error: Estimate;
  readonly gain: Estimate;
}

/** Continues the learning curve by one doubling, which is never taken to raise the error. */
export function forecastDouble(
  scoring: Scoring,
  { quarter, half }: SmallerFits,
  whole: Losses,
): Forecast {
  const now = errorOf(scoring, whole);
  if (now.value === 0) return { error: now, gain: estimate(0, 0) };
  const last = measureFall(scoring, half, whole);
  const fall = nextFall(measureFall(scoring, quarter, half).value, last.value);
  const value = now.value * Math.exp(-fall);
  const doubt = (share: number): Estimate =>
    estimate(0, Math.hypot(last.standardError, misfit.fixed, share * last.value));
  const [flatter, steeper] = [doubt(misfit.flatter), doubt(misfit.steeper)];
  const up = flatter.high;
  const down = steeper.high;

  const gain = {
    value: now.value - value,
    standardError: value * flatter.standardError,
    low: now.value - value * Math.exp(up),
    high: now.value - value * Math.exp(-down),
  };
  // The doubts about today's error and about the fall are both factors, so they add in logs.
  const reach = (bound: number, ofFall: number): number =>
    Math.hypot(Math.log(bound / now.value), ofFall);
  const error = {
    value,
    standardError: Math.hypot(Math.exp(-fall) * now.standardError, gain.standardError),
    low: value * Math.exp(-reach(now.low, down)),
    high: value * Math.exp(reach(now.high, up)),
  };
  return { error, gain };
}

/**
 * The next fall in log error. A curve that is flattening goes on flattening in the same proportion.
 * One that is not is given a weighted mean of its last two falls, as a steeper step is often luck.
 */
export function nextFall(earlier: number, last: number): number {
  if (last <= 0) return 0;
  if (last < earlier) return last * (last / earlier);
  return Math.max(0, lastDoubling * last + (1 - lastDoubling) * earlier);
}

/** The log of the ratio of two errors. Pairing removes the luck of the scored rows. */
function measureFall(scoring: Scoring, before: Losses, after: Losses): Estimate {
  const [from, to] = [errorOf(scoring, before).value, errorOf(scoring, after).value];
  if (from === 0 || to === 0) return estimate(0, 0);
  // To first order, a row moves the log of an error by its loss over that error.
  const pulls = before.map((loss, row) => loss / from - after[row]! / to);
  const { standardError } = meanOfRows(scoring, pulls, scoring.design.gainClusters);
  return estimate(Math.log(from / to), standardError);
}

export function learningCurve(
  scoring: Scoring,
  { quarter, half }: SmallerFits,
  whole: Losses,
  forecast: Forecast,
): LearningPoint[] {
  const size = mean(scoring.design.splits.map(({ train }) => train.length));
  const point = (share: number, error: Estimate): LearningPoint => ({
    trainSize: Math.round(share * size),
    error,
    forecast: share > 1,
  });
  return [
    point(1 / 4, errorOf(scoring, quarter)),
    point(1 / 2, errorOf(scoring, half)),
    point(1, errorOf(scoring, whole)),
    point(2, forecast.error),
  ];
}
