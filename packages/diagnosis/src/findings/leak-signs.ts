import { shuffled, unitsOf } from "@bagwood/bootstrap/internal";
import type { Dataset } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { mean, randomStream, sum } from "@bagwood/core/internal/math";
import { findLagFeatures, splitIntoSeries } from "@bagwood/ensemble/internal";
import { isFilledByClass, isFlagOfClass } from "./class-signs.ts";
import type { Evidence } from "./finding.ts";
import { isCounter } from "./series.ts";

/**
 * How a column gives the target away: it settles nearly every row, it is a flag that agrees with
 * the class in all but a few, or whether it is filled in at all marks a class.
 */
export type LeakSign = "settles" | "agrees" | "filled";

/** Enough rows to hold a hundred of a 2% class, and few enough to sort for every column. */
const mostRows = 5000;
/** With fewer rows than these, or fewer off the commonest target, luck can look like a leak. */
const fewest = { rows: 20, uncommon: 5 };
/** The share of the target's variation that a leak may leave. Honest measurements reach R² = 0.99. */
const mostLeft = { regression: 0.005, classification: 0.02 };

/** A column settles the target if, in its order, neighbouring rows have nearly the same one. */
export function findLeaks({
  data,
  summary,
  time,
}: Pick<Evidence, "data" | "summary" | "time">): { column: string; sign: LeakSign }[] {
  // One row of each group, since a group's rows may agree without any leak. The order is random,
  // so that rows which tie in a column do not keep a file's sorting by the target.
  const rows = shuffled(unitsOf(data), randomStream("leak"))
    .slice(0, mostRows)
    .map((unit) => unit[0]!);
  const sampled = gather(data.targets, rows);
  const targets = data.task === "regression" ? ranks(sampled) : sampled;
  // An earlier target is known in advance, however closely a slow series follows it.
  const lagFeatures = data.times ? findLagFeatures(data, splitIntoSeries(data)) : [];
  return summary.features.flatMap((feature, j) => {
    if (feature.name === time || lagFeatures.some(({ name }) => name === feature.name)) return [];
    const values = gather(data.columns[j]!, rows);
    const all = [...values.keys()];
    const present = all.filter((i) => !Number.isNaN(values[i]));
    const ordered = feature.type === "numeric";
    // A drifting target follows the clock closely, and that is no leak.
    const tolerance = feature.isDate || isCounter(data, j) ? 0 : mostLeft[data.task];
    const views =
      present.length < all.length && 2 * present.length >= all.length ? [all, present] : [all];
    const settles = views.some(
      (view) => shareLeft(data, gather(values, view), gather(targets, view), ordered) <= tolerance,
    );
    const ofClasses = data.task === "classification";
    const sign =
      (settles && "settles") ||
      (ofClasses && isFilledByClass({ targets, values }) && "filled") ||
      (ofClasses && isFlagOfClass({ targets, values }) && "agrees");
    return sign ? [{ column: feature.name, sign }] : [];
  });
}

/** How much neighbours' targets differ: 0 in the target's own order, and about 1 in a random one. */
function shareLeft(
  { task }: Dataset,
  values: Float64Array,
  targets: Float64Array,
  ordered: boolean,
): number {
  const count = values.length;
  const tallies = new Map<number, number>();
  for (const target of targets) tallies.set(target, (tallies.get(target) ?? 0) + 1);
  const sizes = [...tallies.values()];
  if (count < fewest.rows || count - Math.max(...sizes) < fewest.uncommon) return 1;

  const keys = values.map((value) => (Number.isNaN(value) ? Number.MAX_VALUE : value));
  const order = [...keys.keys()].sort((a, b) => keys[a]! - keys[b]!);
  const distance = (a: number, b: number): number =>
    task === "regression" ? (a - b) ** 2 : Number(a !== b);
  const centre = mean(targets);
  const byChance =
    task === "regression"
      ? (2 * sum(targets.map((target) => distance(target, centre)))) / count
      : 1 - sum(sizes.map((size) => (size / count) ** 2));

  // Categories have no neighbours but their equals.
  const pairs = order
    .slice(1)
    .flatMap((row, i) =>
      ordered || keys[row] === keys[order[i]!]
        ? [distance(targets[row]!, targets[order[i]!]!)]
        : [],
    );
  if (2 * pairs.length < count) return 1;
  const sorted = targets.toSorted();
  const unavoidable = ordered ? sum(sorted.slice(1).map((y, i) => distance(y, sorted[i]!))) : 0;
  const room = pairs.length * byChance - unavoidable;
  return room >= fewest.uncommon ? (sum(pairs) - unavoidable) / room : 1;
}

/** Ranks keep one outlier from deciding the matter. Equal values share their mean rank. */
function ranks(values: Float64Array): Float64Array {
  const sorted = values.toSorted();
  const rankOf = new Map<number, number>();
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end] === sorted[start]) end++;
    rankOf.set(sorted[start]!, (start + end) / 2);
  }
  return values.map((value) => rankOf.get(value)!);
}
