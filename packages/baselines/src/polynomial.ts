import type { Learner, LearnerDefinition } from "@bagwood/core";
import { rowLearner } from "@bagwood/core/internal/learners";
import { checkLinear, leastSquares } from "./least-squares.ts";
import { polynomialRules } from "./options.ts";
import { centred, indicatorTerms, splitNumericTerms, type Term } from "./terms.ts";

/** Options of {@link polynomial}. */
export interface PolynomialOptions {
  /** The highest total degree, up to 30. 0 fits a constant, and 1 a plane. @defaultValue 2 */
  readonly degree?: number;
  /** The ridge penalty on the standardised terms. @defaultValue 0 */
  readonly alpha?: number;
}

/**
 * A product of standardised features that varies less than this is constant but for rounding, which
 * standardising would magnify. The square of two equally frequent values is one.
 */
const roundingSd = 1e-8;

const definition: LearnerDefinition<Required<PolynomialOptions>> = {
  name: "polynomial",
  options: { degree: 2, alpha: 0 },
  fit(x, y, { task, features, weights, options: { degree, alpha } }) {
    const sample = { x, weights, features };
    const { inliers, outliers } = splitNumericTerms(sample);
    const factors = centred(inliers, sample, true);
    const outlierTerms = degree > 0 ? centred(outliers, sample, true) : [];
    const indicators = degree > 0 ? indicatorTerms(sample) : [];
    checkLinear(
      task,
      countMonomials(factors.length, degree) + outlierTerms.length + indicators.length,
    );
    const terms = [
      ...centred(monomials(factors, degree), sample, true, roundingSd),
      ...outlierTerms,
      ...centred(indicators, sample, false),
    ];
    return leastSquares(terms, sample, y, alpha);
  },
};

/**
 * Least squares on every product of up to `degree` numeric features. Categories, missing values
 * and outliers are handled as by `ridge`, and their terms are not multiplied.
 *
 * @example
 * ```ts
 * import { polynomial } from "@bagwood/baselines";
 * import { fromMatrix } from "@bagwood/core";
 *
 * const model = await polynomial({ degree: 2 }).fit(fromMatrix([[1], [2], [3]], [1, 4, 9]));
 * model.predict([[5]]); // about [25]
 * ```
 */
export function polynomial(options: PolynomialOptions = {}): Learner {
  return rowLearner("polynomial", definition, polynomialRules, options);
}

/** Every product of 1 to `degree` factors, with repeats. */
function monomials(factors: readonly Term[], degree: number): Term[] {
  if (degree === 0) return [];
  return factors.flatMap((factor, j) => [
    factor,
    ...monomials(factors.slice(j), degree - 1).map(
      (rest): Term =>
        (row) =>
          factor(row) * rest(row),
    ),
  ]);
}

/** C(factors + degree, degree) − 1. */
function countMonomials(factorCount: number, degree: number): number {
  let count = 1;
  for (let d = 1; d <= degree; d++) count = (count * (factorCount + d)) / d;
  return count - 1;
}
