import { sum } from "../math/moments.ts";
import { InputError } from "../messages/errors.ts";
import { show } from "../messages/show.ts";
import { checkValue, rule } from "../options/options.ts";
import { type Column, type Feature, gather, getFeature, indices, type Label } from "./table.ts";

/** Whether the target is a number or a class. */
export type Task = "regression" | "classification";

/** What a model must know about its data to read new rows and to name its predictions. */
export interface Schema<Y extends Label = Label> {
  /** Whether the target is a number (`"regression"`) or a class (`"classification"`). */
  readonly task: Task;
  /** The name of the target column. */
  readonly target: string;
  /** How the target was read, if a later file must be read likewise: its unit, its dates, its markers. */
  readonly targetColumn?: Feature;
  /** The columns to predict from, in order. */
  readonly features: readonly Feature[];
  /** Sorted: numbers by value, text by code unit. Empty for regression. */
  readonly classes: readonly Y[];
}

/** Feature values, one array per feature: numbers or category codes, with NaN for missing. */
export interface Inputs {
  /** The number of rows. */
  readonly rowCount: number;
  /** One array for each feature, with a value for each row. */
  readonly columns: readonly Float64Array[];
}

/**
 * Rows to learn from. It is plain data and must not be changed, because what is derived from it
 * (ranks, copies on workers) is kept for as long as it lives.
 *
 * @typeParam Row - The records that a model of this data predicts from.
 * @typeParam Y - The type of its predictions.
 */
export interface Dataset<Row = unknown, Y extends Label = Label> extends Schema<Y>, Inputs {
  /** Each row's number, or its index into `classes`. */
  readonly targets: Float64Array;
  /** Each row's weight, or `null` if all count the same. A row of weight 0 takes no part. */
  readonly weights: Float64Array | null;
  /** Each row's group, as a code, or `null` if the rows are independent. */
  readonly groups: Int32Array | null;
  /** When each row happened, if that is known. A row is then scored by earlier rows alone. */
  readonly times?: Float64Array;
  /** The column that gave the `times`, which need not be a feature. */
  readonly timeColumn?: Feature;
  /** The `utcOffsets` of each feature that has them, for calendar features that are added later. */
  readonly featureOffsets?: readonly { readonly name: string; readonly utcOffsets: Float64Array }[];
  /** The number by which messages name each row, such as its data row in a file. By default 1, 2, 3, … */
  readonly rowNumbers?: Float64Array;
  /** Never set: it only carries `Row` to the model's type. */
  readonly rowType?: Row;
}

/** Copies just the schema, so that a model does not hold on to its training rows. */
export function schemaOf<Y extends Label>(schema: Schema<Y>): Schema<Y> {
  const { task, target, targetColumn, features, classes } = schema;
  return { task, target, ...(targetColumn && { targetColumn }), features, classes };
}

/** The schema without the features that a model derives for itself. */
export function inputSchema(schema: Schema): Schema {
  return { ...schemaOf(schema), features: schema.features.filter(({ calendar }) => !calendar) };
}

/** How many numbers a model gives per row: one, or one probability per class. */
export function outputWidth({ task, classes }: Schema): number {
  return task === "regression" ? 1 : classes.length;
}

/** Refuses anything but a dataset, such as the raw records that it would be made from. */
export function checkDataset(caller: string, data: Dataset): void {
  if (data?.targets instanceof Float64Array) return;
  throw new InputError(
    "invalid-shape",
    `${caller} needs a dataset; got ${show(data)}. ${wayToDataset(Object(data))}`,
  );
}

function wayToDataset(given: object): string {
  if ("dataset" in given) return "Pass its dataset field.";
  if ("table" in given) return "Make one with toDataset(read).dataset.";
  if ("draw" in given) return "Draw one from this source, as in source.draw(1000).";
  return "Make one with fromRows, fromMatrix or fromTable.";
}

/** Copies the given rows, in that order. Features, levels and classes stay those of the whole. */
export function selectRows<Row, Y extends Label>(
  data: Dataset<Row, Y>,
  rows: ArrayLike<number>,
): Dataset<Row, Y> {
  checkDataset("selectRows", data);
  checkValue("selectRows", "rows", rows, rule.array);
  const index = rule.integer(0, data.rowCount - 1);
  for (let i = 0; i < rows.length; i++) checkValue("selectRows", "each row", rows[i], index);
  const columns = data.columns.map((column) => gather(column, rows));
  const origin = originOf(data);
  origins.set(columns, {
    whole: new WeakRef(origin?.whole ?? data),
    rows: origin ? Int32Array.from(rows).map((row) => origin.rows[row]!) : Int32Array.from(rows),
  });
  return {
    ...schemaOf(data),
    rowCount: rows.length,
    columns,
    targets: gather(data.targets, rows),
    weights: data.weights && gather(data.weights, rows),
    groups: data.groups && Int32Array.from(gather(data.groups, rows)),
    ...(data.times && { times: gather(data.times, rows), timeColumn: data.timeColumn }),
    ...(data.rowNumbers && { rowNumbers: gather(data.rowNumbers, rows) }),
    ...(data.featureOffsets && {
      featureOffsets: data.featureOffsets.map(({ name, utcOffsets }) => ({
        name,
        utcOffsets: gather(utcOffsets, rows),
      })),
    }),
  };
}

/** Returns the feature at `featureIndex` with its per-row arrays. */
export function getFeatureColumn(data: Dataset, featureIndex: number): Column {
  const feature = data.features[featureIndex]!;
  const offsets = data.featureOffsets?.find(({ name }) => name === feature.name);
  return { ...feature, ...offsets, values: data.columns[featureIndex]! };
}

/** The inverse of {@link getFeatureColumn}: returns the dataset fields that hold `columns`. */
export function toFeatureFields(
  columns: readonly Column[],
): Pick<Dataset, "features" | "columns" | "featureOffsets"> {
  const featureOffsets = columns.flatMap(({ name, utcOffsets }) =>
    utcOffsets ? [{ name, utcOffsets }] : [],
  );
  return {
    features: columns.map(getFeature),
    columns: columns.map(({ values }) => values),
    ...(featureOffsets.length > 0 && { featureOffsets }),
  };
}

const origins = new WeakMap<Inputs["columns"], { whole: WeakRef<Dataset>; rows: Int32Array }>();

/**
 * The first dataset that these rows were selected from, and their places in it, for as long as it
 * lives. A process that holds its features needs only those numbers.
 */
export function originOf({ columns }: Inputs): { whole: Dataset; rows: Int32Array } | undefined {
  const origin = origins.get(columns);
  const whole = origin?.whole.deref();
  return whole && { whole, rows: origin!.rows };
}

/** Writes a resample out: item i appears `counts[i]` times, in the items' own order. */
export function repeatItems<Item>(items: ArrayLike<Item>, counts: Uint32Array): Item[] {
  const sample = new Array<Item>(sum(counts));
  for (let i = 0, end = 0; i < counts.length; i++) {
    for (let copy = counts[i]!; copy > 0; copy--) sample[end++] = items[i]!;
  }
  return sample;
}

/** The same for a dataset's rows, which are not weighted again. */
export function repeatRows(data: Dataset, counts: Uint32Array): Dataset {
  return { ...selectRows(data, repeatItems(indices(counts.length), counts)), weights: null };
}

/** The indices of the rows that take part: all but those of weight 0. */
export function activeRows({
  rowCount,
  weights,
}: Pick<Dataset, "rowCount" | "weights">): Int32Array {
  const rows = indices(rowCount);
  return weights ? rows.filter((row) => weights[row]! > 0) : rows;
}

/** One row's feature values. */
export function rowAt({ columns }: Inputs, row: number): number[] {
  return columns.map((column) => column[row]!);
}
