import type { Estimate } from "@bagwood/core";
import type { Scoring } from "../inquiry/inquiry.ts";
import type { Losses } from "../measuring/assessment.ts";
import { errorOf, outcomeOf, rootOf } from "../measuring/estimates.ts";
import type { Forecast } from "../measuring/learning-curve.ts";
import type { Remedy, Trial } from "../remedy.ts";
import { noChange, type Tried } from "./change.ts";
import { pickBest } from "./pick-best.ts";

/** A remedy before it is put into words. */
export type RemedyFacts = Omit<Remedy, "title" | "outcome" | "text" | "wording">;

/** A smaller share of the error is not worth acting on, however sure: it is 1% of an RMSE. */
const leastUsefulGain = 0.02;

export function isUseful(gain: Estimate, error: Estimate): boolean {
  return gain.low > 0 && gain.value >= leastUsefulGain * error.value;
}

/** The best of settings that compete, with the losses that picking it is worth. */
export function bestOf(scoring: Scoring, rivals: readonly Tried[]): Tried {
  const { index, losses } = pickBest(
    scoring,
    rivals.map((rival) => rival.losses),
  );
  return { ...rivals[index]!, losses };
}

export function describeTrial(scoring: Scoring, tried: Tried, own: Losses): Trial {
  const { error, gain } = outcomeOf(scoring, own, tried.losses);
  return { action: tried.action, options: tried.change.options, error, gain };
}

/** One remedy for each pick, and one for more data. Those that help come first. */
export function findRemedies(
  scoring: Scoring,
  own: Losses,
  picks: readonly Tried[],
  moreData: Forecast | null,
): RemedyFacts[] {
  const measured = picks.map(({ action, change, losses }) => ({
    action,
    ...outcomeOf(scoring, own, losses),
    forecast: action === "more-trees",
    ...change,
    rowCount: null,
  }));
  const collected = moreData && {
    action: "more-data" as const,
    ...moreData,
    rmse: rootOf(scoring, moreData.error),
    forecast: true,
    ...noChange,
    rowCount: 2 * scoring.data.rowCount,
  };
  const error = errorOf(scoring, own);
  return [...measured, ...(collected ? [collected] : [])].map((remedy) => ({
    ...remedy,
    helps: isUseful(remedy.gain, error),
    lowers: null,
  }));
}

/** Those that help first, what costs nothing before collecting rows, and then the lowest error. */
export function rank(remedies: readonly RemedyFacts[]): RemedyFacts[] {
  const tier = ({ helps, action }: RemedyFacts): number =>
    helps ? Number(action === "more-data") : 2;
  return remedies.toSorted((a, b) => tier(a) - tier(b) || a.error.value - b.error.value);
}
