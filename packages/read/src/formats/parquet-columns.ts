import { type Cell, Form, shiftPoint, TypedCell } from "@bagwood/core/internal/columns";
import type { FileMetaData, SchemaElement } from "hyparquet";
import { type ArrowField, parseArrowSchema } from "./arrow-schema.ts";
import { createPeriodDecoder } from "./pandas-periods.ts";
import { parseJson } from "./parse-json.ts";
import { createZoneFormatter } from "./time-zones.ts";

/** What a Parquet file says of one of its columns. */
export interface ParquetColumn {
  readonly name: string;
  readonly isText: boolean;
  /** Whether pandas wrote it for a data frame's index. */
  readonly isIndex: boolean;
  /** Gives a cell the meaning that its type has. */
  readonly typed?: (cell: Cell) => Cell;
}

/** How many places the point moves to turn each unit into milliseconds. */
const parquetUnits = { MILLIS: 0, MICROS: -3, NANOS: -6 };

const day = 86_400_000;

/** Describes the columns, and changes the types that the parser would refuse into plain bytes. */
export function parquetColumns(
  fields: readonly SchemaElement[],
  metadata: FileMetaData,
  missingNumbers: readonly number[],
): ParquetColumn[] {
  const note = (name: string): string | undefined =>
    metadata.key_value_metadata?.find(({ key }) => key === name)?.value;
  const pandas = parsePandasMetadata(note("pandas"));
  const arrowFields = parseArrowSchema(note("ARROW:schema"));
  const columns = fields.map((field) => {
    const arrowField = arrowFields.get(field.name) ?? {};
    const pandasColumn = pandas.columns.get(field.name);
    // fastparquet writes no Arrow schema, only pandas's description of the columns.
    const timeZone = arrowField.timeZone ?? pandasColumn?.timeZone ?? "UTC";
    const isBinary =
      field.type === "FIXED_LEN_BYTE_ARRAY" &&
      !field.converted_type &&
      !field.logical_type &&
      !arrowField.integer;
    return {
      name: field.name,
      isText: isBinary || field.converted_type === "UTF8" || field.logical_type?.type === "STRING",
      isIndex: pandas.indexColumns.includes(field.name),
      typed: isBinary
        ? formatHexadecimal
        : (createPeriodConverter(field, pandasColumn?.dtype) ??
          createFloatConverter(field, missingNumbers) ??
          typeOf(field, arrowField) ??
          createZoneFormatter(timeZone)),
    };
  });
  for (const element of metadata.schema) {
    if (/^(INTERVAL|BSON)$/.test(element.converted_type ?? "")) element.converted_type = undefined;
  }
  return columns;
}

function typeOf(
  { type, converted_type: converted, logical_type: logical }: SchemaElement,
  { durationExponent, integer }: ArrowField,
): ParquetColumn["typed"] {
  const scaled = (form: number, places: number) => (cell: Cell) =>
    new TypedCell(form, shiftPoint(Number(cell), places), Number(cell));
  if (converted === "INTERVAL") return interval;
  if (logical?.type === "TIME") return scaled(Form.time, parquetUnits[logical.unit]);
  if (converted === "TIME_MILLIS") return scaled(Form.time, parquetUnits.MILLIS);
  if (converted === "TIME_MICROS") return scaled(Form.time, parquetUnits.MICROS);
  if (integer && type === "FIXED_LEN_BYTE_ARRAY") {
    return (cell) => decodeInteger(cell as Uint8Array, integer.isSigned);
  }
  return durationExponent === undefined || type !== "INT64"
    ? undefined
    : scaled(Form.duration, durationExponent);
}

function createPeriodConverter({ type }: SchemaElement, dtype = ""): ParquetColumn["typed"] {
  const decodePeriod = type === "INT64" ? createPeriodDecoder(dtype) : undefined;
  return decodePeriod && ((cell) => new Date(decodePeriod(Number(cell))));
}

/** Returns a function that restores a missing-value token that float32 or float16 has rounded. */
function createFloatConverter(
  { type, logical_type: logicalType }: SchemaElement,
  missingNumbers: readonly number[],
): ParquetColumn["typed"] {
  const isFloat16 = logicalType?.type === "FLOAT16";
  if (missingNumbers.length === 0 || (type !== "FLOAT" && !isFloat16)) return undefined;
  const round = isFloat16 ? roundToFloat16 : Math.fround;
  const tokens = new Map<unknown, number>(missingNumbers.map((token) => [round(token), token]));
  return (cell) => tokens.get(cell) ?? cell;
}

/** Rounds to 11 significant bits by Veltkamp's splitting. `Math.f16round` needs Node 24. */
function roundToFloat16(value: number): number {
  const product = value * (2 ** (53 - 11) + 1);
  return product - (product - value);
}

/** Polars writes a 128-bit integer as little-endian bytes. */
function decodeInteger(bytes: Uint8Array, isSigned: boolean): bigint {
  const value = bytes.reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n);
  return isSigned ? BigInt.asIntN(8 * bytes.length, value) : value;
}

function formatHexadecimal(cell: Cell): string {
  return `0x${Array.from(cell as Uint8Array, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** Months, days and milliseconds. A month counts 30 days, as in the databases that write these. */
function interval(cell: Cell): TypedCell {
  const { buffer, byteOffset } = cell as Uint8Array;
  const part = (at: number): number => new DataView(buffer, byteOffset).getUint32(4 * at, true);
  return new TypedCell(Form.duration, (30 * part(0) + part(1)) * day + part(2));
}

interface PandasMetadata {
  readonly indexColumns: readonly unknown[];
  readonly columns: ReadonlyMap<unknown, { dtype: string; timeZone: string | undefined }>;
}

function parsePandasMetadata(json = "{}"): PandasMetadata {
  const { index_columns: indexColumns, columns }: Record<string, unknown> = Object(parseJson(json));
  return {
    indexColumns: Array.isArray(indexColumns) ? indexColumns : [],
    columns: new Map(
      (Array.isArray(columns) ? columns : []).map((column) => {
        const timeZone: unknown = column?.metadata?.timezone;
        return [
          column?.field_name ?? column?.name,
          {
            dtype: String(column?.numpy_type),
            timeZone: typeof timeZone === "string" ? timeZone : undefined,
          },
        ];
      }),
    ),
  };
}
