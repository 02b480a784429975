// The upper tail of squared errors. A sample usually lacks the rare large losses that make up much of
// a heavy-tailed mean, so its mean and its standard error are both too low in most samples.
import { exp, log, sum } from "@bagwood/core/internal/math";
import type { Scoring } from "../inquiry/inquiry.ts";
import type { Losses } from "./assessment.ts";

/** A Pareto fit to the largest losses. */
export interface LossTail {
  /** An upper confidence limit of the extreme value index γ. From 1 up, the mean is infinite. */
  readonly tailIndex: number;
  /** How much the fitted tail adds to the mean loss, as a multiple of that mean. */
  readonly relativeExcess: number;
}

const noTail: LossTail = { tailIndex: 0, relativeExcess: 0 };
const minTailCount = 3;
/** The tail is integrated up to the loss that one in this many samples of the same size contains. */
const sampleCountToExtrapolate = 30;
/** Keeps the interval finite and readable where the data cannot bound the mean. */
const maxRelativeExcess = 99;

/** Fits the rows' losses and the clusters' mean losses, and returns the heavier result. */
export function fitLossTail({ data, design, loss }: Scoring, losses: Losses): LossTail {
  if (loss !== "squared") return noTail;
  const weighted = losses.map((value, row) => (data.weights?.[row] ?? 1) * Math.max(0, value));
  const rowTail = fitParetoTail(weighted.filter((value) => !Number.isNaN(value)));
  if (!design.errorClusters) return rowTail;
  const clusterTail = fitParetoTail(averageByCluster(weighted, design.errorClusters));
  return {
    tailIndex: Math.max(rowTail.tailIndex, clusterTail.tailIndex),
    relativeExcess: Math.max(rowTail.relativeExcess, clusterTail.relativeExcess),
  };
}

function averageByCluster(values: Float64Array, clusters: Int32Array): Float64Array {
  const totals = new Map<number, { total: number; count: number }>();
  for (const [row, value] of values.entries()) {
    if (Number.isNaN(value)) continue;
    const { total = 0, count = 0 } = totals.get(clusters[row]!) ?? {};
    totals.set(clusters[row]!, { total: total + value, count: count + 1 });
  }
  return Float64Array.from(totals.values(), ({ total, count }) => total / count);
}

function fitParetoTail(values: Float64Array): LossTail {
  const descending = values.sort().reverse();
  const tailCount = Math.round(Math.min(values.length / 7, 1.5 * Math.sqrt(values.length)));
  if (tailCount < minTailCount || descending[0] === 0) return noTail;
  const wide = extrapolateTail(descending, tailCount, 1.3);
  // Losses with an upper limit, such as those of a 0/1 target, level off only at the very top.
  // The large z keeps this second fit from winning by chance.
  const narrow = extrapolateTail(descending, Math.max(minTailCount, Math.round(tailCount / 3)), 10);
  return narrow.tailIndex < wide.tailIndex ? narrow : wide;
}

/**
 * Hill's estimator over the `tailCount` = m largest values, raised by `z` standard errors γ/√m. Above
 * the threshold u, a Pareto tail truncated at probability 1/R has mean u(1 + γ(R^(γ−1) − 1)/(γ − 1)).
 */
function extrapolateTail(descending: Float64Array, tailCount: number, z: number): LossTail {
  const threshold = descending[tailCount]!;
  if (threshold === 0) return { tailIndex: Infinity, relativeExcess: 0 };
  const tail = descending.subarray(0, tailCount);
  const hillEstimate = sum(tail.map((value) => log(value / threshold))) / tailCount;
  const tailIndex = hillEstimate * (1 + z / Math.sqrt(tailCount));
  const logRange = log(sampleCountToExtrapolate * tailCount);
  const integral =
    tailIndex === 1 ? logRange : (exp((tailIndex - 1) * logRange) - 1) / (tailIndex - 1);
  const excess = tailCount * threshold * (1 + tailIndex * integral) - sum(tail);
  const relativeExcess = Math.min(maxRelativeExcess, Math.max(0, excess / sum(descending)));
  return { tailIndex, relativeExcess };
}
