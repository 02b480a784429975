import type { Feature } from "@bagwood/core";
import type { Piece, ScoreScale } from "@bagwood/core/internal/messages";
import { showCount, showExact, showPercent } from "@bagwood/core/internal/messages";
import type { ScaleOptions } from "@observablehq/plot";
import { showValue, typeset } from "../names.ts";

/** Plot finds the domain from the marks, and `draw` finds room for the labels. */
export interface Axis extends ScaleOptions {
  /** Written under the plot or, for the vertical axis, above it. */
  readonly name?: Piece;
}

const ruled = { tickSize: 0, grid: true };

type Amounts = Partial<Pick<ScoreScale, "size" | "isShare">> & { readonly name?: Piece };

/** Numbers in the unit of a score's scale. */
export function amountAxis({ name, size = 1, isShare }: Amounts): Axis {
  const tickFormat = (tick: number): string =>
    typeset(isShare ? `${showExact(100 * tick)}%` : showExact(tick));
  return { ...ruled, name, type: "linear", tickFormat, transform: (value) => value / size };
}

/** The same upright, standing on a line at 0. */
export function errorAxis(scale: Amounts): Axis {
  return { ...amountAxis(scale), zero: true, ticks: 5 };
}

/** Values of a column. If those are dates or times, the ticks fall on round ones. */
export function columnAxis(name: Piece, column?: Feature): Axis {
  if (column?.type !== "numeric" || !column.dateFormat) return amountAxis({ name });
  return { ...ruled, name, type: "utc", tickFormat: (tick) => showValue(column, Number(tick)) };
}

/** A logarithmic axis of rows or of members, which by default has a tick under each dot. */
export function countAxis(name: Piece): Axis {
  return { name, type: "log", inset: 10, tickFormat: (count) => showCount(count) };
}

/** Percentages, up to a round number. */
export function shareAxis(name: Piece, domain?: [number, number]): Axis {
  return { ...ruled, name, domain, nice: 4, ticks: 4, tickFormat: (share) => showPercent(share) };
}

/** Rows of equal height, which carry their own labels. */
export const rowAxis: Axis = { type: "band", axis: null, padding: 0 };
