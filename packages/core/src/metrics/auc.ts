import { countBelow } from "../math/count-below.ts";
import { sum } from "../math/moments.ts";

/** What {@link areaUnderCurve} ranks: each row's class, weight and probabilities. */
interface RankedRows {
  readonly targets: Float64Array;
  readonly weights: Float64Array | null;
  readonly outputs: Float64Array;
}

/**
 * Weighs the pairs of a row of the class and a row of another, and those of them in which the first
 * gets the higher probability of the class, with a tie counting half. Their ratio is the AUC. Only
 * the class's own rows are sorted, so many classes cost little.
 *
 * @param unit - The weight that counts as 1, such as the total, so that no product overflows.
 */
export function countWins(
  rows: RankedRows,
  code: number,
  unit: number,
): { wins: number; pairs: number } {
  const levels = Float64Array.from(ownProbabilities(rows, code)).sort();
  const [inside, outside] = weighSlots(rows, code, levels);
  let [wins, insideTotal, outsideTotal] = [0, 0, 0];
  for (let slot = 0; slot < inside.length; slot++) {
    wins += inside[slot]! * ((outsideTotal + outside[slot]! / 2) / unit);
    insideTotal += inside[slot]!;
    outsideTotal += outside[slot]!;
  }
  return { wins: wins / unit, pairs: (insideTotal * (outsideTotal / unit)) / unit };
}

/** The chance that a row of the class gets a higher probability of it than a row of another. */
export function areaUnderCurve(rows: RankedRows, code: number): number {
  const totalWeight = rows.weights ? sum(rows.weights) : rows.targets.length;
  // A power of two divides exactly.
  const { wins, pairs } = countWins(rows, code, 2 ** Math.floor(Math.log2(totalWeight)));
  return wins / pairs;
}

/** The probabilities that the class's own rows get for it. */
function ownProbabilities({ targets, outputs }: RankedRows, code: number): Set<number> {
  const width = outputs.length / targets.length;
  const own = new Set<number>();
  for (let row = 0; row < targets.length; row++) {
    if (targets[row] === code) own.add(outputs[row * width + code]!);
  }
  return own;
}

/** Slot 2i + 1 is a probability equal to levels[i], and slot 2i one between it and the last. */
function weighSlots(
  { targets, weights, outputs }: RankedRows,
  code: number,
  levels: Float64Array,
): [inside: Float64Array, outside: Float64Array] {
  const width = outputs.length / targets.length;
  const inside = new Float64Array(2 * levels.length + 1);
  const outside = new Float64Array(inside.length);
  for (let row = 0; row < targets.length; row++) {
    const probability = outputs[row * width + code]!;
    const below = countBelow(levels, probability);
    const slot = 2 * below + Number(below < levels.length && levels[below] === probability);
    (targets[row] === code ? inside : outside)[slot]! += weights?.[row] ?? 1;
  }
  return [inside, outside];
}
