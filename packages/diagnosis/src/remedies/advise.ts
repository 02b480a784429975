import { type Agenda, type Booked, inOrder } from "../inquiry/agenda.ts";
import { canBeCut } from "../inquiry/choose-design.ts";
import { forestOf } from "../inquiry/forest.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { forecastDouble } from "../measuring/learning-curve.ts";
import type { Measurements } from "../measuring/measure.ts";
import type { SearchOptions } from "../options.ts";
import type { Advice } from "../verdicts/conclude.ts";
import type { Tried } from "./change.ts";
import { combineRemedies } from "./combine.ts";
import { findLoweredTerms } from "./lowered-term.ts";
import { baselineIfBetter, tryOtherLearners } from "./other-learners.ts";
import { bestOf, describeTrial, findRemedies } from "./remedies.ts";
import { bookNearby, type Rivals } from "./search.ts";

/** What the search for remedies starts from. */
interface Start {
  readonly measured: Measurements;
  /** The settings that the user has asked for. */
  readonly varied: readonly Rivals[];
  /** Whether no remedy could change the verdict, so that the slow ones are not worth measuring. */
  readonly isSettled: boolean;
  /** Hears what is known before the other learners are tried. */
  readonly onFindings?: (advice: Advice) => void;
}

/** A forest's four kinds of setting, and the two changes to columns. */
const most = { forestRemedies: 4, columnRemedies: 2 };

/** Books the search for remedies: those near the model, other learners, and then both together. */
export function bookAdvice(
  inquiry: Inquiry,
  agenda: Agenda,
  { otherLearners = true, vary = {} }: SearchOptions,
): Booked<Advice, Start> {
  if (!canBeCut(inquiry)) {
    return async () => ({ trials: [], picks: [], remedies: [], combinations: [] });
  }
  const { learner, data } = inquiry;
  const settingCount =
    Object.keys(vary).length +
    (forestOf(learner, data) ? most.forestRemedies : 0) +
    (learner.fitsAs ? most.columnRemedies : 0);
  const others = otherLearners ? tryOtherLearners(inquiry) : inOrder<Tried>([]);
  const tryNearby = bookNearby(inquiry, agenda);
  const tryOthers = agenda.book(others);
  const combine =
    settingCount > 1
      ? agenda.bookIfAffordable("combinations", combineRemedies(inquiry, others))
      : null;
  const explain = agenda.bookIfAffordable("terms", findLoweredTerms(inquiry, settingCount, others));

  return async ({ measured, varied, isSettled, onFindings }) => {
    const own = measured.own.losses;
    const nearby = [...(await tryNearby(measured)), ...varied];
    const moreData = measured.smaller && forecastDouble(inquiry, measured.smaller, own);
    const trials = nearby
      .flat()
      .filter(
        ({ change }) => change.ignore.length + change.calendar.length === 0 && !change.learner,
      )
      .map((tried) => describeTrial(inquiry, tried, own));
    const adviceOf = (picks: Advice["picks"]): Advice => {
      return {
        trials,
        picks,
        remedies: findRemedies(inquiry, own, picks, moreData),
        combinations: [],
      };
    };
    const first = adviceOf(nearby.map((rivals) => bestOf(inquiry, rivals)));
    if (isSettled) return first;
    if (otherLearners) onFindings?.(first);
    const rivals = otherLearners ? await tryOthers() : baselineIfBetter(inquiry, measured);
    const { picks, remedies } = adviceOf([...first.picks, ...rivals]);
    const combinations = (await combine?.({ own, picks })) ?? [];
    return { trials, picks, combinations, remedies: (await explain?.(remedies)) ?? remedies };
  };
}
