import type { Test } from "./rules.ts";

/** Replaces conditions on one column by their intersection, wherever that is a single condition. */
export function mergeConditions(rule: readonly Test[]): Test[] {
  const merged: Test[] = [];
  for (const condition of rule) {
    const intersections = merged.map((earlier) => intersectConditions(earlier, condition));
    const index = intersections.findIndex((intersection) => intersection !== null);
    if (index === -1) merged.push(condition);
    else merged[index] = intersections[index]!;
  }
  return merged;
}

/** Returns `null` for different columns, and for a numeric range, which takes two conditions. */
function intersectConditions(first: Test, second: Test): Test | null {
  if (first.bins !== second.bins) return null;
  const holds = first.holds.map((flag, bin) => flag & second.holds[bin]!);
  const present = holds.subarray(0, -1);
  const isRange = present.includes(1) && present[0] === 0 && present.at(-1) === 0;
  return isRange && first.bins.column.type === "numeric" ? null : { bins: first.bins, holds };
}

/**
 * Removes conditions, the weakest first, until each one that remains has `minEvidence`.
 *
 * @param measureEvidence - How clearly `condition` raises the error among rows that meet `others`.
 */
export function pruneConditions(
  rule: readonly Test[],
  measureEvidence: (condition: Test, others: readonly Test[]) => number,
  minEvidence: number,
): readonly Test[] {
  if (rule.length === 1) return rule;
  const evidence = rule.map((condition, i) => measureEvidence(condition, rule.toSpliced(i, 1)));
  const weakest = Math.min(...evidence);
  if (weakest >= minEvidence) return rule;
  return pruneConditions(
    rule.toSpliced(evidence.indexOf(weakest), 1),
    measureEvidence,
    minEvidence,
  );
}
