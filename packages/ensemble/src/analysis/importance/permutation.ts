import { forwardFolds, runsInTime } from "@bagwood/bootstrap/internal";
import type { Dataset, Estimate, Random } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { estimate, randomOrder, sum } from "@bagwood/core/internal/math";
import type { Voter } from "../../learners/bagging/voter.ts";
import type { LeftOut } from "../../validation/out-of-bag/out-of-bag-tally.ts";
import { lossAt } from "./loss-at.ts";

/**
 * Rows (or groups) are dealt into this many blocks, whose spread gives the standard error. Unlike
 * the spread between trees, it does not vanish as trees are added to a small table.
 */
const blockCount = 64;

/** One member's part in permutation importance, block by block. */
export interface PermutationSums {
  /** The weight of the rows that it left out. */
  readonly weights: Float64Array;
  /** The features that it uses. Shuffling any other changes nothing. */
  readonly features: readonly number[];
  /** For each of those in turn, the weighted rise in loss when it is shuffled. */
  readonly rises: Float64Array;
}

/** Shuffles each feature among the rows that a member left out, and measures what that costs. */
export async function permutationSums(
  member: Pick<Voter, "outputsAt">,
  data: Dataset,
  { rows, outputs }: LeftOut,
  { features, random }: { features: readonly number[]; random: Random },
): Promise<PermutationSums> {
  const targets = gather(data.targets, rows);
  const rowWeights = data.weights && gather(data.weights, rows);
  const timeBlocks = runsInTime(data) ? assignTimeBlocks(data) : null;
  const blocks = rows.map((row) => timeBlocks?.[row] ?? (data.groups?.[row] ?? row) % blockCount);
  const losses = targets.map((y, i) => lossAt(outputs, i, y));
  const weights = new Float64Array(blockCount);
  for (let i = 0; i < rows.length; i++) weights[blocks[i]!]! += rowWeights?.[i] ?? 1;

  // Each feature is shuffled alone, so one order serves them all.
  const permuted = randomOrder(random, rows.length).map((i) => rows[i]!);
  const shuffled = timeBlocks ? restrictToPeriods(rows, permuted, timeBlocks) : permuted;
  const rises = new Float64Array(features.length * blockCount);
  for (const [position, feature] of features.entries()) {
    const values = gather(data.columns[feature]!, shuffled);
    const changed = await member.outputsAt(data, { rows, replace: { feature, values } });
    for (let i = 0; i < rows.length; i++) {
      const rise = lossAt(changed, i, targets[i]!) - losses[i]!;
      rises[position * blockCount + blocks[i]!]! += (rowWeights?.[i] ?? 1) * rise;
    }
  }
  return { weights, features, rises };
}

const blocksPerPeriod = 4;

/** Neighbors in time have correlated losses, so each validation period is cut into contiguous blocks. */
function assignTimeBlocks(data: Dataset): Int32Array {
  const blocks = new Int32Array(data.rowCount);
  for (const [period, { test }] of forwardFolds(data).entries()) {
    for (const [index, row] of test.entries()) {
      blocks[row] = Math.floor(blocksPerPeriod * (period + index / test.length));
    }
  }
  return blocks;
}

/** Keeps each row in its period: a value from an earlier one is training data to this period's fit. */
function restrictToPeriods(
  rows: Int32Array,
  permuted: Iterable<number>,
  timeBlocks: Int32Array,
): Int32Array {
  const getPeriod = (row: number): number => Math.floor(timeBlocks[row]! / blocksPerPeriod);
  const rowsByPeriod: number[][] = [];
  for (const row of permuted) {
    rowsByPeriod[getPeriod(row)] ??= [];
    rowsByPeriod[getPeriod(row)]!.push(row);
  }
  return rows.map((row) => rowsByPeriod[getPeriod(row)]!.pop()!);
}

/** Adds up the members' {@link PermutationSums}. */
export class PermutationTally {
  readonly #weights = new Float64Array(blockCount);
  readonly #rises: Float64Array[];

  constructor(featureCount: number) {
    this.#rises = Array.from({ length: featureCount }, () => new Float64Array(blockCount));
  }

  add({ weights, features, rises }: PermutationSums): void {
    for (let block = 0; block < blockCount; block++) {
      this.#weights[block]! += weights[block]!;
      for (let i = 0; i < features.length; i++) {
        this.#rises[features[i]!]![block]! += rises[i * blockCount + block]!;
      }
    }
  }

  /** Each feature's mean rise in loss, or `null` if fewer than two blocks were ever left out. */
  estimates(): Estimate[] | null {
    const weights = this.#weights;
    const blocks = weights.filter((weight) => weight > 0).length;
    if (blocks < 2) return null;
    const total = sum(weights);
    return this.#rises.map((rises) => {
      // The standard error of a ratio of sums, by linearisation.
      const value = sum(rises) / total;
      const squares = sum(rises.map((rise, block) => (rise - value * weights[block]!) ** 2));
      return estimate(value, Math.sqrt((squares * blocks) / (blocks - 1)) / total);
    });
  }
}
