import type { Learner } from "@bagwood/core";
import type { BlendLearner } from "@bagwood/ensemble";
import { learnerCatalog } from "@bagwood/ensemble/internal";
import { inOrder, partOf, type Step } from "../inquiry/agenda.ts";
import { forestOf } from "../inquiry/forest.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { candidateLearnerNames } from "../inquiry/learners.ts";
import { leavesOutAsDesigned } from "../measuring/assess.ts";
import { fromOutputs } from "../measuring/assessment.ts";
import { errorOf, gainOf } from "../measuring/estimates.ts";
import type { Measurements } from "../measuring/measure.ts";
import { applyChange, type Candidate, noChange, type Tried, tryCandidate } from "./change.ts";
import { isUseful } from "./remedies.ts";

/** Measures Bagwood's other learners. Those that are members of the blend come with its fit. */
export function tryOtherLearners(inquiry: Inquiry): Step<Tried[]> {
  const candidates = listLearners(inquiry);
  const mixture = candidates.find(({ action }) => action === "blend");
  const each = (some: readonly Candidate[]): Step<Tried[]> =>
    inOrder(some.map((candidate) => tryCandidate(inquiry, candidate)));
  if (!mixture || !leavesOutAsDesigned(inquiry.design)) return each(candidates);

  const learnerOf = ({ change }: Candidate): Learner => applyChange(inquiry, change).learner;
  const { cost } = each(candidates.filter(({ action }) => action !== "boosting"));
  const share = each([mixture]).cost / cost;
  return {
    cost,
    fits: 0,
    async run(context) {
      const learner = learnerOf(mixture) as BlendLearner;
      const fit = await learner.leaveOut(inquiry.data, partOf(context, 0, share));
      const known = candidates.flatMap((candidate) => {
        const wanted = learnerOf(candidate);
        // A forest is measured at its own size, which its plain out-of-bag outputs are not.
        if (forestOf(wanted, inquiry.data)) return [];
        const found = [{ ...fit, learner }, ...fit.members].find((one) =>
          isSame(one.learner, wanted),
        );
        if (!found) return [];
        const { losses, outputs } = fromOutputs(inquiry, found.leftOut);
        return [{ ...candidate, losses, outputs }];
      });
      const rest = candidates.filter(({ action }) => !known.some((one) => one.action === action));
      return [...known, ...(await each(rest).run(partOf(context, share, 1 - share)))];
    },
  };
}

/**
 * Bagged trees are measured in any case, as a baseline. So they are a remedy even if the other
 * learners are skipped, provided that they help. A forest has them among its own settings.
 */
export function baselineIfBetter(inquiry: Inquiry, { own, baselines }: Measurements): Tried[] {
  const { losses, outputs } = baselines.bagging!;
  const helps = isUseful(gainOf(inquiry, own.losses, losses), errorOf(inquiry, own.losses));
  if (!helps || forestOf(inquiry.learner, inquiry.data)) return [];
  const options = { maxFeatures: inquiry.data.features.length };
  return [
    { action: "forest", change: { ...noChange, learner: "forest", options }, losses, outputs },
  ];
}

function isSame(first: Learner, second: Learner): boolean {
  return JSON.stringify(first.spec) === JSON.stringify(second.spec);
}

/** Those that suit the table. They keep a threshold, if they take one. */
function listLearners({ learner, data }: Inquiry): Candidate[] {
  const { threshold } = Object(learner.spec.options);
  return candidateLearnerNames.flatMap((name) => {
    const descriptor = learnerCatalog[name];
    const proposed = descriptor.proposeOptions(data);
    if (name === learner.spec.kind || !proposed) return [];
    const keepsThreshold = threshold !== undefined && "threshold" in descriptor.options;
    const options = { ...proposed, ...(keepsThreshold && { threshold }) };
    return [{ action: name, change: { ...noChange, learner: name, options } }];
  });
}
