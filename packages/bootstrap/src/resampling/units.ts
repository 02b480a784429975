import { InputError, type Random } from "@bagwood/core";
import { activeRows, gather, indices } from "@bagwood/core/internal/data";
import { mean, sum } from "@bagwood/core/internal/math";
import { en, ja, rowNumber } from "@bagwood/core/internal/messages";
import { roundAtRandom } from "./draw.ts";

/** What is known about each row besides its values. */
export interface Design {
  /** Each at least 0, and not all 0. A row of weight 0 is never drawn. */
  readonly weights?: Float64Array | null;
  /** Each row's group, as a code. Groups are drawn in place of rows. */
  readonly groups?: ArrayLike<number> | null;
  /** Each row's stratum, as a code. Each stratum keeps its share of the draws. */
  readonly strata?: ArrayLike<number> | null;
}

/** The things that a resample draws: rows, or groups of rows. */
export interface Units {
  readonly count: number;
  /** The units that can be drawn, ascending, in one array per stratum. None is empty. */
  readonly pools: readonly Int32Array[];
  /** Each unit's weight, or `null` if all that can be drawn weigh the same. */
  readonly weights: Float64Array | null;
  /** The rows of each unit, or `null` if the units are the rows. */
  readonly members: readonly Int32Array[] | null;
  /** Turns how often each unit was drawn into how often each row counts. */
  rowCounts(counts: Uint32Array, random: Random): Uint32Array;
}

/** Works out what is drawn, from which pool and with what weight. */
export function findUnits(rowCount: number, { weights: given, groups, strata }: Design): Units {
  const rows = activeRows({ rowCount, weights: given ?? null });
  if (rows.length === 0) {
    throw new InputError("too-few-rows", {
      en: en`There is no row of positive weight to resample.`,
      ja: ja`重みが正の行がなく、再標本を作れません。`,
    });
  }
  const weights = given ? unevenWeights(given, rows) : null;
  if (!groups) {
    const pools = strata ? partition(rows, strata) : [rows];
    return { count: rowCount, pools, weights, members: null, rowCounts: (counts) => counts };
  }

  const members = partition(rows, groups);
  const units = indices(members.length);
  const means = weights && Float64Array.from(members, (group) => meanWeight(weights, group));
  const groupStrata = strata && members.map((group) => stratumOf(group, strata));
  return {
    count: members.length,
    pools: groupStrata ? partition(units, groupStrata) : [units],
    weights: means && unevenWeights(means, units),
    members,
    rowCounts(drawn, random) {
      const counts = new Uint32Array(rowCount);
      for (const [unit, group] of members.entries()) {
        if (drawn[unit] === 0) continue;
        // A group is drawn by its mean weight and shares its copies out by its rows' own, so a
        // row's expected count is in proportion to its weight. Rounding the running total keeps
        // the group's number of copies.
        const u = means ? random() : 0;
        let due = 0;
        let given = 0;
        for (const row of group) {
          due += drawn[unit]! * (means ? weights[row]! / means[unit]! : 1);
          counts[row] = roundAtRandom(due, u) - given;
          given += counts[row]!;
        }
      }
      return counts;
    },
  };
}

/**
 * The rows that a resample left out. With groups, those are the rows of the groups not drawn: a
 * light row of a drawn group can have a count of 0, and is not independent of the resample.
 */
export function leftOutRows(counts: Uint32Array, { weights, groups }: Design): Int32Array {
  const drawn = new Set<number>();
  for (let row = 0; groups && row < counts.length; row++) if (counts[row]) drawn.add(groups[row]!);
  const rows = new Int32Array(counts.length);
  let found = 0;
  for (let row = 0; row < counts.length; row++) {
    if (weights?.[row] === 0 || (groups && drawn.has(groups[row]!))) continue;
    // Whether a row was drawn is a coin toss, which a branch would mispredict.
    rows[found] = row;
    found += +(counts[row] === 0);
  }
  return rows.slice(0, found);
}

/** The total weight of a pool, in the units of {@link Units.weights}. */
export function poolWeight(pool: Int32Array, { weights }: Units): number {
  return weights ? sum(gather(weights, pool)) : pool.length;
}

/** Scales the weights to at most 1, so that no sum overflows. `null` if they are all the same. */
function unevenWeights(weights: Float64Array, among: Int32Array): Float64Array | null {
  const largest = among.reduce((most, i) => Math.max(most, weights[i]!), 0);
  if (among.every((i) => weights[i] === largest)) return null;
  return weights.map((weight) => weight / largest);
}

/** Exact when the rows weigh the same, which a rounded sum over their number need not be. */
function meanWeight(weights: Float64Array, group: Int32Array): number {
  const first = weights[group[0]!]!;
  return first + mean(gather(weights, group).map((weight) => weight - first));
}

/** Sorts items by their code, in the order that the codes first occur. */
function partition(items: Int32Array, codes: ArrayLike<number>): Int32Array[] {
  const parts = new Map<number, number[]>();
  for (const item of items) {
    const part = parts.get(codes[item]!);
    if (part) part.push(item);
    else parts.set(codes[item]!, [item]);
  }
  return Array.from(parts.values(), (part) => Int32Array.from(part));
}

function stratumOf(group: Int32Array, strata: ArrayLike<number>): number {
  const first = group[0]!;
  const stray = group.find((row) => strata[row] !== strata[first]);
  if (stray === undefined) return strata[first]!;
  throw new InputError("invalid-option", {
    en: en`A group is drawn as a whole, so it must lie in one stratum (or class), but
      ${rowNumber(first)} and ${rowNumber(stray)} share a group and differ. Leave out the
      groups, or do not stratify or balance.`,
    ja: ja`グループはまとめて抽出されるため、1 つの層（クラス）に収まる必要がありますが、
      同じグループの ${rowNumber(first)}と ${rowNumber(stray)}で異なります。
      グループの指定を外すか、層化や均等化をやめてください。`,
  });
}
