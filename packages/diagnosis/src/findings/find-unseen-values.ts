import { unitsOf } from "@bagwood/bootstrap/internal";
import { type Dataset, InputError, type Learner, type RunOptions, selectRows } from "@bagwood/core";
import { randomForest } from "@bagwood/ensemble";
import { chooseDesign } from "../inquiry/choose-design.ts";
import type { Scoring } from "../inquiry/inquiry.ts";
import { openInquiry, openTable } from "../inquiry/open-inquiry.ts";
import { assess } from "../measuring/assess.ts";
import { errorOf } from "../measuring/estimates.ts";
import { sampleEntityRows } from "./sample-entity-rows.ts";
import {
  type EntityColumn,
  findEntityColumns,
  measureUnseenValues,
  type UnseenValues,
} from "./unseen-values.ts";

/** The screening forest is noisy, so its ratio of errors has a lower limit than the warning's. */
const screening = { nEstimators: 25, minErrorRatio: 1.2 };
/** No column can name entities in a smaller table. */
const minRowCount = 40;

/** Runs the `unseen-values` check outside a diagnosis. A cheap screening spares most tables its fits. */
export async function findUnseenValues(
  data: Dataset,
  learner: Learner,
  { seed, executor, signal, onProgress }: RunOptions,
): Promise<UnseenValues[]> {
  if (data.groups || data.times || unitsOf(data).length < minRowCount) return [];
  const table = openTableIfScorable(data, { seed, signal });
  if (!table) return [];
  const suspects: EntityColumn[] = [];
  for (const candidate of findEntityColumns(table)) {
    if ((await screenColumn(table, candidate)) > screening.minErrorRatio) suspects.push(candidate);
  }
  if (suspects.length === 0) return [];
  const inquiry = await openInquiry(data, { learner, seed, executor, signal });
  const context = { ...inquiry.context, onProgress };
  const own = await assess(inquiry, inquiry.learner).run(context);
  return measureUnseenValues(inquiry, suspects).run(context, own);
}

/** A diagnosis accepts a narrower range of targets than a fit, which must not fail for this check. */
function openTableIfScorable(data: Dataset, options: RunOptions): Omit<Scoring, "design"> | null {
  try {
    return openTable(data, options);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Returns a small forest's error on unseen entities over its error on known ones, on a sample. */
async function screenColumn(
  table: Omit<Scoring, "design">,
  { groups }: EntityColumn,
): Promise<number> {
  const rows = sampleEntityRows(groups);
  const sample = selectRows(table.data, rows);
  const forest = randomForest({ nEstimators: screening.nEstimators });
  const measureError = async (data: Dataset): Promise<number> => {
    const scoring = { ...table, data, design: chooseDesign({ ...table, data }, forest) };
    const { losses } = await assess(scoring, forest).run(table.context);
    return errorOf(scoring, losses).value;
  };
  const unseenError = await measureError({ ...sample, groups: rows.map((row) => groups[row]!) });
  return unseenError / (await measureError(sample));
}
