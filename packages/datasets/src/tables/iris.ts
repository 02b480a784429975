import { type Dataset, type FeatureRow, fromRows } from "@bagwood/core";
import { parseRows } from "../bundled-table.ts";
import { csv } from "../csv/iris.ts";

/** One flower, in centimetres. */
export interface IrisRow {
  /** The length of a sepal. */
  sepal_length: number;
  /** The width of a sepal. */
  sepal_width: number;
  /** The length of a petal. */
  petal_length: number;
  /** The width of a petal. */
  petal_width: number;
  /** The default target. */
  species: "setosa" | "versicolor" | "virginica";
}

/** The records of {@link iris}, from which `fromRows` can predict any other column. */
export function irisRows(): IrisRow[] {
  return parseRows(csv);
}

/**
 * The species of 150 irises, from the size of their sepals and petals.
 *
 * Data from Fisher (1936), as scikit-learn distributes it. See NOTICE.md.
 */
export function iris(): Dataset<FeatureRow<Omit<IrisRow, "species">>, IrisRow["species"]> {
  return fromRows(irisRows(), { target: "species" });
}
