import type { CellSource, ColumnBuffer, DecimalMark } from "@bagwood/core/internal/columns";
import type { BlankRow } from "../layout/row-numbers.ts";

/** How a file was read, as plain data. */
export interface FileFormat {
  /** The kind of file. CSV and its relatives are `"delimited"`. */
  readonly type: "delimited" | "xlsx" | "parquet" | "json" | "json-lines";
  /** How the bytes of a text file were decoded. */
  readonly encoding?: string;
  /** Present if the file was unpacked as it was read. */
  readonly compression?: "gzip";
  /** As the option of this name takes it. */
  readonly delimiter?: string;
  /** The sheet of a workbook that was read. */
  readonly sheet?: string;
  /** The line or row that names the columns, or `null` if none does. */
  readonly headerRow?: number | null;
  /** The first line or row of data. */
  readonly firstRow?: number;
  /** The last line or row of data. */
  readonly lastRow?: number;
  /** How many empty rows were passed over. */
  readonly emptyRowCount?: number;
  /** Present if any number was written as text with a point or a comma in it. */
  readonly decimal?: DecimalMark;
}

/** What every format is read into, before its columns have types. */
export interface RawTable extends CellSource {
  readonly format: FileFormat;
  readonly rowCount: number;
  /** As written: they may be blank or repeated. */
  readonly names: readonly string[];
  /** `undefined` for a column that nobody asked for. */
  readonly buffers: readonly (ColumnBuffer | undefined)[];
  /** Whether the format itself says that a column is text, so that its digits are no numbers. */
  readonly declaredText?: readonly boolean[];
  readonly blankRows?: readonly BlankRow[];
  /** Whether a last row that is labeled as a total was skipped. */
  readonly hasTotals?: boolean;
}
