/** An uncertain figure. `low` and `high` bound its 95% interval. */
export interface Estimate {
  /** The best estimate. */
  readonly value: number;
  /** The standard deviation of `value` from one sample to another. */
  readonly standardError: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** The upper end of the interval. */
  readonly high: number;
}

/** Φ⁻¹(0.975). */
const normalQuantile = 1.959963984540054;

/** Puts an interval of ± `quantile` standard errors around a value. */
export function estimate(
  value: number,
  standardError: number,
  quantile: number = normalQuantile,
): Estimate {
  const margin = quantile * standardError;
  return { value, standardError, low: value - margin, high: value + margin };
}
