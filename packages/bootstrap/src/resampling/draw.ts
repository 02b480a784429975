import type { Random } from "@bagwood/core";
import { mean, randomIndex } from "@bagwood/core/internal/math";

/** Makes `size` draws, and adds each to `counts`, which is zero wherever a draw can land. */
export type Draw = (counts: Uint32Array, size: number, random: Random) => void;

/** Draws from `pool` with replacement, each with the same chance. */
export function drawEvenly(pool: Int32Array): Draw {
  const { length } = pool;
  // The pool ascends, so this means it is 0, 1, 2, …, and a look-up would only miss the cache.
  if (pool[length - 1] === length - 1) {
    return (counts, size, random) => {
      for (let i = 0; i < size; i++) counts[(random() * length) | 0]!++;
    };
  }
  return (counts, size, random) => {
    for (let i = 0; i < size; i++) counts[pool[(random() * length) | 0]!]!++;
  };
}

/** Draws from `pool` without replacement, by Floyd's method, which needs no shuffled copy. */
export function drawDistinct(pool: Int32Array): Draw {
  return (counts, size, random) => {
    for (let last = pool.length - size; last < pool.length; last++) {
      const drawn = pool[randomIndex(random, last + 1)]!;
      counts[counts[drawn] ? pool[last]! : drawn] = 1;
    }
  };
}

/** Draws `pool[i]` in proportion to `weights[i]`, in constant time (Walker's alias method). */
export function drawWeighted(pool: Int32Array, weights: Float64Array): Draw {
  const average = mean(weights);
  // Slot i gives pool[i] with chance keep[i], and otherwise alias[i].
  const keep = weights.map((weight) => weight / average);
  const alias = pool.slice();
  const light: number[] = [];
  const heavy: number[] = [];
  for (let i = 0; i < keep.length; i++) (keep[i]! < 1 ? light : heavy).push(i);
  while (light.length > 0 && heavy.length > 0) {
    const filled = light.pop()!;
    const donor = heavy.at(-1)!;
    alias[filled] = pool[donor]!;
    keep[donor]! -= 1 - keep[filled]!;
    if (keep[donor]! < 1) light.push(heavy.pop()!);
  }
  return (counts, size, random) => {
    for (let i = 0; i < size; i++) {
      const slot = (random() * pool.length) | 0;
      counts[random() < keep[slot]! ? pool[slot]! : alias[slot]!]!++;
    }
  };
}

/** Rounds up when the fractional part is above `u`, so that a uniform `u` keeps the mean. */
export function roundAtRandom(value: number, u: number): number {
  const whole = Math.floor(value);
  return value - whole > u ? whole + 1 : whole;
}
