import type { Estimate, Label, Wording } from "@bagwood/core";

/** A test of one column. */
export interface Condition {
  /** The column's name. */
  readonly column: string;
  /** How a row's value is compared with `values`. */
  readonly operator: "<" | ">=" | "in" | "is missing" | "is present";
  /** The threshold (a date in milliseconds), or the categories. Empty after `"is …"`. */
  readonly values: readonly Label[];
  /** Whether rows with no value meet it too. */
  readonly orMissing: boolean;
  /** Such as `carat >= 1.5`. */
  readonly text: string;
}

/** Some rows of the table, and how the model does on them. Shares are of the scored weight. */
export interface Cohort {
  /** Their share of the rows. */
  readonly rowShare: number;
  /** Their share of the total error. */
  readonly errorShare: number;
  /** In the diagnosis's loss. */
  readonly error: Estimate;
  /** The mean of prediction minus target. With classes, of the probability of `missedClass`. */
  readonly miss: Estimate;
  /** The class whose mean probability is furthest from its share, or `null` for numbers. */
  readonly missedClass: Label | null;
}

/**
 * A rule under which the error is clearly higher. It was found on half of the rows, and its error
 * is measured on the others.
 */
export interface Segment extends Cohort {
  /** The names of the columns that the conditions test. */
  readonly columns: readonly string[];
  /** A row is in the segment if it meets them all. Segments may overlap. */
  readonly conditions: readonly Condition[];
  /** A steady miss in one direction, variance between training sets, or scatter that is neither. */
  readonly cause: "steady-miss" | "variance" | "scatter";
  /** Their shares of its squared misses. Where `variance` is `null`, `scatter` includes it. */
  readonly shares: {
    /** The share that is a miss in one direction. */
    readonly steadyMiss: number;
    /** The share that changes with the training set. */
    readonly variance: number | null;
    /** The rest. */
    readonly scatter: number;
  };
  /** The rule and its cause in each language, in parts. */
  readonly wording: {
    /** The conditions, as one phrase. */
    readonly rule: Wording;
    /** Why the error is higher there. */
    readonly cause: Wording;
  };
}

/** The error for each value of one column, or for each range of a column of many numbers. */
export interface Breakdown {
  /** The column's name. */
  readonly column: string;
  /** The rows of each value or range, and the error on them. */
  readonly values: readonly (Cohort & {
    /** `null` for the rows that have none. For a range, its lowest. */
    readonly value: Label | null;
    /** The value or the range, as people write it. Empty for the rows that have none. */
    readonly text: string;
    readonly rowCount: number;
  })[];
}

/** One row, predicted by fits that never saw it. The last three are `null` if it was not scored. */
export interface RowResult {
  /** Counted from 1. */
  readonly row: number;
  /** Its actual number or class. */
  readonly target: Label;
  /** The number or class that was predicted. */
  readonly prediction: Label | null;
  /** What the prediction costs, in the diagnosis's loss. */
  readonly loss: number | null;
  /** From 0 to 1, and highest where the target is likeliest to be wrong. It is no probability. */
  readonly doubt: number | null;
}

/** One row with the diagnosed model's `prediction` and `loss`. */
export interface DetailedRowResult extends RowResult {
  /** What the best models together predict, which `doubt` is based on. `null` if it was not scored. */
  readonly consensus: Label | null;
}

/** Where the error is. */
export interface Whereabouts {
  /** At most five, the most telling first. */
  readonly segments: readonly Segment[];
  /** `null` without the option `by`. */
  readonly by: Breakdown | null;
  /**
   * Up to ten rows whose doubt is above a half, the most doubtful first. Their `prediction` and `loss`
   * are those of the consensus of the best models, which disputes the target.
   */
  readonly doubtful: readonly RowResult[];
  /** Every row of the data in order, with the option `perRow`. */
  readonly rows?: readonly DetailedRowResult[];
}
