import type { Dataset } from "@bagwood/core";
import { sum } from "@bagwood/core/internal/math";

/** In a smaller set, equal shares are as likely luck, and what they cost a model is deserved. */
export const leastLargeSet = 20;

/**
 * Sets of these rows, each of more than one class, in which no model could rank one class above
 * another: rows with the same value of every feature. Large sets that hold the classes in the same
 * shares are joined, since the same is true between them.
 */
export function lookAlikes(data: Dataset, rows: Int32Array): number[][] {
  let sets = [Array.from(rows)];
  // A feature of many values parts nearly all rows at once, and leaves the others nothing to do.
  for (const column of data.columns) {
    sets = sets.flatMap((set) => partBy(set, (row) => column[row]!).filter(isMixed));
  }
  function isMixed(set: readonly number[]): boolean {
    return set.some((row) => data.targets[row] !== data.targets[set[0]!]);
  }
  const alike = partBy(sets, (set) => (set.length < leastLargeSet ? set : percentages(data, set)));
  return alike.map((same) => same.flat().sort((a, b) => a - b));
}

function percentages({ classes, targets, weights }: Dataset, rows: readonly number[]): string {
  const totals = classes.map(() => 0);
  for (const row of rows) totals[targets[row]!]! += weights?.[row] ?? 1;
  const total = sum(totals);
  return totals.map((weight) => Math.round(100 * (weight / total))).join();
}

function partBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const parts = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const part = parts.get(key);
    if (part) part.push(item);
    else parts.set(key, [item]);
  }
  return [...parts.values()];
}
