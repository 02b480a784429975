import { type Column, type Dataset, InputError } from "@bagwood/core";
import { activeRows, asTable, columnFinder, gather } from "@bagwood/core/internal/data";
import { randomStream } from "@bagwood/core/internal/math";
import { show } from "@bagwood/core/internal/messages";
import type { Agenda, Booked } from "../inquiry/agenda.ts";
import type { Inquiry, Scoring } from "../inquiry/inquiry.ts";
import type { Assessment } from "../measuring/assessment.ts";
import { measureRowTerms } from "../measuring/row-terms.ts";
import { breakDown } from "./breakdown.ts";
import { pseudonymizeColumn } from "./pseudonymize.ts";
import type { Whereabouts } from "./results.ts";
import type { RowOptions } from "./row-options.ts";
import { listRows, type Opinions } from "./rows.ts";
import { describeSegment, findSegments } from "./segments.ts";

/** Says where the error is, given any other models that have predicted the same left-out rows. */
type Locate = (others: Opinions["others"]) => Whereabouts;

/** A segment's share of variance is steady enough on this many rows. */
const mostRowsToSplit = 30_000;

/**
 * Books the search for where the error is. It takes fits only if there is a segment to explain.
 *
 * @param whole - The data as it was given, with its rows of weight 0.
 */
export function bookLocating(
  whole: Dataset,
  scoring: Scoring & Partial<Inquiry>,
  agenda: Agenda,
  options: RowOptions,
): Booked<Locate, Assessment> {
  const { data, design, context, learner } = scoring;
  const column = columnToBreakDown(whole, options);
  const splitRows =
    learner &&
    agenda.bookIfAffordable(
      "causes",
      measureRowTerms(scoring, learner, { mostRows: mostRowsToSplit }),
    );
  return async (own) => {
    const scored = { ...own, data, design };
    const found = findSegments(scored, randomStream(`${context.path}/segments`));
    const terms = found.length > 0 ? await splitRows?.() : undefined;
    const segments = found.map((one) => describeSegment(scored, one, terms));
    const by = column && breakDown(scored, column);
    return (others) => ({ segments, by, ...listRows(whole, scoring, { own, others }, options) });
  };
}

/** Checks the options that speak of rows, and returns the `by` column for the rows that take part. */
function columnToBreakDown(whole: Dataset, { by, rowNumbers }: RowOptions): Column | null {
  const column = typeof by === "string" ? columnFinder(asTable(whole))(by) : by;
  for (const [name, values] of Object.entries({ by: column?.values, rowNumbers })) {
    if (!values || values.length === whole.rowCount) continue;
    throw new InputError(
      "invalid-shape",
      `diagnose: ${show(name)} has ${values.length} values, but there are ${whole.rowCount} rows. Give one for each.`,
    );
  }
  if (!column) return null;
  const shown = pseudonymizeColumn(column, whole.features, rowNumbers);
  return { ...shown, values: gather(shown.values, activeRows(whole)) };
}
