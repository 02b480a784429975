// For Bagwood's own packages. It may change in any release.
export {
  activeRows,
  checkDataset,
  getFeatureColumn,
  inputSchema,
  originOf,
  outputWidth,
  repeatItems,
  repeatRows,
  rowAt,
  schemaOf,
} from "./dataset.ts";
export { findFeature } from "./find-feature.ts";
export { findIdentifier } from "./identifiers.ts";
export { asTable, encodeInputs } from "./input/encode-inputs.ts";
export { columnFinder, complete, roleRules } from "./input/from-table.ts";
export { getMissingNumbers } from "./input/missing-numbers.ts";
export { RowInputs } from "./input/row-inputs.ts";
export { parseIsoDate, parseUtcOffset } from "./iso-date.ts";
export { checkLimit, checkScorable, checkSize } from "./limits.ts";
export { detectPersonalCells, detectPersonalColumn } from "./personal/detect-personal.ts";
export { screenPersonalColumns } from "./personal/screen-personal.ts";
export { describeStoredValues, listStoredValues } from "./personal/stored-values.ts";
export {
  asCategorical,
  categoricalColumn,
  cellAt,
  compareLabels,
  gather,
  indices,
  selectColumnRows,
} from "./table.ts";
export { withTimes } from "./times.ts";
export { moderateWeights } from "./weights.ts";
export { calendarColumns, withCalendar } from "./with-calendar.ts";
