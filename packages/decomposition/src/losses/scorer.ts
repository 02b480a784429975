/** Computes named quantities at one test point, from the predictions of all the fits there. */
export interface Scorer<Name extends string> {
  /** Starts with those in `Name`. Some scorers compute more. */
  readonly names: readonly (Name | (string & {}))[];
  /**
   * `values` has one row per fit, and may be overwritten. The returned function writes the
   * quantities to `out` in the order of `names`, omitting the fit `omittedFit`, or none if it is −1.
   */
  prepare(
    values: Float64Array,
    fitCount: number,
    truth: Float64Array,
  ): (omittedFit: number, out: Float64Array) => void;
}

/** Returns a scorer that averages each named quantity over the fits. */
export function createMeanScorer<Name extends string>(...names: Name[]): Scorer<Name> {
  const outputCount = names.length;
  return {
    names,
    prepare(values, fitCount) {
      const totals = sumColumns(values, outputCount);
      return (omittedFit, out) => {
        for (let k = 0; k < outputCount; k++)
          out[k] = computeJackknifeMean(totals, values, fitCount, omittedFit, k);
      };
    },
  };
}

/** Sums each column of a row-major matrix. */
export function sumColumns(values: Float64Array, outputCount: number): number[] {
  const totals = new Array<number>(outputCount).fill(0);
  for (let start = 0; start < values.length; start += outputCount) {
    for (let k = 0; k < outputCount; k++) totals[k]! += values[start + k]!;
  }
  return totals;
}

/** The mean of column `k` without the fit `omittedFit`, or over all fits if it is −1. */
export function computeJackknifeMean(
  totals: readonly number[],
  values: Float64Array,
  fitCount: number,
  omittedFit: number,
  k: number,
): number {
  if (omittedFit < 0) return totals[k]! / fitCount;
  return (totals[k]! - values[omittedFit * totals.length + k]!) / (fitCount - 1);
}
