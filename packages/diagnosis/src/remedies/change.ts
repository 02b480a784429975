import type { Dataset, Learner } from "@bagwood/core";
import { withCalendar } from "@bagwood/core/internal/data";
import { bagging } from "@bagwood/ensemble";
import type { Step } from "../inquiry/agenda.ts";
import { mapStep } from "../inquiry/agenda.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { chooseLearner } from "../inquiry/learners.ts";
import { assess } from "../measuring/assess.ts";
import type { Assessment, Losses } from "../measuring/assessment.ts";
import type { Action, Change } from "../remedy.ts";

export const noChange: Change = { learner: null, options: {}, ignore: [], calendar: [] };

/** A change worth trying. */
export interface Candidate {
  readonly action: Action;
  readonly change: Change;
}

/**
 * The columns that show no use. Dropping those that failed on the very rows that then score the
 * rest would find a gain even in noise, so each row is scored under a choice made without it.
 */
export interface IdleColumns {
  /** As all the rows that may choose see it. */
  readonly names: readonly string[];
  /** Between them, their `rows` are the whole table. */
  readonly choices: readonly { readonly names: readonly string[]; readonly rows: Int32Array }[];
}

/** A candidate, measured. */
export interface Tried extends Candidate {
  readonly losses: Losses;
  /** Its left-out outputs, where one set of fits gave them. */
  readonly outputs?: Float64Array;
  /** If it drops columns, how each row's were chosen. */
  readonly idle?: IdleColumns;
}

/** A learner, and the rows to fit it to. */
interface Recipe {
  readonly learner: Learner;
  readonly data: Dataset;
}

export function applyChange({ learner, data }: Recipe, change: Change): Recipe {
  const changed = withCalendar(withoutColumns(data, change.ignore), change.calendar);
  if (change.learner === "bagging")
    return { learner: bagging(learner, change.options), data: changed };
  return { learner: chooseLearner(change.learner ?? learner, change.options), data: changed };
}

/** The same rows without these features. */
export function withoutColumns(data: Dataset, names: readonly string[]): Dataset {
  if (names.length === 0) return data;
  const kept = (_: unknown, j: number): boolean => !names.includes(data.features[j]!.name);
  return { ...data, features: data.features.filter(kept), columns: data.columns.filter(kept) };
}

function assessChanged(inquiry: Inquiry, change: Change): Step<Assessment> {
  const { learner, data } = applyChange(inquiry, change);
  const step = assess({ ...inquiry, data }, learner);
  return { ...step, fits: step.fits * fitsEach(change) };
}

/** Each row's loss under the changed model. */
export function assessChange(inquiry: Inquiry, change: Change): Step<Losses> {
  return mapStep(assessChanged(inquiry, change), ({ losses }) => losses);
}

/** How often one fit of the changed model fits the learner that is diagnosed. */
function fitsEach({ learner, options }: Change): number {
  return learner === "bagging" ? options.nEstimators! : Number(learner === null);
}

export function tryCandidate(inquiry: Inquiry, candidate: Candidate): Step<Tried> {
  return mapStep(assessChanged(inquiry, candidate.change), ({ losses, outputs }) => ({
    ...candidate,
    losses,
    outputs,
  }));
}
