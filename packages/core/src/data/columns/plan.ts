import type { Wording } from "../../messages/wording.ts";
import type { DateFormat } from "../cells/date-text.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import type { Feature } from "../table.ts";
import type { DateView } from "./as-dates.ts";
import type { NumberView } from "./as-numbers.ts";

/** The file or the records that a column comes from. */
export interface CellSource {
  readonly format: { readonly type: string; readonly delimiter?: string };
  /** Says where a row is in the file: "line 12". */
  locate(row: number): Wording;
  /** Returns a row's line or row number, in a format that `firstRow` and `lastRow` apply to. */
  readonly getRowNumber?: (row: number) => number;
  /** Returns a message that gives the table's bounds, if a row looks like a heading or a note. */
  readonly describeInterruption?: (row: number) => Wording | undefined;
}

/** A column to be typed, with what is known of it beforehand. */
export interface Candidate {
  readonly name: string;
  readonly raw: RawColumn;
  readonly table: CellSource;
  /** The model's record of it. */
  readonly feature?: Feature;
  /** What the user says that it is. */
  readonly given?: "categorical" | "numeric";
  readonly declaredText?: boolean;
}

export type NumberPlan = Candidate & { readonly numbers: NumberView };
export type DatePlan = Candidate & { readonly dates: DateView; readonly formats: DateFormat[] };

/** What a column's own cells say about it. Other columns may settle what they leave open. */
export type Plan = Candidate | NumberPlan | DatePlan;
