import { type Dataset, type FeatureRow, fromRows } from "@bagwood/core";
import { parseRows } from "../bundled-table.ts";
import { csv } from "../csv/breast-cancer.ts";

type Measure =
  | "radius"
  | "texture"
  | "perimeter"
  | "area"
  | "smoothness"
  | "compactness"
  | "concavity"
  | "concave_points"
  | "symmetry"
  | "fractal_dimension";

/**
 * One mass: the mean, standard error and worst value of each measure over its nuclei. The worst is
 * the mean of the three largest.
 *
 * @property radius_mean - The mean distance from the center to the contour.
 * @property radius_error - The standard error of `radius_mean`.
 * @property radius_worst - The worst value of the radius.
 * @property texture_mean - The mean standard deviation of the gray-scale values.
 * @property texture_error - The standard error of `texture_mean`.
 * @property texture_worst - The worst value of the texture.
 * @property perimeter_mean - The mean length of the contour.
 * @property perimeter_error - The standard error of `perimeter_mean`.
 * @property perimeter_worst - The worst value of the perimeter.
 * @property area_mean - The mean area within the contour.
 * @property area_error - The standard error of `area_mean`.
 * @property area_worst - The worst value of the area.
 * @property smoothness_mean - The mean local variation in the radius.
 * @property smoothness_error - The standard error of `smoothness_mean`.
 * @property smoothness_worst - The worst value of the smoothness.
 * @property compactness_mean - The mean perimeter² / area − 1.
 * @property compactness_error - The standard error of `compactness_mean`.
 * @property compactness_worst - The worst value of the compactness.
 * @property concavity_mean - The mean severity of the contour's concave portions.
 * @property concavity_error - The standard error of `concavity_mean`.
 * @property concavity_worst - The worst value of the concavity.
 * @property concave_points_mean - The mean number of the contour's concave portions.
 * @property concave_points_error - The standard error of `concave_points_mean`.
 * @property concave_points_worst - The worst value of the concave points.
 * @property symmetry_mean - The mean measure of symmetry.
 * @property symmetry_error - The standard error of `symmetry_mean`.
 * @property symmetry_worst - The worst value of the symmetry.
 * @property fractal_dimension_mean - The mean fractal dimension of the contour.
 * @property fractal_dimension_error - The standard error of `fractal_dimension_mean`.
 * @property fractal_dimension_worst - The worst value of the fractal dimension.
 */
export interface BreastCancerRow
  extends Record<`${Measure}_${"mean" | "error" | "worst"}`, number> {
  /** The default target. */
  diagnosis: "benign" | "malignant";
}

/** The records of {@link breastCancer}, from which `fromRows` can predict any other column. */
export function breastCancerRows(): BreastCancerRow[] {
  return parseRows(csv);
}

/**
 * Whether each of 569 breast masses is malignant, from 30 measurements of its cell nuclei.
 *
 * Data by Wolberg, Street and Mangasarian (1995), as scikit-learn distributes it. See NOTICE.md.
 */
export function breastCancer(): Dataset<
  FeatureRow<Omit<BreastCancerRow, "diagnosis">>,
  BreastCancerRow["diagnosis"]
> {
  return fromRows(breastCancerRows(), { target: "diagnosis" });
}
