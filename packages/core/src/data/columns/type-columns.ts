import { inEnglish } from "../../messages/wording.ts";
import type { DateFormat } from "../cells/date-text.ts";
import { type MarkerChoices, type Markers, missingMarkers } from "../cells/markers.ts";
import type { DecimalMark } from "../cells/number-text.ts";
import { getMissingNumbers } from "../input/missing-numbers.ts";
import type { Column } from "../table.ts";
import { asLevels, asText, withCodes } from "./as-categories.ts";
import type { ColumnProblem, Problem } from "./column-problem.ts";
import { dateColumn } from "./date-column.ts";
import { type ProvenMarks, provenMarks } from "./decimal-mark.ts";
import { numberColumn } from "./number-column.ts";
import { isPersonalCandidate } from "./personal-candidate.ts";
import type { Candidate, Plan } from "./plan.ts";
import { planColumn } from "./plan-column.ts";
import type { TypingContext } from "./typing-context.ts";
import { markersIn, type WrittenColumn } from "./written-column.ts";

interface TypedColumns {
  readonly columns: Column[];
  readonly written: WrittenColumn[];
  readonly problems: ColumnProblem[];
  readonly decimal: DecimalMark | undefined;
}

/** Gives every column its type. One with a problem is kept as text. */
export function typeColumns(
  candidates: readonly Candidate[],
  context: TypingContext,
): TypedColumns {
  const planned = candidates.map((candidate) => {
    const choices = markerChoices(candidate, context);
    const own = { ...context, markers: missingMarkers(choices) };
    // Personal data is no amount, so its irregular cells are neither errors nor worth a warning.
    const { raw, feature, given } = candidate;
    const isText = !feature && !given && raw.texts.length > 0 && isPersonalCandidate(candidate);
    return { choices, own, plan: isText ? candidate : planColumn(candidate, own) };
  });
  const plans = planned.map(({ plan }) => plan);
  const marks = provenMarks(plans.filter((plan) => "numbers" in plan));
  const orders = new Set(
    plans.flatMap((p) => ("dates" in p && p.formats.length === 1 ? p.formats : [])),
  );

  const problems: ColumnProblem[] = [];
  const written: WrittenColumn[] = [];
  const columns = planned.map(({ choices, own, plan }) => {
    const { name, raw } = plan;
    const result = asValues(plan, marks, orders, own);
    const numeric = result && "values" in result ? result : undefined;
    if (result && "code" in result) {
      problems.push({ column: name, ...result, message: inEnglish(result.wording) });
    }
    const markers = markersIn(raw, own.markers, !numeric);
    const column = numeric ?? asCategories(plan, own.markers);
    const cells = numeric && { values: raw.values, forms: raw.forms, texts: raw.texts };
    written.push({ values: column.values, markers, choices, ...(cells && { cells }) });
    return withMarkers(column, own.markers);
  });
  const decimal = context.options.decimal ?? (marks.all.has(",") ? "," : [...marks.all][0]);
  return { columns, written, problems, decimal };
}

/** A column's own markers: those of a model's other features mean nothing in it. */
function markerChoices({ feature, table }: Candidate, { options }: TypingContext): MarkerChoices {
  return {
    missing: [...(options.missing ?? []), ...(feature?.missing ?? [])],
    notMissing: options.notMissing,
    hasNulls: table.format.type !== "delimited" && table.format.type !== "xlsx",
  };
}

function asValues(
  plan: Plan,
  marks: ProvenMarks,
  orders: ReadonlySet<DateFormat>,
  context: TypingContext,
): Column | Problem | undefined {
  if ("numbers" in plan) return numberColumn(plan, marks, context);
  return "dates" in plan ? dateColumn(plan, orders, context) : undefined;
}

function asCategories({ name, raw, feature, given }: Plan, markers: Markers): Column {
  if (feature?.type === "categorical") return asLevels(name, raw, feature.levels, markers);
  const column = asText(name, raw, markers);
  return given === "categorical" ? withCodes(column) : column;
}

function withMarkers(column: Column, { declared }: Markers): Column {
  if (declared.length === 0) return column;
  // Among dates, a marker such as 0 is a way of writing, and must not match midnight.
  const isDate = column.type === "numeric" && column.dateFormat !== undefined;
  const marked = { ...column, missing: isDate ? declared.map(String) : declared };
  if (marked.type === "categorical") return marked;
  // Typed dates and float32 values match a token by value, and not by their text.
  const { values } = marked;
  for (const number of getMissingNumbers(marked)) {
    for (let row = values.indexOf(number); row !== -1; row = values.indexOf(number, row)) {
      values[row] = NaN;
    }
  }
  return marked;
}
