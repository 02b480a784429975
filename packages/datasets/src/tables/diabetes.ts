import { type Dataset, type FeatureRow, fromRows } from "@bagwood/core";
import { parseRows } from "../bundled-table.ts";
import { csv } from "../csv/diabetes.ts";

/**
 * One patient. `s1` to `s6` are measurements of blood serum.
 *
 * @property s1 - Total cholesterol.
 * @property s2 - Low-density lipoproteins.
 * @property s3 - High-density lipoproteins.
 * @property s4 - Total cholesterol over high-density lipoproteins.
 * @property s5 - Possibly the logarithm of the triglycerides.
 * @property s6 - Blood sugar.
 */
export interface DiabetesRow extends Record<`s${1 | 2 | 3 | 4 | 5 | 6}`, number> {
  /** In years. */
  age: number;
  /** 1 or 2. */
  sex: number;
  /** The body mass index. */
  bmi: number;
  /** The average blood pressure. */
  bp: number;
  /** The default target: a measure of the disease a year later. */
  progression: number;
}

/** The records of {@link diabetes}, from which `fromRows` can predict any other column. */
export function diabetesRows(): DiabetesRow[] {
  return parseRows(csv);
}

/**
 * How far diabetes progressed in a year in 442 patients, from ten measurements in their own units.
 *
 * Data from Efron, Hastie, Johnstone and Tibshirani (2004), as scikit-learn distributes it. See
 * NOTICE.md.
 */
export function diabetes(): Dataset<
  FeatureRow<Omit<DiabetesRow, "progression">>,
  DiabetesRow["progression"]
> {
  return fromRows(diabetesRows(), { target: "progression" });
}
