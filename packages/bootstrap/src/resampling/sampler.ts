import { InputError, limits, type Random } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { en, ja } from "@bagwood/core/internal/messages";
import { type Rule, rule } from "@bagwood/core/internal/options";
import { type Draw, drawDistinct, drawEvenly, drawWeighted, roundAtRandom } from "./draw.ts";
import { type Design, findUnits, poolWeight, type Units } from "./units.ts";

/** How many draws a resample makes, and how. */
export interface Scheme {
  /** Draws as many from each stratum as the rarest one holds. @defaultValue false */
  readonly balanced?: boolean;
  /**
   * The number of draws, or a fraction of the default. With groups, it counts groups.
   * @defaultValue one for each row of positive weight
   */
  readonly size?: number | { readonly fraction: number };
  /** Whether a row can be drawn again. `false` gives subsamples. @defaultValue true */
  readonly replace?: boolean;
}

/** Options of {@link createSampler}. The caller has checked each by itself. */
export interface SamplerOptions extends Design, Scheme {}

/** Draws one resample: how many times each row counts. It keeps no state between calls. */
export type Sampler = (random: Random) => Uint32Array;

export const sizeRule: Rule = rule.either(rule.integer(1, limits.rows), rule.fraction);

/**
 * Does the work that all resamples of the same rows share.
 *
 * @throws {@link InputError} for a combination that has no meaning: unequal weights without
 * replacement, a group in several strata, or more distinct draws than there are rows.
 */
export function createSampler(rowCount: number, options: SamplerOptions = {}): Sampler {
  const { strata, balanced = false, replace = true } = options;
  if (balanced && !strata) {
    throw new InputError("invalid-option", "balanced needs classes or strata to balance.");
  }
  const units = findUnits(rowCount, options);
  const { count, pools, rowCounts } = units;
  const size = countDraws(units, options);
  const draws = pools.map((pool) => chooseDraw(pool, units, replace));

  // Pool k makes the draws from ends[k − 1] to ends[k].
  const shares = pools.map((pool) => (balanced ? 1 : poolWeight(pool, units)));
  const total = sum(shares);
  let running = 0;
  const ends = shares.map((share) => {
    running += share;
    return running === total ? size : Math.min(size, (size * running) / total);
  });
  const whole = ends.every(Number.isInteger);

  return (random) => {
    const counts = new Uint32Array(count);
    // One u rounds all the ends, so the draws add up and each pool's share is right on average.
    const u = whole ? 0 : random();
    for (let k = 0, start = 0; k < draws.length; k++) {
      const end = roundAtRandom(ends[k]!, u);
      draws[k]!(counts, end - start, random);
      start = end;
    }
    return rowCounts(counts, random);
  };
}

function countDraws({ pools, members }: Units, { balanced, size, replace = true }: Scheme): number {
  const lengths = pools.map(({ length }) => length);
  const full = balanced ? pools.length * lengths.reduce((a, b) => Math.min(a, b)) : sum(lengths);
  if (typeof size !== "number") return Math.max(1, Math.round(full * (size?.fraction ?? 1)));
  if (replace || size <= full) return size;
  throw new InputError("invalid-option", {
    en: en`Without replacement at most ${full} ${members ? "groups" : "rows"} can be
      drawn${balanced && " in balance"}, not ${size}. Draw fewer, or draw with
      replacement.`,
    ja: ja`非復元抽出で${balanced && "クラスを均等に"}引けるのは ${full} ${members ? "グループ" : "行"}までで、
      ${size} は引けません。数を減らすか、復元抽出にしてください。`,
  });
}

function chooseDraw(pool: Int32Array, { weights }: Units, replace: boolean): Draw {
  if (!weights) return replace ? drawEvenly(pool) : drawDistinct(pool);
  if (replace) return drawWeighted(pool, gather(weights, pool));
  throw new InputError("invalid-option", {
    en: en`Without replacement a row counts once at most, so rows cannot count in proportion to
      unequal weights. Draw with replacement, or leave out the weights.`,
    ja: ja`非復元抽出では 1 行が 1 回までしか選ばれず、重みに比例させられません。
      復元抽出にするか、重みを外してください。`,
  });
}
