import { hashNumber } from "@bagwood/core/internal/math";

/** A partition of items into equivalence classes, numbered in order of first occurrence. */
export interface Partition {
  /** Each item's class. */
  readonly codes: Int32Array;
  readonly classCount: number;
}

/** Returns the partition of `itemCount` items into one class. */
export function createSingleClass(itemCount: number): Partition {
  return { codes: new Int32Array(itemCount), classCount: 1 };
}

/** Splits each class by `values`, in linear time with an open-addressing table. NaN equals NaN. */
export function refinePartition(partition: Partition, values: ArrayLike<number>): Partition {
  const itemCount = partition.codes.length;
  if (partition.classCount === itemCount) return partition;
  const mask = 2 ** Math.ceil(Math.log2(2 * itemCount)) - 1;
  const shift = Math.clz32(mask);
  const firstItems = new Int32Array(mask + 1).fill(-1);
  const codes = new Int32Array(itemCount);
  let classCount = 0;
  for (let item = 0; item < itemCount; item++) {
    const code = partition.codes[item]!;
    const value = values[item]! + 0;
    const seed = Math.imul(code, 0x9e3779b1);
    // Most discrete columns hold integers, which multiplicative hashing spreads at less cost.
    let slot =
      value === (value | 0)
        ? Math.imul(seed + value, 0x85ebca6b) >>> shift
        : hashNumber(value, seed) & mask;
    let first = firstItems[slot]!;
    while (
      first >= 0 &&
      !(partition.codes[first] === code && Object.is(values[first]! + 0, value))
    ) {
      slot = (slot + 1) & mask;
      first = firstItems[slot]!;
    }
    if (first < 0) firstItems[slot] = item;
    codes[item] = first < 0 ? classCount++ : codes[first]!;
  }
  return { codes, classCount };
}

/** Returns the number of items in each class, or their total of `weights`. */
export function sumByClass({ codes, classCount }: Partition, weights?: Float64Array): Float64Array {
  const totals = new Float64Array(classCount);
  for (let item = 0; item < codes.length; item++) totals[codes[item]!]! += weights?.[item] ?? 1;
  return totals;
}

/** Returns the index of the first item of each class. */
export function findFirstItems({ codes, classCount }: Partition): Int32Array {
  const firstItems = new Int32Array(classCount);
  for (let item = codes.length - 1; item >= 0; item--) firstItems[codes[item]!] = item;
  return firstItems;
}
