import { type Estimate, InputError, type RunOptions, type Warning } from "@bagwood/core";
import { runRules } from "@bagwood/core/internal/execution";
import { mean, sampleVariance } from "@bagwood/core/internal/math";
import { en, ja, warning } from "@bagwood/core/internal/messages";
import {
  checkOptions,
  checkValue,
  described,
  type Rules,
  rule,
} from "@bagwood/core/internal/options";
import { encodeDesign, type Grouping } from "../resampling/design.ts";
import {
  bcaTails,
  between,
  type Interval,
  type IntervalMethod,
  mirror,
  type Tails,
} from "./intervals.ts";
import { acceleration } from "./jackknife.ts";
import { type Replicates, replicate } from "./replicate.ts";
import { onCounts, type Statistic, type StatisticName } from "./statistics.ts";

/** Options of {@link bootstrap}. The statistic always runs on this thread. */
export interface BootstrapOptions extends Grouping, RunOptions {
  /** How many resamples to draw. @defaultValue 9,999, or 1,999 for more than 10,000 rows */
  readonly resamples?: number;
  /** The confidence level. @defaultValue 0.95 */
  readonly level?: number;
  /**
   * Which interval gives `low` and `high`.
   * @defaultValue BCa, or the percentile interval with a warning where BCa is undefined
   */
  readonly method?: IntervalMethod;
}

/** A statistic's value on the data, with its uncertainty. `low` and `high` are at `level`. */
export interface BootstrapResult extends Estimate {
  /** The mean of the replicates minus `value`. */
  readonly bias: number;
  /** The interval that `low` and `high` come from. */
  readonly method: IntervalMethod;
  /** The confidence level, such as 0.95. */
  readonly level: number;
  /** How many resamples were drawn. */
  readonly resamples: number;
  /** All three intervals. Where `bca` is `null`, a warning says why. */
  readonly intervals: {
    /** The quantiles of the replicates. */
    readonly percentile: Interval;
    /** The percentile interval, reflected about `value`. */
    readonly basic: Interval;
    /** The percentile interval, corrected for bias and skewness. */
    readonly bca: Interval | null;
  };
  /** BCa's measure of skewness, from the jackknife, or `null` if it is undefined. */
  readonly acceleration: number | null;
  /** The statistic on each resample, ascending. */
  readonly replicates: Float64Array;
  /** What may make the interval untrustworthy. */
  readonly warnings: readonly Warning[];
}

export const bootstrapRules: Rules<BootstrapOptions> = {
  ...runRules,
  groups: rule.array,
  strata: rule.array,
  resamples: described(rule.integer(2, 10_000_000), {
    label: { en: "Resamples", ja: "再標本の数" },
    help: "the number of resamples",
    automatic: "9999, or 1999 for more than 10,000 rows",
  }),
  level: described(rule.probability, {
    label: { en: "Confidence level", ja: "信頼水準" },
    help: "the confidence level",
    default: 0.95,
    placeholder: "P",
  }),
  method: described(rule.oneOf("bca", "percentile", "basic"), {
    label: { en: "Interval", ja: "区間の種類" },
    help: "the kind of interval",
    automatic: "bca, where it is defined",
    placeholder: "NAME",
  }),
};

/**
 * Estimates the standard error, bias and confidence interval of any statistic, by recomputing it
 * on resamples of the rows.
 *
 * @param statistic - A function of the rows, or, for numbers, the name of a built-in one.
 * @throws {@link InputError} if the statistic is not a finite number on some resample, or if
 * `method` is `"bca"` and that interval is undefined.
 * @see Efron (1987), Better bootstrap confidence intervals.
 * @example
 * ```ts
 * import { bootstrap } from "@bagwood/bootstrap";
 *
 * const hours = [3, 5, 7, 18, 43, 85, 91, 98, 100, 130, 230, 487];
 * const { value, low, high } = await bootstrap(hours, "mean");
 * console.log(value, low, high); // about 108, 57 and 226
 * ```
 */
export async function bootstrap<Item>(
  data: ArrayLike<Item>,
  statistic: Statistic<Item> | (Item extends number ? StatisticName : never),
  options: BootstrapOptions = {},
): Promise<BootstrapResult> {
  checkOptions("bootstrap", options, bootstrapRules);
  checkValue("bootstrap", "statistic", statistic, rule.either(rule.function, rule.text));
  const design = encodeDesign("bootstrap", data, options);
  const { resamples = data.length > 10_000 ? 1999 : 9999, level = 0.95 } = options;
  const ofCounts = onCounts(data, statistic);
  const replicates = await replicate(ofCounts, data.length, design, { ...options, resamples });
  return summarise(replicates, level, options.method);
}

function summarise(replicates: Replicates, level: number, asked?: IntervalMethod): BootstrapResult {
  const { value, sorted, jackknife } = replicates;
  const tails: Tails = [(1 - level) / 2, (1 + level) / 2];
  const a = acceleration(jackknife);
  const bca = bcaTails(sorted, value, a, tails);
  const hasBca = !("en" in bca);
  if (!hasBca && asked === "bca") {
    throw new InputError("undefined-result", {
      en: en`BCa is undefined, because ${bca}. Use the percentile interval.`,
      ja: ja`${bca}ため、BCa は定義できません。パーセンタイル区間を使ってください。`,
    });
  }
  const percentile = between(sorted, tails);
  const intervals = {
    percentile,
    basic: mirror(percentile, value),
    bca: hasBca ? between(sorted, bca) : null,
  };
  const method = asked ?? (hasBca ? "bca" : "percentile");
  const warnings = cautions(replicates, hasBca && method === "bca" ? bca : tails);
  if (!hasBca) {
    warnings.unshift(
      warning("bca-undefined", {
        en: en`BCa is undefined, because ${bca}.`,
        ja: ja`${bca}ため、BCa は定義できません。`,
      }),
    );
  }

  // Scaled to at most 1, so that their squares neither overflow nor vanish.
  const scale = Math.max(value - sorted[0]!, sorted.at(-1)! - value) || 1;
  const deviations = sorted.map((replicate) => (replicate - value) / scale);
  return {
    value,
    standardError: scale * Math.sqrt(sampleVariance(deviations)),
    ...intervals[method]!,
    bias: scale * mean(deviations),
    method,
    level,
    resamples: sorted.length,
    intervals,
    acceleration: Number.isNaN(a) ? null : a,
    replicates: sorted,
    warnings,
  };
}

function cautions({ sorted, units }: Replicates, [low, high]: Tails): Warning[] {
  const warnings: Warning[] = [];
  if (Math.min(low, 1 - high) * sorted.length < 5) {
    warnings.push(
      warning("extreme-replicates", {
        en: en`Fewer than 5 of the ${sorted.length} replicates lie beyond an end of the interval,
      so that end is unstable. Use more resamples.`,
        ja: ja`${sorted.length} 個の再標本のうち、区間の端より外にあるものが 5 個未満で、その端は不安定です。
      再標本を増やしてください。`,
      }),
    );
  }
  const lonely = units.pools.filter(({ length }) => length === 1).length;
  if (lonely > 0) {
    warnings.push(
      warning("single-row-stratum", {
        en: en`${lonely} of the ${units.pools.length} strata hold a single
      ${units.members ? "group" : "row"}, which never varies, so the interval is too
      narrow. Merge them with others.`,
        ja: ja`${units.pools.length} 個の層のうち ${lonely} 個には${units.members ? "グループ" : "行"}が 1 つしかなく、
      再標本で変化しないため、区間が狭く出ます。小さな層をまとめてください。`,
      }),
    );
  }
  return warnings;
}
