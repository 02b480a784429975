import { type Agenda, type Booked, inOrder, partOf, type Step } from "../inquiry/agenda.ts";
import { forestOf } from "../inquiry/forest.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import type { Measurements } from "../measuring/measure.ts";
import { evaluateCalendarFeatures } from "./calendar-control.ts";
import { baggingCandidate } from "./candidates.ts";
import { assessChange, type Candidate, noChange, type Tried, tryCandidate } from "./change.ts";
import { listCandidates, moreTrees } from "./forest-settings.ts";
import { assessDropping, dropping, findIdleColumns } from "./harmful-columns.ts";

/** Settings that compete to be one remedy, in order of distance from the model. */
export type Rivals = readonly Tried[];

export function tryAll(inquiry: Inquiry, candidates: readonly Candidate[]): Step<Tried[]> {
  return inOrder(candidates.map((candidate) => tryCandidate(inquiry, candidate)));
}

/** Books what keeps the model's kind: a forest's settings, other columns, or bagging it. */
export function bookNearby(inquiry: Inquiry, agenda: Agenda): Booked<Rivals[], Measurements> {
  const { learner } = inquiry;
  const steps = [
    agenda.bookIfAffordable("settings", trySettings(inquiry)),
    // A learner from elsewhere may rely on getting the very columns that it was written for.
    learner.fitsAs && agenda.bookIfAffordable("columns", tryColumns(inquiry)),
    !learner.leaveOut && agenda.bookIfAffordable("bagging", tryBagging(inquiry)),
  ];
  return async (measured) => {
    const found: Rivals[] = [];
    for (const step of steps) if (step) found.push(...(await step(measured)));
    return found;
  };
}

function trySettings(inquiry: Inquiry): Step<Rivals[], Measurements> {
  const { data, learner } = inquiry;
  const forest = forestOf(learner, data);
  if (!forest) return { cost: 0, fits: 0, run: async () => [] };
  const featureCount = data.features.length;
  const candidates = listCandidates(forest, { rowCount: data.rowCount, featureCount }).map(
    ({ action, options }) => ({ action, change: { ...noChange, options } }),
  );
  const isBaseline = ({ change }: Candidate): boolean =>
    forest.learner !== "extra-trees" && change.options.maxFeatures === featureCount;
  const unknown = candidates.filter((candidate) => !isBaseline(candidate));
  const step = tryAll(inquiry, unknown);
  return {
    ...step,
    async run(context, { own, baselines }) {
      const fitted = await step.run(context);
      const tried = candidates.map(
        (one) => fitted[unknown.indexOf(one)] ?? { ...one, losses: baselines.bagging!.losses },
      );
      const nEstimators = moreTrees(forest.options.nEstimators);
      if (nEstimators > forest.options.nEstimators) {
        const change = { ...noChange, options: { nEstimators } };
        tried.unshift({ action: "more-trees", change, losses: own.otherLosses! });
      }
      const actions = new Set(tried.map(({ action }) => action));
      return [...actions].map((action) => tried.filter((one) => one.action === action));
    },
  };
}

function tryColumns(inquiry: Inquiry): Step<Rivals[], Measurements> {
  const dated = evaluateCalendarFeatures(inquiry);
  const find = findIdleColumns(inquiry);
  const once = assessChange(inquiry, noChange);
  const cost = dated.cost + find.cost + once.cost;
  return {
    cost,
    fits: dated.fits + 2 * once.fits,
    async run(context, measured) {
      const found = await dated.run(partOf(context, 0, dated.cost / cost), measured);
      const idle = await find.run(partOf(context, dated.cost / cost, find.cost / cost));
      if (idle.names.length > 0) {
        const rest = partOf(context, 1 - once.cost / cost, once.cost / cost);
        const losses = await assessDropping(inquiry, noChange, idle).run(rest);
        const change = dropping(inquiry, noChange, idle.names);
        found.push({ action: "drop-columns", change, losses, idle });
      }
      return found.map((tried) => [tried]);
    },
  };
}

/** Bagging removes only variance, so it is worth its fits when this share of the error is that. */
const largeVariance = 0.2;

function tryBagging(inquiry: Inquiry): Step<Rivals[], Measurements> {
  const step = tryCandidate(inquiry, baggingCandidate);
  return {
    ...step,
    run: async (context, { parts }) =>
      parts && parts.variance.value > largeVariance * parts.error.value
        ? [[await step.run(context)]]
        : [],
  };
}
