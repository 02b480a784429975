import { describeDuplicates, groupDuplicates } from "@bagwood/bootstrap/internal";
import type { Dataset, Label } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { createFingerprint } from "@bagwood/core/internal/learners";
import { warning } from "@bagwood/core/internal/messages";
import { findDateScopes } from "../analysis/scope/validation-scope.ts";
import type { LoadedModel } from "../model/ensemble-model.ts";
import { recordRowOrder } from "./row-order.ts";

/**
 * Calls `fit` on the user's table with its duplicates grouped, and adds to the model what it must
 * know of that table: its fingerprint, its latest dates and its duplicates.
 */
export async function fitUserTable<Row, Y extends Label, Fitted extends LoadedModel<Row, Y>>(
  table: Dataset<Row, Y>,
  fit: (data: Dataset<Row, Y>) => Promise<Fitted>,
): Promise<Fitted> {
  const { data, duplicateCount: count, originals } = groupDuplicates(table);
  const model = await fit(data);
  // Assigned in place, because `otherMembers` is keyed by the model's identity.
  Object.assign(model, { fingerprint: createFingerprint(data, originals) });
  const { outOfBag } = model;
  if (!outOfBag) return model;
  recordRowOrder(outOfBag, data);
  const times = findDateScopes(data);
  if (times.length > 0) Object.assign(model, { scope: { entities: [], times } });
  if (count === 0) return model;
  const facts = { count, share: count / activeRows(data).length };
  const warnings = [
    ...outOfBag.warnings,
    warning("duplicate-rows", describeDuplicates(facts), facts),
  ];
  return Object.assign(model, { outOfBag: { ...outOfBag, warnings } });
}
