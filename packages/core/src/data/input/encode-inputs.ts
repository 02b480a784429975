import { InputError, type Warning } from "../../messages/errors.ts";
import { show } from "../../messages/show.ts";
import { nearest, showRow } from "../../messages/suggest.ts";
import { readCalendar } from "../calendar.ts";
import { type Dataset, getFeatureColumn, type Inputs } from "../dataset.ts";
import { type Column, cellAt, type Feature, type Table } from "../table.ts";
import { convertTimestamps } from "../timestamps.ts";
import { encodeCell, type OnUnseen, warningOnce } from "./encode-cell.ts";
import { checkRowLength } from "./from-matrix.ts";
import { checkColumnLength, columnFinder, finite } from "./from-table.ts";
import { RowInputs } from "./row-inputs.ts";

/**
 * Rows to predict from: records, a table or a dataset, matched to the features by name, or arrays
 * in the features' order (where a text category may be given as its code).
 */
export type ModelInput<Row> = readonly Row[] | readonly ArrayLike<number>[] | Table | Dataset;

/** Options of a model's `predict` and `probabilities`. */
export interface PredictOptions {
  /** Hears, once for each, of categories not seen in training. They are treated as missing. */
  readonly onWarning?: (warning: Warning) => void;
}

/** Turns what a user passes to `predict` into numbers and codes, by the model's own features. */
export function encodeInputs(
  features: readonly Feature[],
  input: ModelInput<unknown>,
  { onWarning }: PredictOptions = {},
): Inputs {
  const onUnseen = onWarning && warningOnce(onWarning);
  const encode = (given: readonly Feature[]): Inputs =>
    hasColumns(input) ? encodeTable(given, input, onUnseen) : encodeRows(given, input, onUnseen);
  // Calendar parts come after all the other features.
  if (!features.at(-1)?.calendar) return encode(features);
  const given = features.filter(({ calendar }) => !calendar);
  const { rowCount, columns } = encode(given);
  const derived = features.slice(given.length).map(({ calendar }) => {
    const dates = columns[given.findIndex(({ name }) => name === calendar!.of)]!;
    return readCalendar(dates, calendar!.part);
  });
  return { rowCount, columns: [...columns, ...derived] };
}

function encodeTable(
  features: readonly Feature[],
  input: Table | Dataset,
  onUnseen?: OnUnseen,
): Inputs {
  const find = columnFinder(asTable(input));
  const columns = features.map((feature) => {
    const column = find(feature.name);
    checkColumnLength(column, input.rowCount);
    const { type } = finite(column);
    const values = convertTimestamps(column, "localTime" in feature);
    if (feature.type === "numeric" && type === "numeric" && !feature.missing) return values;
    // A category is encoded once, however many rows hold it.
    const codes: number[] = [];
    const encoded = new Float64Array(values.length);
    for (let row = 0; row < values.length; row++) {
      const value = values[row]!;
      if (type === "categorical" && !Number.isNaN(value)) {
        codes[value] ??= encodeCell(feature, cellAt(column, row), row, onUnseen);
        encoded[row] = codes[value];
      } else {
        encoded[row] = encodeCell(feature, value, row, onUnseen);
      }
    }
    return encoded;
  });
  return { rowCount: input.rowCount, columns };
}

function encodeRows(features: readonly Feature[], rows: unknown, onUnseen?: OnUnseen): Inputs {
  if (!Array.isArray(rows)) {
    throw new InputError(
      "invalid-shape",
      `Expected an array of rows or a table; got ${show(rows)}. Wrap a single row in [ ].`,
    );
  }
  const width = features.length;
  const cells = new Float64Array(rows.length * width);
  for (let index = 0; index < rows.length; index++) {
    const row: unknown = rows[index];
    const list = Array.isArray(row) || ArrayBuffer.isView(row) ? (row as ArrayLike<unknown>) : null;
    if (list) checkRowLength(list, index, width);
    for (let position = 0; position < width; position++) {
      const feature = features[position]!;
      const cell = list ? labelOf(list[position], feature) : fieldOf(row, index, features, feature);
      cells[index * width + position] = encodeCell(feature, cell, index, onUnseen);
    }
  }
  return new RowInputs(cells, rows.length, width);
}

/** Views a dataset as a table of its features and then its target. A table is returned as it is. */
export function asTable(data: Table | Dataset): Table {
  if (!("targets" in data)) return data;
  const { target: name, classes: levels, targets: values, rowCount } = data;
  const features = data.features.map((_, index) => getFeatureColumn(data, index));
  const target: Column =
    data.task === "regression"
      ? { name, type: "numeric", values }
      : { name, type: "categorical", levels, values };
  return { rowCount, columns: [...features, target] };
}

function hasColumns(input: ModelInput<unknown>): input is Table | Dataset {
  return typeof Object(input).rowCount === "number" && Array.isArray(Object(input).columns);
}

/** In an array, a text category may be given as its code. */
function labelOf(cell: unknown, feature: Feature): unknown {
  if (feature.type === "numeric" || typeof cell !== "number") return cell;
  return typeof feature.levels[0] === "number" ? cell : (feature.levels[cell] ?? cell);
}

function fieldOf(
  row: unknown,
  index: number,
  features: readonly Feature[],
  feature: Feature,
): unknown {
  if (typeof row !== "object" || row === null) {
    throw new InputError(
      "invalid-shape",
      `Each row must be a record or an array, but ${showRow(index)} is ${show(row)}. ` +
        "Wrap a single row in [ ].",
    );
  }
  if (Object.hasOwn(row, feature.name)) return Reflect.get(row, feature.name);
  const strangers = Object.keys(row).filter((key) => !features.some(({ name }) => name === key));
  throw new InputError(
    "unknown-column",
    `The model needs ${show(feature.name)}, which ${showRow(index)} lacks. ` +
      `Add it, as null if it is missing.${nearMiss(feature.name, strangers)}`,
  );
}

function nearMiss(name: string, keys: readonly string[]): string {
  const key = nearest(name, keys);
  return key === undefined ? "" : ` Is ${show(key)} a misspelling of it?`;
}
