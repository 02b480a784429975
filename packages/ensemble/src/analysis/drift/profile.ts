import { runsInTime } from "@bagwood/bootstrap/internal";
import type { Dataset, Feature } from "@bagwood/core";
import { activeRows, gather } from "@bagwood/core/internal/data";
import { mean, randomOrder, randomStream, sum } from "@bagwood/core/internal/math";
import {
  assignTimeBlocks,
  computeIntraclassCorrelation,
  computeMeanClusterSize,
} from "../conformal/clusters.ts";
import { assignBins, type ColumnProfile, computeMidranks, countBins } from "./column-profile.ts";
import { describeNumbers } from "./describe-numbers.ts";

/** The reference distribution of each feature, for drift checks. Treat it as opaque. */
export interface Profile {
  /** The rows that it was measured on, which may be a sample. */
  readonly rowCount: number;
  /** All the training rows. Absent in format 2. */
  readonly trainingRowCount?: number;
  /** The mean size of the groups, and of the time blocks at each of several scales. */
  readonly clusterSizes?: readonly number[];
  /** One for each feature. */
  readonly columns: readonly ColumnProfile[];
}

/** A bin's fraction then has a standard error of about one percentage point. */
const maxSampleSize = 2000;
/** A correlation needs pairs of sampled rows from one cluster. */
const maxClusteredSampleSize = 8000;
const maxCategoryBinCount = 32;
/** The ratio of one time block size to the next. */
const blockSizeRatio = 4;

/** Summarizes each feature over the rows of positive weight. */
export function profileOf(data: Dataset): Profile {
  const rows = activeRows(data);
  const hasTimes = runsInTime(data);
  if (hasTimes) rows.sort((a, b) => data.times![a]! - data.times![b]! || a - b);
  const clusterings = listClusterings(data, rows);
  const sampleSize = clusterings.length > 0 ? maxClusteredSampleSize : maxSampleSize;
  const positions =
    rows.length > sampleSize
      ? randomOrder(randomStream("profile"), rows.length).slice(0, sampleSize).sort()
      : undefined;
  const selectSample = (values: Int32Array): Int32Array =>
    positions?.map((position) => values[position]!) ?? values;
  const sampleRows = selectSample(rows);
  const sampleClusterings = clusterings.map(selectSample);

  const columns = data.features.map((feature, j): ColumnProfile => {
    const column = data.columns[j]!;
    const values = data.weights || hasTimes ? gather(column, rows) : column;
    const sample = positions ? gather(column, sampleRows) : values;
    const isUnseen =
      feature.type === "categorical"
        ? findConfinedLevels(values, feature.levels.length, clusterings)
        : undefined;
    const { edges, outlierBounds, ...details } = isUnseen
      ? {
          edges: [],
          outlierBounds: [],
          unseenRate: Math.fround(mean(values.map((code) => isUnseen[code] ?? 0)) || 0),
        }
      : describeNumbers(values, sample);
    const binCount =
      feature.type === "numeric"
        ? edges.length + 1
        : Math.max(1, Math.min(feature.levels.length, maxCategoryBinCount));
    const bins = assignBins(feature, edges, binCount, sample);
    const counts = countBins(bins, binCount);
    const followsTime = hasTimes && (feature.name === data.timeColumn?.name || isMonotonic(values));
    const correlations = clusterings.length > 0 && {
      valueCorrelations: correlateValues(feature, bins, counts, sampleClusterings),
      missingCorrelations: correlateIndicator(
        sample.map((value) => (Number.isNaN(value) ? 1 : (isUnseen?.[value] ?? 0))),
        sampleClusterings,
      ),
    };
    const allDetails = { ...details, ...(followsTime && { followsTime }), ...correlations };
    return [edges, counts, outlierBounds, allDetails];
  });
  return {
    rowCount: sampleRows.length,
    trainingRowCount: rows.length,
    ...(clusterings.length > 0 && { clusterSizes: clusterings.map(computeMeanClusterSize) }),
    columns,
  };
}

/** The cluster of each of `rows`: by group, and by time blocks of 4, 16, 64… rows. */
function listClusterings(data: Dataset, rows: Int32Array): Int32Array[] {
  const { groups } = data;
  const clusterings: Int32Array[] = groups ? [rows.map((row) => groups[row]!)] : [];
  if (!runsInTime(data)) return clusterings;
  const times = gather(data.times!, rows);
  for (let size = blockSizeRatio; 3 * size <= rows.length; size *= blockSizeRatio) {
    clusterings.push(assignTimeBlocks(times, Math.round(rows.length / size)));
  }
  return clusterings;
}

/** Whether the values that are present change, and in one direction only. */
function isMonotonic(values: Float64Array): boolean {
  let previous = NaN;
  let hasIncrease = false;
  let hasDecrease = false;
  for (const value of values) {
    hasIncrease ||= value > previous;
    hasDecrease ||= value < previous;
    if (hasIncrease && hasDecrease) return false;
    if (!Number.isNaN(value)) previous = value;
  }
  return hasIncrease || hasDecrease;
}

/**
 * Flags the levels that occur in only one row or one cluster. By Good and Turing's estimate, new
 * rows have unseen levels as often as the training rows have these.
 */
function findConfinedLevels(
  codes: Float64Array,
  levelCount: number,
  clusterings: readonly Int32Array[],
): Uint8Array {
  const isConfined = new Uint8Array(levelCount);
  for (const clusters of [undefined, ...clusterings]) {
    const firstCluster = new Int32Array(levelCount).fill(-1);
    const isShared = new Uint8Array(levelCount);
    for (let row = 0; row < codes.length; row++) {
      const code = codes[row]!;
      if (Number.isNaN(code)) continue;
      const cluster = clusters?.[row] ?? row;
      if (firstCluster[code] === -1) firstCluster[code] = cluster;
      else if (firstCluster[code] !== cluster) isShared[code] = 1;
    }
    for (let code = 0; code < levelCount; code++) isConfined[code]! |= 1 - isShared[code]!;
  }
  return isConfined;
}

/** Numbers are correlated by rank, and categories by the most correlated of their commonest bins. */
function correlateValues(
  feature: Feature,
  bins: Int32Array,
  counts: readonly number[],
  clusterings: readonly Int32Array[],
): number[] {
  const presentCounts = counts.slice(0, -1);
  const presentCount = sum(presentCounts);
  const fractions = presentCounts.map((count) => count / presentCount);
  const commonestBins = [...fractions.keys()].sort((a, b) => counts[b]! - counts[a]!).slice(0, 4);
  const binScores =
    feature.type === "numeric"
      ? [computeMidranks(fractions).map((midrank) => midrank - 0.5)]
      : commonestBins.map((common) =>
          fractions.map((_, bin) => Number(bin === common) - fractions[common]!),
        );
  const correlationLists = binScores.map((scores) =>
    correlateDeviations(
      Float64Array.from(bins, (bin) => scores[bin] ?? NaN),
      clusterings,
    ),
  );
  return clusterings.map((_, scale) => Math.max(...correlationLists.map((list) => list[scale]!)));
}

function correlateIndicator(indicator: Float64Array, clusterings: readonly Int32Array[]): number[] {
  const rate = mean(indicator);
  return correlateDeviations(
    indicator.map((value) => value - rate),
    clusterings,
  );
}

function correlateDeviations(
  deviations: Float64Array,
  clusterings: readonly Int32Array[],
): number[] {
  return clusterings.map((clusters) =>
    Math.fround(computeIntraclassCorrelation(deviations, clusters)),
  );
}
