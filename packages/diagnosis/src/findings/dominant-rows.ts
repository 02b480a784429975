import type { Dataset } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import {
  type DominantRows,
  describeDominantRows,
  findDominantRows,
} from "@bagwood/ensemble/internal";
import { chooseDesign } from "../inquiry/choose-design.ts";
import { subset } from "../inquiry/design.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { assess } from "../measuring/assess.ts";
import { errorOf } from "../measuring/estimates.ts";
import type { Finding } from "./finding.ts";

export interface DominantRowFacts extends DominantRows {
  /** For outliers: the validation RMSE of the same learner when fitted without them. */
  readonly refitRmse?: number;
}

/** A few rows dominate the squared error. A fit gives the same warning, without `refitRmse`. */
export const dominantRows: Finding<DominantRowFacts> = {
  detect({ data, predicted, fitted }) {
    if (data.task !== "regression" || !fitted) return [];
    const found = findDominantRows(data, predicted!);
    return found ? [found.facts] : [];
  },
  measure(inquiry) {
    const { data, learner } = inquiry;
    if (data.task !== "regression") return { cost: 0, fits: 0, run: async () => [] };
    return {
      ...assess(inquiry, learner),
      async run(context, { outputs, losses: ownLosses }) {
        const found = findDominantRows(data, outputs);
        if (!found) return [];
        // The diagnosis's own RMSE, which for a forest is corrected to its number of trees.
        const facts = { ...found.facts, rmse: Math.sqrt(errorOf(inquiry, ownLosses).value) };
        const reduced =
          facts.code === "outliers" && excludeRows(inquiry, new Set(found.rowIndices));
        if (!reduced) return [facts];
        const { losses } = await assess(reduced, learner).run(context);
        return [{ ...facts, refitRmse: Math.sqrt(errorOf(reduced, losses).value) }];
      },
    };
  },
  word: (facts, { targetColumn }) => describeDominantRows(facts, targetColumn, facts.refitRmse),
};

/** Whether enough distinct groups and times remain for validation splits. */
export function canValidate({ groups, times }: Dataset): boolean {
  return [groups, times].every((values) => !values || new Set(values).size >= 4);
}

/** Returns `null` if too few groups or times remain to validate on. */
function excludeRows(inquiry: Inquiry, excluded: ReadonlySet<number>): Inquiry | null {
  const rows = activeRows(inquiry.data).filter((row) => !excluded.has(row));
  const data = subset(inquiry.data, rows);
  if (!canValidate(data)) return null;
  const { method, splits } = inquiry.design;
  const maxFits = method === "folds" && splits[0]!.test ? splits.length : undefined;
  return { ...inquiry, data, design: chooseDesign({ ...inquiry, data }, inquiry.learner, maxFits) };
}
