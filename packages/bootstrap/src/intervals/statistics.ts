import { InputError } from "@bagwood/core";
import { gather, indices, repeatItems } from "@bagwood/core/internal/data";
import { mean, sampleVariance, sum } from "@bagwood/core/internal/math";
import { en, forCode, ja, listed, rowNumber, show } from "@bagwood/core/internal/messages";

/** Computes one number from some rows. It gets a fresh array each time, which it may reorder. */
export type Statistic<Item> = (sample: Item[]) => number;

/** A built-in statistic of numbers. `p90` is the 90th percentile, and `p2.5` the 2.5th. */
export type StatisticName =
  "mean" | "median" | "sd" | "variance" | "iqr" | "trimmed-mean" | `p${number}`;

/** A statistic of fixed rows, as a function of how often each counts. */
export type CountStatistic = (counts: Uint32Array) => number;

type OfSorted = (sorted: Float64Array) => number;

/** The quantile of ascending values, interpolated between neighbours (R's type 7). */
export function quantile(sorted: Float64Array, probability: number): number {
  const position = probability * (sorted.length - 1);
  const below = sorted[Math.floor(position)]!;
  return below + (position % 1) * (sorted[Math.ceil(position)]! - below);
}

/** The mean without the lowest and the highest tenth. */
function trimmedMean(sorted: Float64Array): number {
  const cut = Math.floor(sorted.length / 10);
  return mean(sorted.subarray(cut, sorted.length - cut));
}

const named = new Map<string, OfSorted>([
  ["mean", mean],
  ["median", (sorted) => quantile(sorted, 0.5)],
  ["sd", (sorted) => Math.sqrt(sampleVariance(sorted))],
  ["variance", sampleVariance],
  ["iqr", (sorted) => quantile(sorted, 0.75) - quantile(sorted, 0.25)],
  ["trimmed-mean", trimmedMean],
]);

/** Every {@link StatisticName} but the percentiles. */
const statisticNames: readonly string[] = [...named.keys()];

function findStatistic(name: string): OfSorted {
  const known = named.get(name);
  if (known) return known;
  // The least and greatest values are left out, because the bootstrap fails for them.
  const percent = Number(/^p(\d+(?:\.\d+)?)$/.exec(name)?.[1]);
  if (percent > 0 && percent < 100) return (sorted) => quantile(sorted, percent / 100);
  throw new InputError("invalid-option", {
    en: en`There is no statistic ${show(name)}. Choose from ${listed(statisticNames)}, or a
      percentile above 0 and below 100, such as "p90".`,
    ja: ja`統計量 ${show(name)} はありません。${listed(statisticNames)}、
      または "p90" のような 0 より大きく 100 より小さいパーセンタイルから選んでください。`,
  });
}

/** Ties a statistic to its rows. */
export function onCounts<Item>(
  data: ArrayLike<Item>,
  statistic: Statistic<Item> | string,
): CountStatistic {
  if (typeof statistic === "function") return (counts) => statistic(repeatItems(data, counts));
  const ofSorted = findStatistic(statistic);
  const values = finiteNumbers(data, statistic);
  // Sorted once, the values are still sorted when written out by their counts.
  const order = indices(values.length).sort((a, b) => values[a]! - values[b]!);
  const ascending = gather(values, order);
  let sample = new Float64Array(0);
  return (counts) => {
    const size = sum(counts);
    if (sample.length < size + 3) sample = new Float64Array(size + 3);
    for (let i = 0, end = 0; i < order.length; i++) {
      const count = counts[order[i]!]!;
      const value = ascending[i]!;
      // 98% of counts are at most 3. Writing three copies regardless, for the next value to
      // overwrite, saves a branch that cannot be predicted.
      sample[end] = value;
      sample[end + 1] = value;
      sample[end + 2] = value;
      for (let copy = 3; copy < count; copy++) sample[end + copy] = value;
      end += count;
    }
    return ofSorted(sample.subarray(0, size));
  };
}

function finiteNumbers(data: ArrayLike<unknown>, name: string): Float64Array {
  const row = Array.from(data).findIndex((value) => !Number.isFinite(value));
  if (row === -1) return Float64Array.from(data as ArrayLike<number>);
  throw new InputError("invalid-value", {
    en: en`The statistic ${show(name)} needs finite numbers, but ${rowNumber(row)} is
      ${show(data[row])}. Remove it${forCode(", or pass a function as the statistic")}.`,
    ja: ja`統計量 ${show(name)} には有限の数値が必要ですが、${rowNumber(row)}は ${show(data[row])} です。
      その行を除いてください。`,
  });
}
