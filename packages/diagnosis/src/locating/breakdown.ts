import type { Column } from "@bagwood/core";
import { cellAt } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { scoredRows } from "../measuring/estimates.ts";
import { binColumn } from "./bins.ts";
import { measureCohort, type Scored, weightOf } from "./cohort.ts";
import { valueText } from "./conditions.ts";
import type { Breakdown } from "./results.ts";

/** Enough for the hours of a day or the days of a month. More numbers are cut into ranges. */
const mostNumbers = 31;
const ranges = 10;

/** Measures the error for each value of a column, which has one for each row of the data. */
export function breakDown(scored: Scored, column: Column): Breakdown {
  const all = scoredRows(scored.losses);
  const distinct = new Set(Array.from(all, (row) => column.values[row]!).filter(Number.isFinite));
  const bins = binColumn(column, all, distinct.size > mostNumbers ? ranges : mostNumbers);
  const members = Array.from({ length: bins.size }, (): number[] => []);
  for (const row of all) members[bins.of(row)]!.push(row);

  const whole = weightOf(scored.data, all);
  const cohorts = members
    .filter((rows) => rows.length > 0)
    .map((list) => Int32Array.from(list))
    .map((rows) => ({
      ...nameOf(column, rows),
      rowCount: rows.length,
      rowShare: weightOf(scored.data, rows) / whole,
      ...measureCohort(scored, rows),
    }));
  const total = sum(cohorts.map(({ rowShare, error }) => rowShare * error.value));
  return {
    column: column.name,
    values: cohorts.map((one) => ({
      ...one,
      errorShare: total > 0 ? (one.rowShare * one.error.value) / total : 0,
    })),
  };
}

function nameOf(
  column: Column,
  rows: Int32Array,
): Pick<Breakdown["values"][number], "value" | "text"> {
  const value = cellAt(column, rows[0]!);
  if (value === null || column.type === "categorical") return { value, text: String(value ?? "") };
  const sorted = Float64Array.from(rows, (row) => column.values[row]!).sort();
  const ends = new Set([sorted[0]!, sorted.at(-1)!].map((end) => valueText(column, end)));
  return { value: sorted[0]!, text: [...ends].join(" – ") };
}
