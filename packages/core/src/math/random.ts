import seedrandom from "seedrandom";

/** The root of all randomness in a run. The same seed gives the same bits on any executor. */
export type Seed = number | string;

/** Draws uniformly from [0, 1), like `Math.random`. */
export type Random = () => number;

/**
 * Opens the stream named by a path such as `"7/replicate/12/member/3"`.
 *
 * A stream depends on its path alone, never on what was drawn before or on which thread.
 */
export function randomStream(path: string): Random {
  return seedrandom.alea(path);
}

/** Draws uniformly from 0, 1, …, count − 1. */
export function randomIndex(random: Random, count: number): number {
  return Math.floor(random() * count);
}

/** Draws from the standard normal distribution, by the Box–Muller transform. */
export function randomNormal(random: Random): number {
  // 1 − u is never 0, so the logarithm is finite.
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** Returns 0, 1, …, count − 1 in random order (Fisher–Yates, inside out). */
export function randomOrder(random: Random, count: number): Int32Array {
  const order = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const j = randomIndex(random, i + 1);
    order[i] = order[j]!;
    order[j] = i;
  }
  return order;
}
