import { inOrder, type Step } from "../inquiry/agenda.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { gainOf } from "../measuring/estimates.ts";
import { measureRowTerms, type RowTerms } from "../measuring/row-terms.ts";
import type { Remedy } from "../remedy.ts";
import { applyChange } from "./change.ts";
import type { RemedyFacts } from "./remedies.ts";

/** This many rows show which way the terms move, though not how far. */
const mostRows = 3000;
/** A term with this share of the two terms' fall is the one that is lowered. */
const mainShare = 0.75;

/**
 * Finds which term each helpful remedy lowers, by splitting the error with it and without.
 *
 * @param settingCount - The most remedies that can keep the learner and need measuring.
 * @param others - The work of trying the other learners, of which this may repeat a part.
 */
export function findLoweredTerms(
  inquiry: Inquiry,
  settingCount: number,
  others: { readonly cost: number },
): Step<RemedyFacts[], readonly RemedyFacts[]> {
  const plain = measureRowTerms(inquiry, inquiry.learner, { mostRows });
  // More rows are told by the step up from half as many.
  const measure = (remedy: RemedyFacts): Step<RowTerms> => {
    const { learner, data } = applyChange(inquiry, remedy);
    const share = remedy.action === "more-data" ? 0.5 : 1;
    return measureRowTerms({ ...inquiry, data }, learner, { mostRows, share });
  };
  return {
    cost: plain.cost + (others.cost * Math.min(1, mostRows / inquiry.data.rowCount)) / 2,
    fits: plain.fits * (2 + settingCount),
    async run(context, remedies) {
      const unknown = remedies.filter((remedy) => remedy.helps && !isAveraging(remedy));
      const steps = unknown.length > 0 ? [plain, ...unknown.map(measure)] : [];
      const [own, ...changed] = await inOrder(steps).run(context);
      return remedies.map((remedy) => {
        const terms = changed[unknown.indexOf(remedy)];
        if (!terms) return { ...remedy, lowers: remedy.helps ? "variance" : null };
        const [before, after] = remedy.action === "more-data" ? [terms, own!] : [own!, terms];
        return { ...remedy, lowers: loweredTerm(inquiry, before, after) };
      });
    },
  };
}

/** A mean of more fits of one kind can lower nothing but variance. */
function isAveraging({ action }: RemedyFacts): boolean {
  return action === "more-trees" || action === "bagging";
}

/** The noise is the same before and after, so a fall in bias² + noise is one in bias. */
function loweredTerm(inquiry: Inquiry, before: RowTerms, after: RowTerms): Remedy["lowers"] {
  const fall = (term: keyof RowTerms): number =>
    Math.max(0, gainOf(inquiry, before[term], after[term]).value);
  const [variance, bias] = [fall("variance"), fall("biasPlusNoise")];
  if (variance + bias === 0) return null;
  if (Math.max(variance, bias) < mainShare * (variance + bias)) return "both";
  return variance > bias ? "variance" : "bias";
}
