import type { Dataset, Random } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { type Fold, foldsOf, shuffled, type Unit, unitsOf } from "./folds.ts";

/**
 * Decides how a table's rows are left out, for every score and every choice made on them.
 *
 * Rows with times are predicted from earlier rows alone: see {@link forwardFolds}. Otherwise each
 * row is left out once, groups stay whole, and each class is spread evenly over the folds. A small
 * table gets fewer folds, and one row or group gets none.
 */
export function leaveOutFolds(data: Dataset, random: Random, count = 5): Fold[] {
  if (runsInTime(data)) return forwardFolds(data, count);
  const units = shuffled(unitsOf(data), random);
  if (units.length < 2) return [];
  if (data.task === "classification") {
    units.sort((a, b) => data.targets[a[0]!]! - data.targets[b[0]!]!);
  }
  const hands = Array.from({ length: Math.min(count, units.length) }, (): Unit[] => []);
  for (const [i, unit] of units.entries()) hands[i % hands.length]!.push(unit);
  return foldsOf(hands);
}

/** Whether some row is known to be later than another. */
export function runsInTime(data: Dataset): boolean {
  const { times } = data;
  if (!times) return false;
  const rows = activeRows(data);
  return rows.some((row) => times[row] !== times[rows[0]!]);
}

/**
 * Cuts the later half of the rows into periods, each predicted from all the rows before it. Rows
 * of the same time stay together, so few times make fewer periods. Rows come in order of time.
 */
export function forwardFolds(data: Dataset, count = 5): Fold[] {
  const times = data.times!;
  const order = activeRows(data).sort((a, b) => times[a]! - times[b]! || a - b);
  const changes = [...order.keys()].filter(
    (i) => i > 0 && times[order[i]!] !== times[order[i - 1]!],
  );
  if (changes.length === 0) return [];
  const nearestChange = (goal: number): number =>
    changes.reduce((best, i) => (Math.abs(i - goal) < Math.abs(best - goal) ? i : best));
  const goals = Array.from({ length: count }, (_, k) => ((count + k) / (2 * count)) * order.length);
  const nearest = [...new Set(goals.map(nearestChange))];
  const cuts = nearest.length >= Math.min(2, count) ? nearest : changes.slice(-2);
  return cuts.map((cut, k) => ({
    train: order.subarray(0, cut),
    test: order.subarray(cut, cuts[k + 1]),
  }));
}
