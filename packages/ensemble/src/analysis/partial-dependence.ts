import {
  type Feature,
  InputError,
  type Label,
  type Model,
  type ModelInput,
  type PredictOptions,
  type Seed,
} from "@bagwood/core";
import { activeRows, encodeInputs, gather, outputWidth } from "@bagwood/core/internal/data";
import { seedRule } from "@bagwood/core/internal/execution";
import { chunkSize, predictRules } from "@bagwood/core/internal/learners";
import { mean, randomOrder, randomStream } from "@bagwood/core/internal/math";
import { column, en, ja, suggestion } from "@bagwood/core/internal/messages";
import { checkOptions, checkValue, rule } from "@bagwood/core/internal/options";

/** Options of {@link partialDependence}. */
export interface DependenceOptions extends PredictOptions {
  /** The name of the feature to vary. */
  readonly feature: string;
  /** The most values to try: evenly spaced quantiles, or the commonest categories. @defaultValue 20 */
  readonly gridSize?: number;
  /** The most rows to average over. More are thinned at random. @defaultValue 500 */
  readonly maxRows?: number;
  /** Decides which rows are kept, if they are thinned. @defaultValue 0 */
  readonly seed?: Seed;
}

/** A model's mean prediction along one feature. */
export interface PartialDependence {
  /** The feature that was varied. */
  readonly feature: Feature;
  /** The numbers or categories tried, in order. */
  readonly values: readonly Label[];
  /** For each value, the mean prediction (one number), or the mean probability of each class. */
  readonly predictions: readonly (readonly number[])[];
}

/**
 * Sets one feature to each of several values in every row, and averages the predictions. Where
 * features are strongly related, some of those rows could never occur.
 *
 * @see Friedman (2001), Greedy function approximation, section 8.2.
 */
export function partialDependence<Row>(
  model: Model<Row>,
  input: ModelInput<Row>,
  options: DependenceOptions,
): PartialDependence {
  checkOptions("partialDependence", options, {
    ...predictRules,
    feature: rule.text,
    gridSize: rule.integer(2, 1000),
    maxRows: rule.integer(1),
    seed: seedRule,
  });
  const { feature: name, gridSize = 20, maxRows = 500, seed = 0, onWarning } = options;
  checkValue("partialDependence", "feature", name, rule.text);
  const names = model.features.map((feature) => feature.name);
  const position = names.indexOf(name);
  if (position === -1) {
    const advice = suggestion(name, names);
    throw new InputError("unknown-column", {
      en: en`The model has no feature ${column(name)}. ${advice}`,
      ja: ja`モデルに特徴量 ${column(name)} はありません。${advice}`,
    });
  }
  const feature = model.features[position]!;
  const { rowCount, columns } = encodeInputs(model.features, input, { onWarning });
  const allWeights = "weights" in input ? input.weights : null;
  const active = activeRows({ rowCount, weights: allWeights });
  const seen = gather(columns[position]!, active).filter((value) => !Number.isNaN(value));
  if (seen.length === 0) {
    throw new InputError("too-few-rows", {
      en: en`No row has a value of ${column(name)}. Pass some that do.`,
      ja: ja`${column(name)} の値がある行がありません。値のある行を渡してください。`,
    });
  }
  const grid = (feature.type === "numeric" ? quantileGrid : commonestLevels)(seen, gridSize);

  const order = randomOrder(randomStream(`${seed}/partial-dependence`), active.length);
  const rows = order.slice(0, maxRows).map((i) => active[i]!);
  const weights = allWeights && gather(allWeights, rows);
  const width = outputWidth(model);
  // One copy of the rows for each of several values, so that a large model is walked seldom.
  const meansAt = (values: readonly number[]): number[][] => {
    const copies = new Int32Array(values.length * rows.length).map(
      (_, i) => rows[i % rows.length]!,
    );
    const varied = Float64Array.from(copies, (_, i) => values[Math.floor(i / rows.length)]!);
    const outputs = model.outputs({
      rowCount: copies.length,
      columns: columns.map((cells, j) => (j === position ? varied : gather(cells, copies))),
    });
    const outputsOf = (copy: number, k: number) =>
      Float64Array.from(rows, (_, i) => outputs[(copy * rows.length + i) * width + k]!);
    return values.map((_, copy) =>
      Array.from({ length: width }, (_, k) => mean(outputsOf(copy, k), weights)),
    );
  };
  const predictions: number[][] = [];
  const step = chunkSize(rows.length * (width + columns.length));
  for (let first = 0; first < grid.length; first += step) {
    predictions.push(...meansAt(grid.slice(first, first + step)));
  }
  return {
    feature,
    values: grid.map((value) => (feature.type === "numeric" ? value : feature.levels[value]!)),
    predictions,
  };
}

function quantileGrid(values: Float64Array, size: number): number[] {
  const sorted = values.toSorted();
  const distinct = new Set(sorted);
  if (distinct.size <= size) return [...distinct];
  const at = (i: number): number => sorted[Math.floor(((i + 0.5) * sorted.length) / size)]!;
  return [...new Set(Array.from({ length: size }, (_, i) => at(i)))];
}

function commonestLevels(codes: Float64Array, size: number): number[] {
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, size);
  return commonest.map(([code]) => code).sort((a, b) => a - b);
}
