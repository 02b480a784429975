import type { Dataset } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { chooseClass } from "@bagwood/core/internal/learners";
import { residual, squaredLoss } from "@bagwood/core/internal/scores";
import type { SparseOutputs } from "@bagwood/tree/internal";
import { applyPriors, type Combination } from "../../model/combine.ts";

/** The rows that one member left out, and what it says of them. */
export interface LeftOut {
  readonly rows: Int32Array;
  readonly outputs: SparseOutputs;
}

/**
 * The squared error (for classes, the Brier score) of B members is `limit + spread / B`.
 * After balanced sampling, both refer to the probabilities before their correction.
 */
export interface Convergence {
  /** The error of endlessly many members. */
  readonly limit: number;
  /** The variance between the members' predictions for a row, averaged over the rows. */
  readonly spread: number;
}

type ClassRuns = NonNullable<SparseOutputs["classes"]>;

/** Gathers, member by member, what is said of each row by the members that left it out. */
export class OutOfBagTally {
  /** The error after each member. It is NaN until some row has been left out. */
  readonly curve: number[] = [];
  /** How many members left each row out. */
  readonly counts: Int32Array;
  readonly #data: Dataset;
  readonly #combination: Combination;
  readonly #totals: Float64Array;
  /** Per row, the sum of the members' own squared losses, which no offset in the target swamps. */
  readonly #memberLosses: Float64Array;
  /** Per row, its present weighted loss; and the sums over rows that give the error. */
  readonly #losses: Float64Array;
  /** Per row, the first class with the greatest total. Only the class added to can overtake it. */
  readonly #leaders: Int32Array;
  /** Working space: the loss of each row that was last added to, and one row's mean. */
  readonly #newLosses: Float64Array;
  readonly #mean: Float64Array;
  #loss = 0;
  #weight = 0;

  constructor(data: Dataset, combination: Combination) {
    this.#data = data;
    this.#combination = combination;
    this.counts = new Int32Array(data.rowCount);
    this.#totals = new Float64Array(data.rowCount * outputWidth(data));
    this.#memberLosses = new Float64Array(data.rowCount);
    this.#leaders = new Int32Array(data.rowCount);
    this.#newLosses = new Float64Array(data.rowCount);
    this.#mean = new Float64Array(outputWidth(data));
    this.#losses = new Float64Array(data.rowCount);
  }

  add({ rows, outputs }: LeftOut): void {
    if (outputs.classes) this.#addShares(rows, outputs.values, outputs.classes);
    else this.#addNumbers(rows, outputs.values);
    this.#replaceLosses(rows);
    this.curve.push(Math.max(this.#loss, 0) / this.#weight);
  }

  #replaceLosses(rows: Int32Array): void {
    const { counts } = this;
    const { weights } = this.#data;
    const losses = this.#losses;
    const newLosses = this.#newLosses;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]!;
      const weight = weights ? weights[row]! : 1;
      this.#weight += weight * +(counts[row] === 1);
      this.#loss += weight * newLosses[i]! - losses[row]!;
      losses[row] = weight * newLosses[i]!;
    }
  }

  #addNumbers(rows: Int32Array, values: Float64Array): void {
    const { counts } = this;
    const { targets } = this.#data;
    const totals = this.#totals;
    const memberLosses = this.#memberLosses;
    const newLosses = this.#newLosses;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]!;
      totals[row]! += values[i]!;
      const own = residual(values[i]!, targets[row]!);
      const joint = residual(totals[row]! / ++counts[row]!, targets[row]!);
      memberLosses[row]! += own * own;
      newLosses[i] = joint * joint;
    }
  }

  #addShares(rows: Int32Array, shares: Float64Array, { ends, codes }: ClassRuns): void {
    const { counts } = this;
    const { targets, classes } = this.#data;
    const { priors, threshold } = this.#combination;
    const totals = this.#totals;
    const leaders = this.#leaders;
    const memberLosses = this.#memberLosses;
    const newLosses = this.#newLosses;
    for (let i = 0, at = 0; i < rows.length; i++) {
      const row = rows[i]!;
      const start = row * classes.length;
      const target = targets[row]! | 0;
      let leader = leaders[row]!;
      let brier = 1;
      for (; at < ends[i]!; at++) {
        const code = codes[at]!;
        const share = shares[at]!;
        brier += share * (share - 2 * +(code === target));
        totals[start + code]! += share;
        // Whether a member agrees with the rest is a coin toss, which a branch would mispredict.
        const lead = totals[start + code]! - totals[start + leader]!;
        leader += (code - leader) * (+(lead > 0) | (+(lead === 0) & +(code < leader)));
      }
      counts[row]!++;
      leaders[row] = leader;
      memberLosses[row]! += brier;
      newLosses[i] = +((priors || threshold !== undefined ? this.#choose(row) : leader) !== target);
    }
  }

  /** The class that the members so far give a row, after the priors and the threshold. */
  #choose(row: number): number {
    const { priors, threshold } = this.#combination;
    const mean = this.#mean;
    const width = mean.length;
    for (let k = 0; k < width; k++) mean[k] = this.#totals[row * width + k]! / this.counts[row]!;
    return chooseClass(applyPriors(mean, priors), 0, width, threshold);
  }

  /** The rows that at least `least` members left out. */
  rows(least = 1): Int32Array {
    const rows = new Int32Array(this.counts.length);
    let count = 0;
    for (let row = 0; row < rows.length; row++) if (this.counts[row]! >= least) rows[count++] = row;
    return rows.subarray(0, count);
  }

  /** The mean of the members' outputs for each of these rows, before any correction. */
  means(rows: Int32Array): Float64Array {
    const width = outputWidth(this.#data);
    const means = new Float64Array(rows.length * width);
    for (let i = 0; i < rows.length; i++) {
      for (let k = 0; k < width; k++) {
        means[i * width + k] = this.#totals[rows[i]! * width + k]! / this.counts[rows[i]!]!;
      }
    }
    return means;
  }

  /**
   * {@link Convergence} row by row, for the rows left out by c ≥ 2 members. With v the sample
   * variance of their outputs, `spread = v` and `limit = residual² − v / c`.
   */
  convergenceByRow(): { rows: Int32Array; limits: Float64Array; spreads: Float64Array } {
    const data = this.#data;
    const width = outputWidth(data);
    const rows = this.rows(2);
    const means = this.means(rows);
    const [limits, spreads] = [new Float64Array(rows.length), new Float64Array(rows.length)];
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]!;
      const count = this.counts[row]!;
      const loss = squaredLoss(data, means, i * width, width, data.targets[row]!);
      spreads[i] = Math.max(0, this.#memberLosses[row]! - count * loss) / (count - 1);
      limits[i] = loss - spreads[i]! / count;
    }
    return { rows, limits, spreads };
  }
}
