import type { Wording } from "@bagwood/core";

/** What a format's rows are called. */
export type RowUnit = "line" | "row" | "record";

/** Names one row or a run of them: "line 3", "lines 1 to 4". */
export function place(unit: RowUnit, first: number, last = first): Wording {
  const ordinal = unit === "record" ? "件目" : "行目";
  return first === last
    ? { en: `${unit} ${first}`, ja: `${first} ${ordinal}` }
    : { en: `${unit}s ${first} to ${last}`, ja: `${first}〜${last} ${ordinal}` };
}
