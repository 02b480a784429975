import type { Dataset, Warning, Wording } from "@bagwood/core";
import type { DataSummary } from "../facts.ts";
import type { OptionalStep, Step } from "../inquiry/agenda.ts";
import type { Inquiry, Scoring } from "../inquiry/inquiry.ts";
import type { Assessment } from "../measuring/assessment.ts";
import type { Measurements } from "../measuring/measure.ts";

/** What a detector may look at. */
export interface Evidence {
  /** Every row of it takes part. */
  readonly data: Dataset;
  readonly summary: DataSummary;
  /** Each row's left-out number or class code, or NaN. `null` without a model. */
  readonly predicted: Float64Array | null;
  /** The column that the user has named as the time. */
  readonly time?: string;
  /** What scoring the left-out predictions has warned of. */
  readonly ofScores?: readonly Warning[];
  /** What `diagnose` has fitted. `checkData` fits nothing, and has none. */
  readonly fitted?: {
    /** It has no learner if the predictions were given. */
    readonly scoring: Scoring & Partial<Inquiry>;
    readonly measured: Measurements;
    /** What the findings that `measure` have found, by finding. */
    readonly checked?: ReadonlyMap<object, readonly object[]>;
    readonly skipped: readonly OptionalStep[];
  };
}

/** One kind of warning: how it is found, and how its facts are put into words. */
export interface Finding<Facts extends { readonly code: string }> {
  detect(evidence: Evidence): readonly Facts[];
  /** For a finding that takes fits to tell in full. In a diagnosis, its facts replace `detect`'s. */
  measure?(inquiry: Inquiry): Step<readonly Facts[], Assessment>;
  word(facts: Facts, summary: DataSummary): Wording;
}
