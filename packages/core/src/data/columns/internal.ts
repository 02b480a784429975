// For Bagwood's own packages. It may change in any release.
export {
  type Cell,
  type CellKind,
  commonest,
  isBlank,
  kindOf,
  type Row,
  textOf,
} from "../cells/cell.ts";
export type { Clock } from "../cells/clock-text.ts";
export { ColumnBuffer } from "../cells/column-buffer.ts";
export type { DateOrder } from "../cells/date-text.ts";
export { Form, shiftPoint, TypedCell } from "../cells/forms.ts";
export { type Markers, markersOf, missingMarkers } from "../cells/markers.ts";
export { normalizeText } from "../cells/normalize-text.ts";
export type { DecimalMark } from "../cells/number-text.ts";
export { splitStatusFlag } from "../cells/status-flags.ts";
export { categoryNotes } from "./category-notes.ts";
export { type ColumnProblem, problemError } from "./column-problem.ts";
export { areRunTogether, mostGrades } from "./labels.ts";
export type { Candidate, CellSource } from "./plan.ts";
export { typeColumns } from "./type-columns.ts";
export { cellRules, type TypingContext } from "./typing-context.ts";
export { unfitColumns } from "./unfit-columns.ts";
export { asWritten, type WrittenColumn } from "./written-column.ts";
