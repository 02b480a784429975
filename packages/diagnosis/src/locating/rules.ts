// The search for short rules that hold much of the loss in few of the rows.
import { indices } from "@bagwood/core/internal/data";
import { log } from "@bagwood/core/internal/math";
import type { Bins } from "./bins.ts";

/** A condition on a binned column: it holds in the bins that are marked 1. */
export interface Test {
  readonly bins: Bins;
  readonly holds: Uint8Array;
}

/** The rows to search, numbered from 0. */
export interface Sample {
  /** Each at least 0. */
  readonly losses: Float64Array;
  readonly weights: Float64Array;
  /** Each column's bins, and every row's bin in it. */
  readonly columns: readonly { readonly bins: Bins; readonly codes: Int32Array }[];
  /** The fewest rows that a rule may hold. */
  readonly fewest: number;
}

interface Tally {
  count: number;
  weight: number;
  loss: number;
}

/** The whole sample, and the largest share of its weight that a rule may hold. */
interface Whole extends Tally {
  readonly share: number;
}

interface Step {
  readonly column: Sample["columns"][number];
  readonly holds: Uint8Array;
  /** Of the whole rule, up to and including this step. */
  readonly gain: number;
}

const mostConditions = 3;
/** A rule that holds much more of the table does not say where to look. */
const largestShare = 1 / 2;
/** A band in the middle of a column starts with a step this wide, which a second must narrow. */
const widestStart = 2 / 3;
/** The best first step need not start the best rule, so a few are followed. */
const starts = 3;
/** On a wide table, later steps try only the columns that made the best first steps. */
const mostColumns = 30;

/** Finds the rule under which these rows' share of the loss differs most from their share of rows. */
export function findRule(sample: Sample): Test[] | null {
  const rows = indices(sample.losses.length);
  const whole = tallyOf(sample, rows);
  if (!(whole.loss > 0)) return null;
  const [narrow, wide] = [largestShare, widestStart].map((share) =>
    bestSteps(sample, rows, { ...whole, share }),
  ) as [Step[], Step[]];
  const columns = [
    ...new Set(
      [...wide.slice(0, mostColumns), ...narrow.slice(0, starts)].map(({ column }) => column),
    ),
  ];
  const follow = (firsts: readonly Step[]): Step[][] =>
    firsts
      .slice(0, starts)
      .map((first) =>
        extend({ ...sample, columns }, first, rows, { ...whole, share: largestShare }),
      );
  const rules = [...follow(narrow), ...follow(wide).filter((rule) => rule.length > 1)];
  const best = rules.sort((a, b) => b.at(-1)!.gain - a.at(-1)!.gain)[0];
  return best?.map(({ column, holds }) => ({ bins: column.bins, holds })) ?? null;
}

/** Adds steps while each gains more than luck would, and moves the earlier ones to suit. */
function extend(sample: Sample, first: Step, rows: Int32Array, whole: Whole): Step[] {
  let rule = [first];
  while (rule.length < mostConditions) {
    const inside = passing(rule, rows);
    const [next] = bestSteps(sample, inside, whole);
    if (!next) break;
    let longer = [...rule, next];
    for (const _ of rule) {
      const [{ column }, ...others] = longer as [Step, ...Step[]];
      const moved = bestStep(sample, column, passing(others, rows), whole);
      if (moved) longer = [...others, moved];
    }
    if (longer.at(-1)!.gain - rule.at(-1)!.gain < luck(sample, inside, whole)) break;
    rule = longer;
  }
  return rule;
}

function passing(steps: readonly Step[], rows: Int32Array): Int32Array {
  return rows.filter((row) => steps.every(({ column, holds }) => holds[column.codes[row]!]));
}

/**
 * What the best of many useless steps would gain. Twice the gain is a quasi-Poisson deviance, which
 * over its dispersion is about χ² with one degree, and the largest of m such is near 2 ln m.
 */
function luck(sample: Sample, inside: Int32Array, whole: Whole): number {
  const { weight, loss } = tallyOf(sample, inside);
  let squares = 0;
  for (const row of inside)
    squares += (sample.weights[row]! * (sample.losses[row]! - loss / weight)) ** 2;
  const tries = sample.columns.reduce((count, { bins }) => count + bins.size, 0);
  return ((1 + log(tries)) * squares) / (loss * whole.loss);
}

/** The Kullback-Leibler divergence of a part's share of the loss from its share of the weight. */
function gainOf(part: Tally, whole: Whole): number {
  const [loss, weight] = [part.loss / whole.loss, part.weight / whole.weight];
  if (loss <= weight || weight > whole.share) return 0;
  const outside = loss < 1 ? (1 - loss) * log((1 - loss) / (1 - weight)) : 0;
  return loss * log(loss / weight) + outside;
}

function tallyOf({ losses, weights }: Sample, rows: Int32Array): Tally {
  const tally = { count: rows.length, weight: 0, loss: 0 };
  for (const row of rows) {
    tally.weight += weights[row]!;
    tally.loss += weights[row]! * losses[row]!;
  }
  return tally;
}

/** Each column's best condition, the best first. */
function bestSteps(sample: Sample, rows: Int32Array, whole: Whole): Step[] {
  return sample.columns
    .flatMap((column) => bestStep(sample, column, rows, whole) ?? [])
    .sort((a, b) => b.gain - a.gain);
}

/** The best condition on one column, among rows that meet the rule so far. */
function bestStep(
  sample: Sample,
  column: Step["column"],
  rows: Int32Array,
  whole: Whole,
): Step | undefined {
  const tallies = Array.from({ length: column.bins.size }, () => ({
    count: 0,
    weight: 0,
    loss: 0,
  }));
  for (const row of rows) {
    const tally = tallies[column.codes[row]!]!;
    tally.count++;
    tally.weight += sample.weights[row]!;
    tally.loss += sample.weights[row]! * sample.losses[row]!;
  }
  let best = { gain: 0, chosen: [] as number[] };
  for (const order of ordersOf(column.bins, tallies, sample.fewest)) {
    const part = { count: 0, weight: 0, loss: 0 };
    for (const [i, bin] of order.entries()) {
      const { count, weight, loss } = tallies[bin]!;
      [part.count, part.weight, part.loss] = [
        part.count + count,
        part.weight + weight,
        part.loss + loss,
      ];
      const gain =
        part.count >= sample.fewest && part.count < rows.length ? gainOf(part, whole) : 0;
      if (gain > best.gain) best = { gain, chosen: order.slice(0, i + 1) };
    }
  }
  const holds = new Uint8Array(tallies.length);
  for (const bin of best.chosen) holds[bin] = 1;
  return best.gain > 0 ? { column, holds, gain: best.gain } : undefined;
}

/** A longer list of categories is no longer a short rule. */
const mostCategories = 6;

/** Orders of the bins, each of whose beginnings can be said as one condition. */
function ordersOf({ column, size }: Bins, tallies: readonly Tally[], fewest: number): number[][] {
  const [missing, up] = [size - 1, [...indices(size - 1)]];
  const isCommon = (bin: number): boolean => tallies[bin]!.count >= fewest / mostCategories;
  if (column.type === "numeric") {
    const plain = [up, up.toReversed()];
    return isCommon(missing) ? [...plain, ...plain.map((order) => [missing, ...order])] : plain;
  }
  const meanLoss = (bin: number): number => tallies[bin]!.loss / tallies[bin]!.weight;
  const worstFirst = [...up, missing].filter(isCommon).sort((a, b) => meanLoss(b) - meanLoss(a));
  return [worstFirst.slice(0, mostCategories)];
}
