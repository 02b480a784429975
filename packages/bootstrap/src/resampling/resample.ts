import type { Seed } from "@bagwood/core";
import { repeatItems } from "@bagwood/core/internal/data";
import { seedRule } from "@bagwood/core/internal/execution";
import { randomStream } from "@bagwood/core/internal/math";
import { checkOptions, type Rules, rule } from "@bagwood/core/internal/options";
import { encodeDesign, type Grouping } from "./design.ts";
import { createSampler, type Scheme, sizeRule } from "./sampler.ts";
import { leftOutRows } from "./units.ts";

/** Options of {@link resample} and {@link resamples}. */
export interface ResampleOptions extends Grouping, Scheme {
  /** One per row, each at least 0. Rows are drawn in proportion to them, and 0 removes a row. */
  readonly weights?: ArrayLike<number>;
  /** The same seed draws the same rows. @defaultValue 0 */
  readonly seed?: Seed;
}

/** One resample of some rows. */
export interface Resample<Item> {
  /** The rows drawn, in their original order, each as often as it was drawn. */
  readonly sample: Item[];
  /** The rows that were not drawn: the out-of-bag rows. With groups, whole groups. */
  readonly leftOut: Item[];
  /** How often each row was drawn. */
  readonly counts: Uint32Array;
}

const rules: Rules<ResampleOptions> = {
  weights: rule.array,
  groups: rule.array,
  strata: rule.array,
  balanced: rule.boolean,
  size: sizeRule,
  replace: rule.boolean,
  seed: seedRule,
};

/**
 * Draws one resample: by default as many rows as there are, with replacement.
 *
 * @throws {@link InputError} for unequal weights without replacement, a group that lies in several
 * strata, or a subsample larger than the data.
 * @example
 * ```ts
 * import { resample } from "@bagwood/bootstrap";
 *
 * const { sample, leftOut } = resample(["a", "b", "c", "d"], { size: 3, replace: false, seed: 1 });
 * console.log(sample.length, leftOut.length); // 3 1
 * ```
 */
export function resample<Item>(
  data: ArrayLike<Item>,
  options: ResampleOptions = {},
): Resample<Item> {
  checkOptions("resample", options, rules);
  return prepare("resample", data, options)(0);
}

/**
 * Draws `count` independent resamples, each when it is asked for. The first is {@link resample}'s.
 *
 * @example
 * ```ts
 * import { resamples } from "@bagwood/bootstrap";
 *
 * for (const { sample } of resamples([1, 2, 3, 4], { count: 3, strata: ["a", "a", "b", "b"] })) {
 *   console.log(sample); // two of 1 and 2, then two of 3 and 4
 * }
 * ```
 */
export function resamples<Item>(
  data: ArrayLike<Item>,
  options: ResampleOptions & { /** @defaultValue 100 */ readonly count?: number } = {},
): Iterable<Resample<Item>> {
  checkOptions("resamples", options, { ...rules, count: rule.integer(0) });
  const { count = 100 } = options;
  const draw = prepare("resamples", data, options);
  return {
    *[Symbol.iterator]() {
      for (let index = 0; index < count; index++) yield draw(index);
    },
  };
}

/** The seed path of a resample, which `bootstrap` shares so that its resamples can be looked at. */
export function resamplePath(seed: Seed, index: number): string {
  return `${seed}/resample/${index}`;
}

function prepare<Item>(
  caller: string,
  data: ArrayLike<Item>,
  options: ResampleOptions,
): (index: number) => Resample<Item> {
  const { balanced, size, replace, seed = 0 } = options;
  const design = encodeDesign(caller, data, options);
  const sampler = createSampler(data.length, { ...design, balanced, size, replace });
  return (index) => {
    const counts = sampler(randomStream(resamplePath(seed, index)));
    const leftOut = Array.from(leftOutRows(counts, design), (row) => data[row]!);
    return { sample: repeatItems(data, counts), leftOut, counts };
  };
}
