import type { Dataset } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import type { RowLoss } from "@bagwood/decomposition/internal";
import { applyPriors, type Combination } from "@bagwood/ensemble/internal";

/** How a {@link LossTally} scores. */
interface TallySettings extends Pick<Combination, "priors"> {
  readonly loss: RowLoss;
  /** The size s of the small teams that are scored besides all the trees together. */
  readonly teamSize: number;
  /** The size of the model whose `outputs` are wanted. */
  readonly nEstimators: number;
}

/**
 * Finds each row's loss under any number of trees, from however many trees have predicted it.
 *
 * The out-of-bag error of B trees is really that of about 0.37·B, which overstates the error of a
 * small forest. So a row is scored twice: by all its c trees, and by successive teams of s. A line
 * in 1/B through those two losses is unbiased for squared error and the Brier score at every B,
 * and for any loss at B = s.
 */
export class LossTally {
  readonly #targets: Float64Array;
  readonly #settings: TallySettings;
  readonly #width: number;
  readonly #counts: Int32Array;
  readonly #totals: Float64Array;
  readonly #teamTotals: Float64Array;
  readonly #teamLosses: Float64Array;
  /** The totals of only the first `nEstimators` trees. */
  readonly #leadingTotals: Float64Array;
  readonly #mean: Float64Array;

  constructor(data: Dataset, settings: TallySettings) {
    this.#targets = data.targets;
    this.#settings = settings;
    this.#width = outputWidth(data);
    this.#counts = new Int32Array(data.rowCount);
    this.#teamLosses = new Float64Array(data.rowCount);
    this.#totals = new Float64Array(data.rowCount * this.#width);
    this.#teamTotals = this.#totals.slice();
    this.#leadingTotals = this.#totals.slice();
    this.#mean = new Float64Array(this.#width);
  }

  /** Takes in what one tree says of some rows that it was not trained on. */
  add({ rows, outputs }: { rows: Int32Array; outputs: Float64Array }): void {
    const { teamSize, nEstimators } = this.#settings;
    const [width, totals, teamTotals] = [this.#width, this.#totals, this.#teamTotals];
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]!;
      const count = ++this.#counts[row]!;
      const startsTeam = (count - 1) % teamSize === 0;
      for (let k = 0, at = row * width; k < width; k++, at++) {
        const output = outputs[i * width + k]!;
        totals[at]! += output;
        teamTotals[at] = startsTeam ? output : teamTotals[at]! + output;
        if (count <= nEstimators) this.#leadingTotals[at] = totals[at]!;
      }
      if (count % teamSize === 0) this.#teamLosses[row]! += this.#loss(teamTotals, row, teamSize);
    }
  }

  /** The loss to expect from this many trees, or NaN if no tree has predicted the row. */
  lossAt(row: number, nEstimators: number): number {
    const { teamSize } = this.#settings;
    const count = this.#counts[row]!;
    if (count === 0) return NaN;
    const ofAll = this.#loss(this.#totals, row, count);
    if (count <= teamSize) return ofAll;
    const ofTeam = this.#teamLosses[row]! / Math.floor(count / teamSize);
    return ofAll + (ofTeam - ofAll) * alongInverse(nEstimators, teamSize, count);
  }

  /** The row's prediction by at most `nEstimators` trees. It is good until the next call. */
  outputsAt(row: number): Float64Array {
    const count = Math.min(this.#counts[row]!, this.#settings.nEstimators);
    return this.#combine(this.#leadingTotals, row, count);
  }

  #loss(totals: Float64Array, row: number, count: number): number {
    return this.#settings.loss(this.#combine(totals, row, count), this.#targets[row]!);
  }

  #combine(totals: Float64Array, row: number, count: number): Float64Array {
    for (let k = 0; k < this.#width; k++) this.#mean[k] = totals[row * this.#width + k]! / count;
    return applyPriors(this.#mean, this.#settings.priors);
  }
}

/** Where 1/size lies on the way from 1/many (0) to 1/few (1). */
export function alongInverse(size: number, few: number, many: number): number {
  return (1 / size - 1 / many) / (1 / few - 1 / many);
}
