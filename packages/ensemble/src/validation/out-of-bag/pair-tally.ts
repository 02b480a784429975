import type { Dataset } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { countBelow, randomIndex, randomStream } from "@bagwood/core/internal/math";
import type { SparseOutputs } from "@bagwood/tree/internal";
import type { LeftOut } from "./out-of-bag-tally.ts";

/** Enough that the luck of the pairs is a fraction of the AUC's own standard error. */
const pairsPerRow = 2;
const mostPairs = 20_000;

/**
 * Measures how far leaving rows out lowers the AUC.
 *
 * A row's out-of-bag members lack its own label and mostly hold its neighbour's. So of two
 * neighbours, the one that is of a class gets the lower probability of it. Members that left out
 * both rows have no such leaning. This compares random pairs of rows in both ways.
 *
 * @see Airola, Pahikkala, Waegeman, De Baets and Salakoski (2011), on leave-pair-out estimates.
 */
export class PairTally {
  /** Each pair has a class, a row of that class, and a row of another. */
  readonly #pairs: Pairs;
  /** The first row's lead, summed over the members that left out both. NaN until one does. */
  readonly #leads: Float64Array;
  /** Where each row is among the present member's outputs, or −1. */
  readonly #places: Int32Array;
  /** The pairs of which the present member left out both rows. */
  readonly #shared: Int32Array;

  constructor(data: Dataset, path: string) {
    this.#pairs = drawPairs(data, path);
    this.#leads = new Float64Array(this.#pairs.codes.length).fill(NaN);
    this.#places = new Int32Array(data.rowCount);
    this.#shared = new Int32Array(this.#leads.length);
  }

  add({ rows, outputs }: LeftOut): void {
    const { codes, insiders, outsiders } = this.#pairs;
    const [leads, places, shared] = [this.#leads, this.#places.fill(-1), this.#shared];
    for (let i = 0; i < rows.length; i++) places[rows[i]!] = i;
    let count = 0;
    for (let pair = 0; pair < codes.length; pair++) {
      shared[count] = pair;
      count += +((places[insiders[pair]!]! | places[outsiders[pair]!]!) >= 0);
    }
    for (let i = 0; i < count; i++) {
      const pair = shared[i]!;
      const insider = places[insiders[pair]!]!;
      const outsider = places[outsiders[pair]!]!;
      const code = codes[pair]!;
      const lead = shareAt(outputs, insider, code) - shareAt(outputs, outsider, code);
      leads[pair] = (leads[pair] || 0) + lead;
    }
  }

  /**
   * How much higher the AUC is by shared members than by each row's own. Shared members are few, so
   * where members vary much this is below 0, and the usual figure is the better one.
   */
  aucBias(meanOf: (row: number, code: number) => number): number {
    const { codes, insiders, outsiders } = this.#pairs;
    let [gained, count] = [0, 0];
    for (let pair = 0; pair < codes.length; pair++) {
      const lead = this.#leads[pair]!;
      if (Number.isNaN(lead)) continue;
      const usual = meanOf(insiders[pair]!, codes[pair]!) - meanOf(outsiders[pair]!, codes[pair]!);
      gained += (Math.sign(lead) - Math.sign(usual)) / 2;
      count++;
    }
    return count > 0 ? gained / count : 0;
  }
}

function shareAt({ values, classes }: SparseOutputs, i: number, code: number): number {
  const { ends, codes } = classes!;
  for (let at = i === 0 ? 0 : ends[i - 1]!; at < ends[i]!; at++) {
    if (codes[at] === code) return values[at]!;
  }
  return 0;
}

type Pairs = Record<"codes" | "insiders" | "outsiders", Int32Array>;

/** Draws pairs as the AUC counts them: each class equally, and each row by its weight. */
function drawPairs(data: Dataset, path: string): Pairs {
  const { targets, weights } = data;
  const rows = activeRows(data);
  const members = data.classes.map((): number[] => []);
  for (const row of rows) members[targets[row]!]!.push(row);
  // Rows lie class after class along a line, each as long as its weight.
  const line = ([] as number[]).concat(...members);
  const ends = new Float64Array(line.length);
  for (let i = 0, end = 0; i < line.length; i++) {
    end += weights?.[line[i]!] ?? 1;
    ends[i] = end;
  }
  let taken = 0;
  const stretches = members.flatMap(({ length }, code) => {
    const start = ends[taken - 1] ?? 0;
    taken += length;
    return length > 0 ? [{ code, start, size: ends[taken - 1]! - start }] : [];
  });
  const rowAt = (spot: number): number => line[Math.min(countBelow(ends, spot), line.length - 1)]!;

  const count = stretches.length > 1 ? Math.min(mostPairs, pairsPerRow * rows.length) : 0;
  const pairs = {
    codes: new Int32Array(count),
    insiders: new Int32Array(count),
    outsiders: new Int32Array(count),
  };
  const random = randomStream(`${path}/pairs`);
  for (let pair = 0; pair < count; pair++) {
    const { code, start, size } = stretches[randomIndex(random, stretches.length)]!;
    const other = random() * (ends[line.length - 1]! - size);
    pairs.codes[pair] = code;
    pairs.insiders[pair] = rowAt(start + random() * size);
    pairs.outsiders[pair] = rowAt(other < start ? other : other + size);
  }
  return pairs;
}
