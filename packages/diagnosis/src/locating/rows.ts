import type { Dataset, Label } from "@bagwood/core";
import { activeRows, outputWidth } from "@bagwood/core/internal/data";
import { chooseClass } from "@bagwood/core/internal/learners";
import type { Scoring } from "../inquiry/inquiry.ts";
import { type Assessment, fromOutputs } from "../measuring/assessment.ts";
import { errorOf } from "../measuring/estimates.ts";
import { doubtsOf } from "./doubts.ts";
import type { DetailedRowResult, RowResult, Whereabouts } from "./results.ts";
import type { RowOptions } from "./row-options.ts";

const mostListed = 10;

/** The model, and whatever else has predicted the same left-out rows. */
export interface Opinions {
  readonly own: Assessment;
  readonly others: readonly (Partial<Assessment> & Pick<Assessment, "losses">)[];
}

/** @param whole - The data as it was given, with its rows of weight 0. */
export function listRows(
  whole: Dataset,
  scoring: Scoring,
  opinions: Opinions,
  { perRow, rowNumbers = whole.rowNumbers }: RowOptions,
): Pick<Whereabouts, "doubtful" | "rows"> {
  const { data } = scoring;
  const own = fromOutputs(scoring, opinions.own);
  const consensus = fromOutputs(scoring, { outputs: bestOutputs(scoring, opinions) });
  const doubts = doubtsOf(data, consensus.outputs);
  const origins = activeRows(whole);
  const width = outputWidth(data);
  const labelOf = (value: number): Label =>
    data.task === "regression" ? value : data.classes[value]!;
  const unscored = (origin: number): RowResult => ({
    row: rowNumbers?.[origin] ?? origin + 1,
    target: labelOf(whole.targets[origin]!),
    ...{ prediction: null, loss: null, doubt: null },
  });
  const scored = (row: number, { outputs, threshold, losses }: Assessment): RowResult => ({
    ...unscored(origins[row]!),
    prediction: labelOf(
      data.task === "regression"
        ? outputs[row]!
        : chooseClass(outputs, row * width, width, threshold),
    ),
    loss: losses[row]!,
    doubt: doubts[row]!,
  });

  const known = [...own.losses.keys()].filter((row) => !Number.isNaN(own.losses[row]));
  const suspects = known
    .filter((row) => doubts[row]! > 0.5)
    .sort((a, b) => doubts[b]! - doubts[a]!);
  const doubtful = suspects.slice(0, mostListed).map((row) => scored(row, consensus));
  if (!perRow) return { doubtful };
  const rows = Array.from(
    whole.targets,
    (_, origin): DetailedRowResult => ({ ...unscored(origin), consensus: null }),
  );
  for (const row of known) {
    rows[origins[row]!] = { ...scored(row, own), consensus: scored(row, consensus).prediction };
  }
  return { doubtful, rows };
}

/** The mean of a few good models is steadier than the best alone. */
const judgeCount = 3;

/** A target is judged by the best models that were tried, whose misses are least often their own fault. */
function bestOutputs(scoring: Scoring, { own, others }: Opinions): Float64Array {
  const judges = [own, ...others]
    .flatMap(({ outputs, losses }) =>
      outputs ? [{ outputs, error: errorOf(scoring, losses).value }] : [],
    )
    .sort((a, b) => a.error - b.error)
    .slice(0, judgeCount);
  return own.outputs.map((output, at) => {
    const total = judges.reduce((sum, { outputs }) => sum + outputs[at]!, 0);
    return Number.isNaN(total + output) ? output : total / judges.length;
  });
}
