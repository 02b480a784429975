import { type Spelling, spell } from "@bagwood/core/internal/messages";
import type { Diagnosis } from "../diagnosis.ts";
import type { Scoring } from "../inquiry/inquiry.ts";
import type { Whereabouts } from "../locating/results.ts";
import { gainOf, outcomeOf } from "../measuring/estimates.ts";
import type { Measurements } from "../measuring/measure.ts";
import { noChange, type Tried } from "../remedies/change.ts";
import { type Contender, recommend } from "../remedies/combine.ts";
import { type RemedyFacts, rank } from "../remedies/remedies.ts";
import { wordRemedy } from "../remedies/word-remedy.ts";
import type { Trial } from "../remedy.ts";
import { checkLastValueGain } from "./last-value.ts";
import { computeNoiseBound } from "./noise-bound.ts";
import { judgeRemedies } from "./outlook.ts";
import { findOverride } from "./overrides.ts";
import { findRankSignal } from "./rank-signal.ts";
import type { Standing } from "./standing.ts";

/** What the search for remedies has found. */
export interface Advice {
  readonly trials: readonly Trial[];
  /** The best setting of each remedy. */
  readonly picks: readonly Tried[];
  readonly remedies: readonly RemedyFacts[];
  readonly combinations: readonly Contender[];
}

/** Gives the verdict, and puts it and the remedies into words. */
export function conclude(
  { scoring, measured }: { readonly scoring: Scoring; readonly measured: Measurements },
  standing: Standing,
  { trials, picks, remedies: found, combinations }: Advice,
  spelling: Spelling,
): Omit<Diagnosis, keyof Whereabouts> {
  const own = measured.own.losses;
  const best = recommend(scoring, { own, picks }, combinations);
  const { constant, bagging } = measured.baselines;
  const overConstant = gainOf(scoring, constant!.losses, best.losses);
  // Bagged trees still rank the rows where an outlier has ruined the model itself.
  const rankCorrelation =
    overConstant.low > 0
      ? null
      : (findRankSignal(scoring, measured.own) ?? findRankSignal(scoring, bagging ?? measured.own));
  const override = findOverride(standing, overConstant, rankCorrelation !== null);
  const trusted = !override || ["no-signal", "outliers"].includes(override.code);
  const recommended = trusted
    ? best.recommended
    : { actions: [], ...noChange, ...outcomeOf(scoring, own, own) };
  const bestLosses = recommended.actions.length > 0 ? best.losses : own;
  const noiseBound = override ? null : computeNoiseBound(scoring, own, bestLosses);
  const moot = (remedy: RemedyFacts): RemedyFacts => ({ ...remedy, helps: false, lowers: null });
  const remedies = rank(override ? found.map(moot) : found).map((remedy) =>
    wordRemedy(remedy, standing, spelling),
  );
  const mayTieLastValue = !override || override.code === "no-signal";
  const judgement =
    (mayTieLastValue ? checkLastValueGain(scoring, measured, standing, bestLosses) : null) ??
    override ??
    judgeRemedies(standing, { remedies, trials }, noiseBound, rankCorrelation);
  const verdict = { ...judgement, text: spell(judgement.wording, spelling) };
  return { verdict, ...standing, trials, remedies, recommended, noiseBound };
}
