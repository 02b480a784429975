import type { Random } from "@bagwood/core";
import { mean, randomOrder, sum } from "@bagwood/core/internal/math";
import type { Units } from "../resampling/units.ts";

/** Rows that the jackknife leaves out together. */
export type Block = readonly number[];

/**
 * Up to this many units are left out one at a time. More are left out in about this many random
 * blocks: a block's influence is the sum of its rows', which keeps the sums of squares and cubes
 * that the acceleration needs, to within about 1/blocks (Efron and Narasimhan 2020).
 */
const mostBlocks = 1000;

/** Enough to show skewness, however small a stratum's share of the rows. */
const fewestBlocks = 10;

/** Divides each stratum into blocks. One with a single unit never varies, and is skipped. */
export function jackknifeBlocks({ pools, members }: Units, random: Random): Block[][] {
  const unitCount = sum(pools.map(({ length }) => length));
  return pools
    .filter(({ length }) => length > 1)
    .map((pool) => {
      const share = Math.max(fewestBlocks, Math.ceil((mostBlocks * pool.length) / unitCount));
      const blocks = Array.from({ length: Math.min(pool.length, share) }, (): number[] => []);
      for (const [i, position] of randomOrder(random, pool.length).entries()) {
        const unit = pool[position]!;
        for (const row of members?.[unit] ?? [unit]) blocks[i % blocks.length]!.push(row);
      }
      return blocks;
    });
}

/**
 * BCa's acceleration, ΣL³ / (6 (ΣL²)^1.5), from each stratum's m jackknife values, where
 * Lᵢ = (their mean − the value without block i)·(m − 1)/m. It is NaN if no block has influence.
 */
export function acceleration(jackknife: readonly (readonly number[])[]): number {
  const influences = jackknife.flatMap((values) => {
    // Measured from the first, equal values give exactly 0 and not the rounding of their mean.
    const offsets = values.map((value) => value - values[0]!);
    const centre = mean(offsets);
    return offsets.map((offset) => (centre - offset) * (1 - 1 / values.length));
  });
  const largest = influences.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const scaled = influences.map((value) => value / largest);
  // The rounding of `**` varies between Node versions; that of × and √ is fixed by IEEE 754.
  const sumOfSquares = sum(scaled.map((value) => value * value));
  const sumOfCubes = sum(scaled.map((value) => value * value * value));
  return sumOfCubes / (6 * sumOfSquares * Math.sqrt(sumOfSquares));
}
