import { gather, indices } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { findNearMatches } from "./near-matches.ts";
import {
  createSingleClass,
  findFirstItems,
  type Partition,
  refinePartition,
  sumByClass,
} from "./partition.ts";

/** A table without repetition: one entry for each distinct row. */
export interface DistinctRows {
  readonly columns: readonly { readonly values: Float64Array; readonly isNumeric: boolean }[];
  /** How many times each distinct row occurs. */
  readonly multiplicities: Float64Array;
}

/** The result of comparing a table's identical rows with what independent sampling would give. */
export interface ChanceComparison {
  readonly exceedsChance: boolean;
  /** For each distinct row, the largest estimate of how many other rows match it by chance. */
  readonly matchRates: Float64Array;
}

/** The expected number of matches of some distinct rows. That of any other row is 0. */
interface MatchRates {
  readonly rows: Int32Array;
  readonly rates: Float64Array;
}

/** Dependence between columns can make every estimate too low by a factor of two or three. */
const minExcessRatio = 4;
/** Added to the limit, so that one or two coincidences in a small table are not significant. */
const toleratedPairCount = 2;
/** Up to this many values, a column's frequencies are estimated well even from duplicated rows. */
const maxDiscreteLevelCount = 20;
/** Multiplicities are capped, so that a few frequent rows cannot dominate the counts of pairs. */
const maxMultiplicity = 4;

/**
 * Tests whether the pairs of identical rows are more than independent sampling explains. The
 * expected number is the largest of several estimates: one that takes all columns as independent,
 * and two for each column from the rows that differ in that column alone. Chance matches come with
 * such near matches however the other columns depend on each other, and duplicates do not.
 *
 * The test is repeated on the rarer half of the rows, where frequent rows cannot mask duplicates.
 *
 * @param isExempt - Marks the distinct rows that count neither as observed nor as expected.
 * @param maxContinuousCount - With more continuous columns, only independence is considered.
 */
export function compareWithChance(
  table: DistinctRows,
  isExempt: Uint8Array,
  maxContinuousCount = Infinity,
): ChanceComparison {
  const { columns } = table;
  const multiplicities = table.multiplicities.map((count) => Math.min(count, maxMultiplicity));
  const distinctCount = multiplicities.length;
  const rowCount = sum(multiplicities);
  const levels = columns.map(({ values }) =>
    refinePartition(createSingleClass(distinctCount), values),
  );
  const frequencies = columns.map(({ isNumeric }, j) =>
    createFrequencyEstimator(levels[j]!, isNumeric, multiplicities),
  );

  const independent = {
    rows: indices(distinctCount),
    rates: new Float64Array(distinctCount).fill(rowCount - 1),
  };
  const independentRates = independent.rates;
  for (const getFrequency of frequencies) {
    for (let i = 0; i < distinctCount; i++) independentRates[i]! *= getFrequency(i);
  }
  const medianRate = independentRates.toSorted()[distinctCount >> 1]!;
  const countPairs = ({ rows, rates }: MatchRates, maxRate: number): number => {
    let total = 0;
    for (let k = 0; k < rows.length; k++) {
      const i = rows[k]!;
      if (!isExempt[i] && independentRates[i]! <= maxRate) total += multiplicities[i]! * rates[k]!;
    }
    return total / 2;
  };
  const observed = { ...independent, rates: multiplicities.map((count) => count - 1) };
  let subsets = [Infinity, medianRate].map((maxRate) => ({
    maxRate,
    pairCount: countPairs(observed, maxRate),
  }));

  function* listEstimates(): Generator<MatchRates> {
    yield independent;
    const continuous = columns.filter(({ isNumeric }, j) => isContinuous(levels[j]!, isNumeric));
    if (continuous.length > maxContinuousCount) return;
    for (const { columnIndex: j, rows, blocks } of findNearMatches(levels)) {
      const counts = gather(multiplicities, rows);
      const rowFrequencies = Float64Array.from(rows, frequencies[j]!);
      yield { rows, rates: estimateFromFrequencies(blocks, rowFrequencies, counts) };
      const { isNumeric, values } = columns[j]!;
      if (!isNumeric) continue;
      const step = getSmallestGap(gather(values, findFirstItems(levels[j]!)));
      yield { rows, rates: estimateFromAdjacentValues(blocks, step, gather(values, rows), counts) };
    }
  }
  const matchRates = new Float64Array(distinctCount);
  for (const estimate of listEstimates()) {
    subsets = subsets.filter(
      ({ maxRate, pairCount }) =>
        pairCount > minExcessRatio * countPairs(estimate, maxRate) + toleratedPairCount,
    );
    if (subsets.length === 0) break;
    raiseRates(matchRates, estimate);
  }
  return { exceedsChance: subsets.length > 0, matchRates };
}

function raiseRates(maxRates: Float64Array, { rows, rates }: MatchRates): void {
  for (let k = 0; k < rows.length; k++) {
    maxRates[rows[k]!] = Math.max(maxRates[rows[k]!]!, rates[k]!);
  }
}

/** Returns a function of a distinct row: the probability that another row has its value in one column. */
function createFrequencyEstimator(
  levels: Partition,
  isNumeric: boolean,
  multiplicities: Float64Array,
): (row: number) => number {
  const totals = sumByClass(levels, multiplicities);
  const rowCount = sum(totals);
  // In a continuous column, a row's own duplicates would make its value look frequent.
  const excludesDuplicates = isContinuous(levels, isNumeric);
  return (row) => {
    const ownCount = excludesDuplicates ? multiplicities[row]! : 1;
    return (totals[levels.codes[row]!]! - ownCount) / (rowCount - ownCount);
  };
}

function isContinuous(levels: Partition, isNumeric: boolean): boolean {
  return isNumeric && levels.classCount > maxDiscreteLevelCount;
}

/** If k rows differ only in a column where this row's value has frequency p, kp / (1 − p) match it. */
function estimateFromFrequencies(
  blocks: Partition,
  frequencies: Float64Array,
  multiplicities: Float64Array,
): Float64Array {
  const blockSizes = sumByClass(blocks, multiplicities);
  return frequencies.map((frequency, i) => {
    const nearMatchCount = blockSizes[blocks.codes[i]!]! - multiplicities[i]!;
    return nearMatchCount === 0 ? 0 : (nearMatchCount * frequency) / (1 - frequency);
  });
}

function getSmallestGap(distinctValues: Float64Array): number {
  const sorted = distinctValues.toSorted();
  let smallest = Infinity;
  for (let k = 1; k < sorted.length; k++) {
    const gap = sorted[k]! - sorted[k - 1]!;
    if (gap < smallest) smallest = gap;
  }
  return smallest;
}

/** In a rounded column, a difference of zero is about as likely as one rounding step either way. */
function estimateFromAdjacentValues(
  blocks: Partition,
  step: number,
  values: Float64Array,
  multiplicities: Float64Array,
): Float64Array {
  const blockSizes = sumByClass(blocks);
  const order = indices(values.length)
    .filter((i) => blockSizes[blocks.codes[i]!]! > 1 && !Number.isNaN(values[i]))
    .sort((a, b) => blocks.codes[a]! - blocks.codes[b]! || values[a]! - values[b]!);
  const rates = new Float64Array(values.length);
  for (let k = 1; k < order.length; k++) {
    const lower = order[k - 1]!;
    const upper = order[k]!;
    if (blocks.codes[lower] !== blocks.codes[upper]) continue;
    if (values[upper]! - values[lower]! > 1.5 * step) continue;
    rates[lower]! += multiplicities[upper]! / 2;
    rates[upper]! += multiplicities[lower]! / 2;
  }
  return rates;
}
