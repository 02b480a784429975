import { Form } from "../cells/forms.ts";
import { type MarkerChoices, type Markers, missingMarkers } from "../cells/markers.ts";
import { RawColumn, type WrittenCells } from "../cells/raw-column.ts";
import type { Column } from "../table.ts";
import { asText, withCodes } from "./as-categories.ts";

/** What a column's values no longer show of its cells. Its fields may change in any release. */
export interface WrittenColumn {
  /** The values that it belongs to. It says nothing of a column that has since been changed. */
  readonly values: Float64Array;
  /** The markers that stood in its missing cells. */
  readonly markers: readonly string[];
  /** For numbers and dates: the cells, which share the values wherever they are the same. */
  readonly cells?: WrittenCells;
  readonly choices: MarkerChoices;
}

/** The markers that occur in a column. */
export function markersIn(raw: RawColumn, markers: Markers, isText: boolean): string[] {
  const words = raw.codesWhere(isText ? markers.inText : markers.inValues);
  const numbers = markers.numbers.filter((number) =>
    raw.values.some((value, row) => value === number && raw.forms[row]! < Form.text),
  );
  return [...new Set([...words.map((code) => raw.texts[code]!), ...numbers.map(String)])];
}

/** Turns any column into categories that are spelled as its file spelled them. */
export function asWritten(column: Column, written: WrittenColumn | undefined): Column {
  if (!written) return column;
  if (!written.cells) return column.type === "categorical" ? withCodes(column) : column;
  const raw = new RawColumn({ ...written.cells, values: written.cells.values.slice() });
  const markers = missingMarkers(written.choices);
  const codes = withCodes(asText(column.name, raw, markers));
  return markers.declared.length > 0 ? { ...codes, missing: markers.declared } : codes;
}
