import { mean } from "@bagwood/core/internal/math";
import type { Contestant } from "./contestants.ts";
import type { Measures } from "./trial.ts";

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

/** Every trial of one run. Whatever was not measured reads as NaN. */
export class Results {
  readonly #trials = new Map<string, Measures[]>();

  add(workload: string, contestant: Contestant, measures: Measures): void {
    const key = `${workload}/${contestant}`;
    this.#trials.set(key, [...(this.#trials.get(key) ?? []), measures]);
  }

  median(workload: string, contestant: Contestant, measure: keyof Measures): number {
    return median(this.#byRound(workload, contestant, measure));
  }

  /** The median of a contestant's figure over Bagwood's on one thread in the same round. */
  ratio(workload: string, contestant: Contestant, measure: keyof Measures): number {
    const ours = this.#byRound(workload, "bagwood", measure);
    const theirs = this.#byRound(workload, contestant, measure);
    return median(theirs.map((figure, round) => figure / ours[round]!));
  }

  #byRound(workload: string, contestant: Contestant, measure: keyof Measures): number[] {
    const trials = this.#trials.get(`${workload}/${contestant}`) ?? [];
    return trials.map((measures) => measures[measure] ?? NaN);
  }
}
