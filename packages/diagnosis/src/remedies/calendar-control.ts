import { gather } from "@bagwood/core/internal/data";
import { randomOrder, randomStream } from "@bagwood/core/internal/math";
import { partOf, type Step } from "../inquiry/agenda.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { assess } from "../measuring/assess.ts";
import { gainOf } from "../measuring/estimates.ts";
import type { Measurements } from "../measuring/measure.ts";
import { calendarCandidates } from "./candidates.ts";
import { applyChange, type Tried, tryCandidate } from "./change.ts";

/**
 * Evaluates calendar features against a control that has the same columns with their rows permuted.
 *
 * More columns change a model even if they hold no information: a forest's default `maxFeatures`
 * rises with their count. So a candidate that beats the model, but not the control, is discarded.
 */
export function evaluateCalendarFeatures(inquiry: Inquiry): Step<Tried[], Measurements> {
  const [candidate] = calendarCandidates(inquiry);
  if (!candidate) return { cost: 0, fits: 0, run: async () => [] };
  const step = tryCandidate(inquiry, candidate);
  return {
    cost: 2 * step.cost,
    fits: 2 * step.fits,
    async run(context, { own }) {
      const evaluated = await step.run(partOf(context, 0, 0.5));
      if (gainOf(inquiry, own.losses, evaluated.losses).low <= 0) return [evaluated];
      const { learner, data } = applyChange(inquiry, candidate.change);
      const permutation = randomOrder(
        randomStream(`${context.path}/calendar-control`),
        data.rowCount,
      );
      const columns = data.columns.map((values, index) =>
        index < inquiry.data.features.length ? values : gather(values, permutation),
      );
      const control = await assess({ ...inquiry, data: { ...data, columns } }, learner).run(
        partOf(context, 0.5, 0.5),
      );
      return gainOf(inquiry, control.losses, evaluated.losses).low > 0 ? [evaluated] : [];
    },
  };
}
