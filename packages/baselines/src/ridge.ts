import type { Learner, LearnerDefinition } from "@bagwood/core";
import { rowLearner } from "@bagwood/core/internal/learners";
import { checkLinear, leastSquares } from "./least-squares.ts";
import { ridgeRules } from "./options.ts";
import { centred, indicatorTerms, numericTerms, splitNumericTerms } from "./terms.ts";

/** Options of {@link ridge}. */
export interface RidgeOptions {
  /** The penalty on the squared slopes. 0 gives least squares. @defaultValue 1 */
  readonly alpha?: number;
  /**
   * Scales numeric features to variance 1, so that their units do not matter. Outliers that a wide
   * gap separates from the other values are scaled apart, with slopes of their own. @defaultValue true
   */
  readonly standardize?: boolean;
}

const definition: LearnerDefinition<Required<RidgeOptions>> = {
  name: "ridge",
  options: { alpha: 1, standardize: true },
  fit(x, y, { task, features, weights, options }) {
    const sample = { x, weights, features };
    const numbers = options.standardize
      ? Object.values(splitNumericTerms(sample)).flat()
      : numericTerms(sample);
    const indicators = indicatorTerms(sample);
    checkLinear(task, numbers.length + indicators.length);
    const terms = [
      ...centred(numbers, sample, options.standardize),
      ...centred(indicators, sample, false),
    ];
    return leastSquares(terms, sample, y, options.alpha);
  },
};

/**
 * Linear regression that minimises Σ w·residual² + alpha·Σ slope². The intercept is not penalised.
 * Where the rows do not determine the slopes, `alpha: 0` gives those of least norm.
 *
 * Each category gets an indicator. A missing number is replaced by its column's mean, and gets an
 * indicator too. There may be 1,000 terms in all.
 *
 * @example
 * ```ts
 * import { ridge } from "@bagwood/baselines";
 * import { fromMatrix } from "@bagwood/core";
 *
 * const model = await ridge({ alpha: 0 }).fit(fromMatrix([[1], [2], [3]], [3, 5, 7]));
 * model.predict([[10]]); // about [21]
 * ```
 */
export function ridge(options: RidgeOptions = {}): Learner {
  return rowLearner("ridge", definition, ridgeRules, options);
}
