import type { DecimalMark } from "../cells/number-text.ts";
import type { NumberPlan } from "./plan.ts";

function recordedMark({ feature }: NumberPlan): DecimalMark | undefined {
  return feature?.type === "numeric" ? feature.notation?.decimal : undefined;
}

/** The marks that a file's columns prove. */
export interface ProvenMarks {
  readonly all: ReadonlySet<DecimalMark>;
  /** Those that are news: a model's record of the column has another, or there is none. */
  readonly fresh: ReadonlySet<DecimalMark>;
}

export function provenMarks(plans: readonly NumberPlan[]): ProvenMarks {
  const marksOf = (some: readonly NumberPlan[]): Set<DecimalMark> =>
    new Set(some.flatMap(({ numbers }) => numbers.mark ?? []));
  const changed = plans.filter((plan) => plan.numbers.mark !== recordedMark(plan));
  return { all: marksOf(plans), fresh: marksOf(changed) };
}

/**
 * A column's decimal mark: the one that its own cells prove, or else that of the file's other
 * columns, or else that of training. It is `undefined` if none of them settles it.
 */
export function decimalMark(plan: NumberPlan, marks: ProvenMarks): DecimalMark | undefined {
  const { mark, doubtfulRow } = plan.numbers;
  if (mark) return mark;
  const { delimiter } = plan.table.format;
  const hasPoint = doubtfulRow !== -1 && plan.raw.textAt(doubtfulRow).includes(".");
  const trained = recordedMark(plan);
  if (trained && marks.fresh.size === 0) {
    // Semicolons are the delimiter of countries that write a thousand as 1.000.
    const isContradicted = trained === "." ? delimiter === ";" : delimiter === "," && hasPoint;
    return isContradicted && !marks.all.has(trained) ? undefined : trained;
  }
  if (marks.all.size === 0) return hasPoint && delimiter !== ";" ? "." : undefined;
  // Between commas, a quoted "1,2" may be a list: too little to make 1.234 a thousand.
  if (hasPoint && marks.all.has(",") && delimiter === ",") return undefined;
  return marks.all.size === 1 ? [...marks.all][0] : undefined;
}
