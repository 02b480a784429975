import type { Dataset, Learner, RunContext } from "@bagwood/core";
import type { LossName } from "@bagwood/decomposition";
import type { DataSummary } from "../facts.ts";
import type { Design } from "./design.ts";

/** A table, and how predictions of its rows are scored. */
export interface Scoring {
  /** Every row of it takes part: those of weight 0 are gone. */
  readonly data: Dataset;
  readonly summary: DataSummary;
  readonly loss: LossName;
  readonly design: Design;
  /** For fits that are not on the agenda. Fits on its seed path share their resamples. */
  readonly context: RunContext;
}

/** What all the measurements of one diagnosis share. */
export interface Inquiry extends Scoring {
  /** The learner that is diagnosed. */
  readonly learner: Learner;
}
