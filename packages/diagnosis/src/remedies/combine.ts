import { inOrder, mapStep, type Step } from "../inquiry/agenda.ts";
import type { Inquiry, Scoring } from "../inquiry/inquiry.ts";
import type { Losses } from "../measuring/assessment.ts";
import { errorOf, gainOf, outcomeOf } from "../measuring/estimates.ts";
import type { Action, Change, Recommendation } from "../remedy.ts";
import { assessChange, noChange, type Tried } from "./change.ts";
import { assessDropping, dropping } from "./harmful-columns.ts";
import { pickBest } from "./pick-best.ts";
import { isUseful } from "./remedies.ts";

/** A model that could be recommended. */
export interface Contender {
  readonly actions: readonly Action[];
  readonly change: Change;
  readonly losses: Losses;
}

/** The model's own losses, and the best of each remedy. */
interface Found {
  readonly own: Losses;
  readonly picks: readonly Tried[];
}

/**
 * Measures the remedies that help together: the model's own settings with each other, and better
 * columns under those, under the best other learner and under the blend.
 *
 * @param others - The work of trying the other learners, of which this may repeat a part.
 */
export function combineRemedies(
  inquiry: Inquiry,
  others: { cost: number },
): Step<Contender[], Found> {
  const once = assessChange(inquiry, noChange);
  return {
    cost: once.cost + others.cost / 4,
    // Dropping columns takes a fit for each half's choice.
    fits: (inquiry.learner.fitsAs ? 2 : 1) * once.fits,
    run: (context, found) => inOrder(listCombinations(inquiry, found)).run(context),
  };
}

function listCombinations(inquiry: Inquiry, { own, picks }: Found): Step<Contender>[] {
  const ranked = picks
    .map((pick) => ({ ...pick, gain: gainOf(inquiry, own, pick.losses) }))
    .sort((a, b) => b.gain.value - a.gain.value);
  const error = errorOf(inquiry, own);
  const helping = ranked.filter(({ change, gain }) => !change.learner && isUseful(gain, error));
  const columns = helping.filter(({ change }) => change.ignore.length + change.calendar.length > 0);
  const settings = withoutClashes(helping.filter((pick) => !columns.includes(pick)));
  const learners = ranked
    .filter(({ change }) => change.learner && change.learner !== "bagging")
    .filter(({ action }, place) => place === 0 || action === "blend");
  const idle = columns.find((pick) => pick.idle)?.idle;

  return [...learners.map((pick) => [pick]), settings]
    .filter((base) => base.length + columns.length > 1)
    .map((base) => {
      const change = {
        ...noChange,
        learner: base[0]?.change.learner ?? null,
        options: Object.assign({}, ...base.map((pick) => pick.change.options)),
        calendar: columns.flatMap((pick) => pick.change.calendar),
      };
      const actions = [...base, ...columns].map(({ action }) => action);
      const step = idle ? assessDropping(inquiry, change, idle) : assessChange(inquiry, change);
      const whole = dropping(inquiry, change, idle?.names ?? []);
      return mapStep(step, (losses) => ({ actions, change: whole, losses }));
    });
}

/** Of two remedies that set one option, keeps the earlier. */
function withoutClashes<Pick extends Tried>(picks: readonly Pick[]): Pick[] {
  return picks.filter(({ change }, i) =>
    picks
      .slice(0, i)
      .every((earlier) =>
        Object.keys(change.options).every((name) => !(name in earlier.change.options)),
      ),
  );
}

/**
 * The blend has already weighed most of its rivals, and one of a dozen will beat it by luck on a
 * small table. So a rival must lead it by this many standard errors.
 */
const leadOverBlend = 1.5;

/** Picks the model to recommend. Its `losses` are what picking is worth, even if it is declined. */
export function recommend(
  scoring: Scoring,
  { own, picks }: Found,
  combinations: readonly Contender[],
): { recommended: Recommendation; losses: Losses } {
  const unchanged = { actions: [], change: noChange, losses: own };
  const singles = picks.map(({ action, change, losses }) => ({
    actions: [action],
    change,
    losses,
  }));
  // The first is taken until there are rows to choose on, so it should be the likeliest to win.
  const promise = ({ change }: Contender): number =>
    2 * change.calendar.length + Number(change.learner === "blend");
  const contenders = [unchanged, ...combinations, ...singles].sort(
    (a, b) => promise(b) - promise(a),
  );
  const favourite = contenders[0]!;
  const handicapOf = (rival: Contender): number =>
    favourite.change.learner === "blend"
      ? leadOverBlend * gainOf(scoring, favourite.losses, rival.losses).standardError
      : 0;
  const { index, losses } = pickBest(
    scoring,
    contenders.map((contender) => contender.losses),
    contenders.map(handicapOf),
  );
  const gains = gainOf(scoring, own, losses).value > 0;
  const { actions, change } = gains ? contenders[index]! : unchanged;
  const outcome = outcomeOf(scoring, own, actions.length > 0 ? losses : own);
  return { recommended: { actions, ...change, ...outcome }, losses };
}
