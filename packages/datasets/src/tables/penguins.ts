import { type Dataset, type FeatureRow, fromRows } from "@bagwood/core";
import { parseRows } from "../bundled-table.ts";
import { csv } from "../csv/penguins.ts";

/** One penguin. */
export interface PenguinsRow {
  /** Where in the Palmer Archipelago it was found. */
  island: "Biscoe" | "Dream" | "Torgersen";
  /** The length of the bill's upper ridge, in millimetres. */
  bill_length_mm: number | null;
  /** The bill's depth, in millimetres. */
  bill_depth_mm: number | null;
  /** The flipper's length, in millimetres. */
  flipper_length_mm: number | null;
  /** Its mass, in grams. */
  body_mass_g: number | null;
  /** `null` where it is not known. */
  sex: "female" | "male" | null;
  /** The year of the study, from 2007 to 2009. */
  year: number;
  /** The default target. */
  species: "Adelie" | "Chinstrap" | "Gentoo";
}

/** The records of {@link penguins}, from which `fromRows` can predict any other column. */
export function penguinsRows(): PenguinsRow[] {
  return parseRows(csv);
}

/**
 * The species of 344 penguins of the Palmer Archipelago, with categories and missing values.
 *
 * Data by Kristen Gorman and Palmer Station LTER, packaged by Horst, Hill and Gorman (2020). CC0.
 */
export function penguins(): Dataset<
  FeatureRow<Omit<PenguinsRow, "species">>,
  PenguinsRow["species"]
> {
  return fromRows(penguinsRows(), { target: "species" });
}
