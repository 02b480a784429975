import { rowsOf, shuffled, unitsOf } from "@bagwood/bootstrap/internal";
import type { Random } from "@bagwood/core";
import { asTable, gather } from "@bagwood/core/internal/data";
import { countBelow, mean } from "@bagwood/core/internal/math";
import { scoredRows } from "../measuring/estimates.ts";
import type { RowTerms } from "../measuring/row-terms.ts";
import { binColumn } from "./bins.ts";
import { findCause, wordCause } from "./cause.ts";
import { estimateOver, meanOver, measureCohort, type Scored, weightOf } from "./cohort.ts";
import { describeRule } from "./conditions.ts";
import type { Segment } from "./results.ts";
import { findRule, type Sample, type Test } from "./rules.ts";
import { mergeConditions, pruneConditions } from "./simplify-rule.ts";

const mostSegments = 5;
/** More rows would slow the search and hardly move a cut. Those that are spared help to measure. */
const mostToSearch = 15_000;
const maxRowCountToSwap = 400;
const binCount = 40;
const smallest = { rows: 15, share: 0.02 };
/** A segment's error is at least this many times that of the rows outside it. */
const leastRatio = 1.4;
/**
 * Its excess is also this many times the margin of a 95% interval. That is a one-sided test at
 * 0.3%, in the losses or their ranks, so that useless rules seldom give a segment.
 */
const leastMargins = 1.4;
/** Each condition of a rule must pass a one-sided test at 2.5% by itself. */
const minConditionMargins = 1;

/** A rule that has proved itself on the `measured` rows. */
interface Found {
  readonly rule: readonly Test[];
  readonly meets: (row: number) => boolean;
  readonly measured: Int32Array;
}

/** Finds rules on some rows, and keeps those under which the other rows clearly err more too. */
export function findSegments(scored: Scored, random: Random): Found[] {
  const { searched, measured } = divideRows(scored, random);
  const found = searchAndConfirm(scored, searched, measured);
  // On a small table one half can be unlucky, so the halves then swap roles, unless time orders them.
  const canSwap = scored.design.method !== "forward" && searched.length <= maxRowCountToSwap;
  return found.length === 0 && canSwap ? searchAndConfirm(scored, measured, searched) : found;
}

function searchAndConfirm(scored: Scored, searched: Int32Array, measured: Int32Array): Found[] {
  let sample = sampleOf(scored, searched);
  const found: Found[] = [];
  // A rule must also prove itself among the rows that no earlier segment holds.
  let unexplained = measured;
  for (let tries = 0; tries < mostSegments; tries++) {
    const candidate = findRule(sample);
    if (!candidate) break;
    const rule = simplifyRule(scored, candidate, measured);
    const meets = createMatcher(rule);
    const isMostlyNew = 2 * unexplained.filter(meets).length > measured.filter(meets).length;
    const isConfirmed =
      isMostlyNew && [unexplained, measured].every((rows) => hasHigherError(scored, rows, meets));
    const isExplained = isConfirmed ? meets : createMatcher(candidate);
    sample = explainedAway(sample, (i) => isExplained(searched[i]!));
    if (!isConfirmed) continue;
    unexplained = unexplained.filter((row) => !meets(row));
    found.push({ rule, meets, measured });
  }
  return found;
}

/** Gives these rows the mean loss of the others, so that the next rule gains nothing by holding them. */
function explainedAway(sample: Sample, isHeld: (i: number) => boolean): Sample {
  const { losses, weights } = sample;
  const usual = mean(
    losses,
    weights.map((weight, i) => (isHeld(i) ? 0 : weight)),
  );
  return { ...sample, losses: losses.map((loss, i) => (isHeld(i) ? usual : loss)) };
}

/** Groups stay whole, and rows in time are searched before they are measured. */
function divideRows(
  { data, losses, design }: Scored,
  random: Random,
): Record<"searched" | "measured", Int32Array> {
  const { times } = data;
  const units = unitsOf(data)
    .map((unit) => unit.filter((row) => !Number.isNaN(losses[row])))
    .filter((unit) => unit.length > 0);
  const order = shuffled(units, random);
  if (times && design.method === "forward") order.sort((a, b) => times[a[0]!]! - times[b[0]!]!);
  const wanted = Math.min(mostToSearch, scoredRows(losses).length / 2);
  let taken = 0;
  for (let rows = 0; rows < wanted; ) rows += order[taken++]!.length;
  return { searched: rowsOf(order.slice(0, taken)), measured: rowsOf(order.slice(taken)) };
}

function sampleOf({ data, losses }: Scored, rows: Int32Array): Sample {
  const fewest = Math.max(smallest.rows, smallest.share * rows.length);
  // Capped, so that a few wild rows cannot make a rule that holds nothing else.
  const own = gather(losses, rows);
  const cap = own.toSorted().at(-Math.ceil(fewest / 3))!;
  return {
    losses: own.map((loss) => Math.max(0, Math.min(cap, loss))),
    weights: data.weights ? gather(data.weights, rows) : own.map(() => 1),
    columns: asTable(data)
      .columns.slice(0, -1)
      // A rule quotes the values that it tests.
      .filter(({ personal }) => !personal)
      .map((column) => binColumn(column, rows, binCount))
      .map((bins) => ({ bins, codes: rows.map(bins.of) })),
    fewest,
  };
}

/** Compares the error of the `rows` that meet a rule with that of the other `rows`. */
function compareErrors(
  scored: Scored,
  rows: Int32Array,
  meets: (row: number) => boolean,
): { errorRatio: number; marginCount: number } {
  const { data, losses } = scored;
  const inside = rows.filter(meets);
  const outside = rows.filter((row) => !meets(row));
  if (Math.min(inside.length, outside.length) < smallest.rows / 2) {
    return { errorRatio: 0, marginCount: -Infinity };
  }
  const getLoss = (row: number): number => losses[row]!;
  const sorted = gather(losses, rows).sort();
  const getLossRank = (row: number): number => countBelow(sorted, losses[row]!);
  const insideShare = weightOf(data, inside) / weightOf(data, rows);
  const countMargins = (getValue: (row: number) => number): number => {
    // Each row's influence on the difference of the two means. Centered on their common mean, it
    // leaves a segment of one or two groups as uncertain as it is.
    const commonMean = meanOver(data, rows, getValue);
    const getInfluence = (row: number): number =>
      (getValue(row) - commonMean) / (meets(row) ? insideShare : insideShare - 1);
    const { value, low, high } = estimateOver(data, rows, getInfluence, scored.design.gainClusters);
    return (2 * value) / (high - low) || 0;
  };
  return {
    errorRatio: meanOver(data, inside, getLoss) / Math.max(0, meanOver(data, outside, getLoss)),
    // Skewed losses give their mean little power, and ranks miss an excess in only a few rows.
    marginCount: Math.max(countMargins(getLoss), countMargins(getLossRank)),
  };
}

function hasHigherError(
  scored: Scored,
  rows: Int32Array,
  meets: (row: number) => boolean,
): boolean {
  const { errorRatio, marginCount } = compareErrors(scored, rows, meets);
  return errorRatio > leastRatio && marginCount > leastMargins;
}

function createMatcher(rule: readonly Test[]): (row: number) => boolean {
  return (row) => rule.every(({ bins, holds }) => holds[bins.of(row)]);
}

/** Keeps only the conditions that raise the error on `rows`, given the other conditions. */
function simplifyRule(scored: Scored, rule: readonly Test[], rows: Int32Array): readonly Test[] {
  const measureEvidence = (condition: Test, others: readonly Test[]): number =>
    compareErrors(scored, rows.filter(createMatcher(others)), createMatcher([condition]))
      .marginCount;
  return pruneConditions(mergeConditions(rule), measureEvidence, minConditionMargins);
}

export function describeSegment(
  scored: Scored,
  { rule, meets, measured }: Found,
  terms?: RowTerms,
): Segment {
  const { data, losses } = scored;
  const [all, inside] = [scoredRows(losses), measured.filter(meets)];
  const rowShare = weightOf(data, all.filter(meets)) / weightOf(data, all);
  const cohort = measureCohort(scored, inside);
  const outside = meanOver(
    data,
    measured.filter((row) => !meets(row)),
    (row) => losses[row]!,
  );
  const held = rowShare * cohort.error.value;
  const { conditions, wording } = describeRule(rule);
  const cause = findCause(scored, inside, cohort.miss, terms);
  return {
    columns: [...new Set(conditions.map(({ column }) => column))],
    conditions,
    rowShare,
    errorShare: held / (held + (1 - rowShare) * Math.max(0, outside)),
    ...cohort,
    ...cause,
    wording: { rule: wording, cause: wordCause({ ...cohort, ...cause }, data) },
  };
}
