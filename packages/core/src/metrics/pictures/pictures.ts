import type { Schema } from "../../data/dataset.ts";
import type { Outcomes } from "../scores.ts";
import { type ClassPictures, pictureClasses } from "./class-pictures.ts";
import { type NumberPictures, pictureNumbers } from "./number-pictures.ts";

/** Predictions against the truth, summed up in a few dozen points to draw. Tell the two apart by `task`. */
export type Pictures = NumberPictures | ClassPictures;

/** Sums up the outcomes of at least one row, weighting the rows. */
export function picturesOf(
  { task, classes }: Pick<Schema, "task" | "classes">,
  outcomes: Outcomes,
): Pictures {
  return task === "regression" ? pictureNumbers(outcomes) : pictureClasses(classes, outcomes);
}
