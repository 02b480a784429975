// For Bagwood's own packages. It may change in any release.

export {
  type CsvColumn,
  csvPieces,
  csvPiecesAsync,
  likeTarget,
  rowResultsCsv,
} from "./csv-columns.ts";
export { datasetRules } from "./dataset/dataset-options.ts";
export { readRules } from "./read-options.ts";
export { shellWord } from "./spell-option.ts";
