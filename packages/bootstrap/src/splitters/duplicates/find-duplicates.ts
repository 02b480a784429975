import type { Dataset } from "@bagwood/core";
import { activeRows, gather, indices } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { compareWithChance, type DistinctRows } from "./chance-matches.ts";
import { mergeIndicators } from "./merge-indicators.ts";
import {
  createSingleClass,
  findFirstItems,
  type Partition,
  refinePartition,
  sumByClass,
} from "./partition.ts";
import { findRepeatedBlocks } from "./repeated-blocks.ts";

/** A smaller fraction of duplicates does not move a validation error. */
export const minDuplicateFraction = 0.01;
/** Fewer distinct rows, or more rows for each, are a small discrete population that new rows repeat. */
const minDistinctCount = 20;
const maxMeanMultiplicity = 20;
/** Above this agreement among rows with equal features, the target may be a function of them. */
const maxNoisyTargetAgreement = 0.75;
/** Beyond this many continuous features, near matches come from a designed experiment, not chance. */
const maxGridDimension = 2;

/**
 * Finds the rows that repeat an earlier row's features and target more often than chance explains.
 * Returns each row's original (its own index, unless it is a duplicate), or `null` if there are none.
 */
export function findDuplicates(data: Dataset): Int32Array | null {
  const rows = activeRows(data);
  const selectActive = (values: Float64Array): Float64Array =>
    rows.length === data.rowCount ? values : gather(values, rows);
  const featureIndices = [...data.features.keys()].filter((j) => !isRowIdentifier(data, j));
  if (featureIndices.length === 0) return null;

  // One continuous column separates all rows, so an ordinary table returns after a single pass.
  const minDuplicateCount = minDuplicateFraction * rows.length;
  let byFeatures = createSingleClass(rows.length);
  for (const j of featureIndices) {
    byFeatures = refinePartition(byFeatures, selectActive(data.columns[j]!));
    if (rows.length - byFeatures.classCount < minDuplicateCount) return null;
  }
  const identical = refinePartition(byFeatures, selectActive(data.targets));
  if (rows.length - identical.classCount < minDuplicateCount) return null;
  const { classCount } = identical;
  if (classCount < minDistinctCount) return null;

  const firstRows = findFirstItems(identical).map((item) => rows[item]!);
  const multiplicities = sumByClass(identical);
  // Independent sampling does not make every multiplicity a multiple of k. Equal multiplicities are
  // left to the test below, because a balanced factorial design has them too.
  const isBalanced = multiplicities.every((count) => count === multiplicities[0]);
  const repeatCount = isBalanced ? 1 : multiplicities.reduce(getGreatestCommonDivisor);
  const columns = [
    ...featureIndices.map((j) => ({
      values: gather(data.columns[j]!, firstRows),
      isNumeric: data.features[j]!.type === "numeric",
    })),
    { values: gather(data.targets, firstRows), isNumeric: data.task === "regression" },
  ];
  const reduced = multiplicities.map((count) => count / repeatCount);
  const isDuplicated = markDuplicatedRows(
    { columns, multiplicities: reduced },
    { ...byFeatures, codes: findFirstItems(identical).map((item) => byFeatures.codes[item]!) },
  );
  const blockSources = repeatCount === 1 ? findRepeatedBlocks(byFeatures, identical) : null;
  if (blockSources?.every((source) => source < 0) && !isDuplicated.includes(1)) return null;

  const originals = indices(data.rowCount);
  const seenCounts = new Int32Array(classCount);
  for (const [item, row] of rows.entries()) {
    const code = identical.codes[item]!;
    // Rows that match by chance stay independent, in sets of `repeatCount`.
    if (!isDuplicated[code] && seenCounts[code]!++ % repeatCount === 0) firstRows[code] = row;
    const source = blockSources?.[item] ?? -1;
    originals[row] = source < 0 ? firstRows[code]! : originals[rows[source]!]!;
  }
  return originals;
}

/**
 * Marks the distinct rows whose repetitions are duplicates. The last column of `table` is the
 * target, and `byFeatures` partitions its rows by the other columns.
 */
function markDuplicatedRows(table: DistinctRows, byFeatures: Partition): Uint8Array {
  const { columns, multiplicities } = table;
  const none = new Uint8Array(multiplicities.length);
  const isBalanced = multiplicities.every((count) => count === multiplicities[0]);
  if (!isBalanced && sum(multiplicities) > maxMeanMultiplicity * multiplicities.length) return none;
  const features = mergeIndicators(columns.slice(0, -1));
  const isEmpty = markEmptyRows({ columns: features, multiplicities });
  const { exceedsChance, matchRates } = compareWithChance(
    { columns: [...features, columns.at(-1)!], multiplicities },
    isEmpty,
  );
  if (!exceedsChance) return none;

  // A target that the features determine matches whenever they do, so it is no further evidence.
  const featureTable = mergeRows({ columns: features, multiplicities }, byFeatures);
  const agreement = countPairs(multiplicities) / countPairs(featureTable.multiplicities);
  if (agreement > maxNoisyTargetAgreement) {
    const isExempt = markEmptyRows(featureTable);
    if (!compareWithChance(featureTable, isExempt, maxGridDimension).exceedsChance) return none;
  }
  // A table with duplicates may also have frequent rows, which repeat at about their chance rate.
  return none.map((_, i) => {
    const isFrequent = matchRates[i]! >= 1;
    return Number(!isEmpty[i] && !isFrequent);
  });
}

/** Marks rows whose numeric features are all zero or missing: a point mass, such as inactive users. */
function markEmptyRows({ columns, multiplicities }: DistinctRows): Uint8Array {
  const numeric = columns.filter(({ isNumeric }) => isNumeric);
  return new Uint8Array(multiplicities.length).map((_, i) =>
    Number(numeric.length > 0 && numeric.every(({ values }) => !values[i])),
  );
}

function mergeRows({ columns, multiplicities }: DistinctRows, partition: Partition): DistinctRows {
  const firstItems = findFirstItems(partition);
  return {
    columns: columns.map((column) => ({ ...column, values: gather(column.values, firstItems) })),
    multiplicities: sumByClass(partition, multiplicities),
  };
}

/** Whether a feature only numbers or names the rows, so that duplicates differ in it. */
function isRowIdentifier({ features, columns, rowCount, timeColumn }: Dataset, j: number): boolean {
  const feature = features[j]!;
  const values = columns[j]!;
  if (feature.name === timeColumn?.name) return false;
  if (feature.type === "numeric" ? feature.dateFormat : feature.levels.length < rowCount)
    return false;
  let min = Infinity;
  let max = -Infinity;
  let isIncreasing = true;
  for (const value of values) {
    if (!Number.isInteger(value)) return false;
    isIncreasing &&= value > max;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  return isIncreasing || (max - min === rowCount - 1 && new Set(values).size === rowCount);
}

function countPairs(multiplicities: Float64Array): number {
  return sum(multiplicities.map((count) => (count * (count - 1)) / 2));
}

function getGreatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : getGreatestCommonDivisor(b, a % b);
}
