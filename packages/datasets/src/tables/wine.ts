import { type Dataset, type FeatureRow, fromRows } from "@bagwood/core";
import { parseRows } from "../bundled-table.ts";
import { csv } from "../csv/wine.ts";

/** One wine. */
export interface WineRow {
  /** Its alcohol content. */
  alcohol: number;
  /** Its content of malic acid. */
  malic_acid: number;
  /** The minerals that remain when it is burnt. */
  ash: number;
  /** How alkaline that ash is. */
  alcalinity_of_ash: number;
  /** Its content of magnesium. */
  magnesium: number;
  /** Its content of all phenols. */
  total_phenols: number;
  /** The phenols that are flavonoids. */
  flavanoids: number;
  /** The phenols that are not flavonoids. */
  nonflavanoid_phenols: number;
  /** Its content of proanthocyanins, a kind of tannin. */
  proanthocyanins: number;
  /** The depth of its colour. */
  color_intensity: number;
  /** The shade of its colour. */
  hue: number;
  /** The diluted wine's optical density at 280 nm, over that at 315 nm. */
  od280_od315: number;
  /** Its content of proline, an amino acid. */
  proline: number;
  /** The default target: the variety of grape. */
  cultivar: "A" | "B" | "C";
}

/** The records of {@link wine}, from which `fromRows` can predict any other column. */
export function wineRows(): WineRow[] {
  return parseRows(csv);
}

/**
 * The cultivar of 178 Italian wines, from 13 chemical measurements.
 *
 * Data by Forina and others, as scikit-learn distributes it. See NOTICE.md.
 */
export function wine(): Dataset<FeatureRow<Omit<WineRow, "cultivar">>, WineRow["cultivar"]> {
  return fromRows(wineRows(), { target: "cultivar" });
}
