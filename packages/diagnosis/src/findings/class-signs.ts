// Columns that give a class away in all but a few rows, as records made after the event do.
import { sum } from "@bagwood/core/internal/math";

/** One row of each group: its class code, and its value in one column. */
interface Sample {
  readonly targets: Float64Array;
  readonly values: Float64Array;
}

/** With fewer rows than this in a class or outside it, such agreement can be luck. */
const fewest = 20;
/** A flag has about one value for each class. A measurement with many can be honestly this good. */
const spareValues = 2;
/** Clearly below the 99% of a flag with a few slips, and above what honest flags reach. */
const leastAgreement = 0.97;

/** Whether a column of few values names the class of nearly every row, in each class alike. */
export function isFlagOfClass({ targets, values }: Sample): boolean {
  const sizes = new Map<number, number>();
  for (const target of targets) sizes.set(target, (sizes.get(target) ?? 0) + 1);
  const common = [...sizes.keys()].filter((k) => sizes.get(k)! >= fewest);
  const distinct = [...new Set(values)];
  if (common.length < 2 || distinct.length > sizes.size + spareValues) return false;

  // For each value, the share of each class's rows that hold it.
  const shares = new Map(distinct.map((value) => [value, new Map<number, number>()]));
  for (const [row, k] of targets.entries()) {
    const ofValue = shares.get(values[row]!)!;
    ofValue.set(k, (ofValue.get(k) ?? 0) + 1 / sizes.get(k)!);
  }
  const recalls = [...shares.values()].map((ofValue) =>
    Math.max(...common.map((k) => ofValue.get(k) ?? 0)),
  );
  return sum(recalls) / common.length >= leastAgreement;
}

/** Of one class, at least this share, and of the other rows at most that. */
const lopsided = { inside: 0.75, outside: 0.01 };

/** Whether a column is filled in, or left empty, for most of one class and hardly any other row. */
export function isFilledByClass({ targets, values }: Sample): boolean {
  const counts = new Map<number, { rows: number; filled: number }>();
  for (const [row, k] of targets.entries()) {
    const { rows = 0, filled = 0 } = counts.get(k) ?? {};
    counts.set(k, { rows: rows + 1, filled: filled + Number(!Number.isNaN(values[row])) });
  }
  const allFilled = sum([...counts.values()].map(({ filled }) => filled));
  return [...counts.values()].some(({ rows, filled }) => {
    const others = targets.length - rows;
    const [inside, outside] = [filled / rows, (allFilled - filled) / others];
    const isLopsided = (here: number, there: number): boolean =>
      here >= lopsided.inside && there <= lopsided.outside;
    return (
      Math.min(rows, others) >= fewest &&
      (isLopsided(inside, outside) || isLopsided(1 - inside, 1 - outside))
    );
  });
}
