import { InputError, type Label, type Schema, type Task } from "@bagwood/core";
import {
  checkLimit,
  compareLabels,
  moderateWeights,
  outputWidth,
} from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import {
  counted,
  en,
  forCode,
  ja,
  listed,
  option,
  phrase,
  show,
} from "@bagwood/core/internal/messages";
import { rule } from "@bagwood/core/internal/options";
import { checkMagnitude } from "@bagwood/core/internal/scores";
import type { TestSet } from "../experiments/experiment.ts";
import { checkMemoryLimit } from "../experiments/memory-limit.ts";
import type { LossOptions } from "../options.ts";

/** One item per test point: a number, a label, or one probability per class. */
export type PointValues = ArrayLike<Label | ArrayLike<number>>;

/** Metadata for a matrix of predictions. */
export interface PredictionMetadata {
  /** The variance of y around f(x). Giving it declares that `targets` holds f(x), free of noise. */
  readonly noiseVariance?: number;
  /**
   * The classes, in the order of the probabilities.
   *
   * @defaultValue the labels that occur, sorted
   */
  readonly classes?: readonly Label[];
  /** One weight per test point, each at least 0. */
  readonly weights?: ArrayLike<number>;
  /**
   * Whether the test points are fixed, such as a grid. They then add nothing to the standard
   * errors.
   *
   * @defaultValue false
   */
  readonly fixedPoints?: boolean;
}

/** Whether a value is an array, plain or typed. */
function isArray(value: unknown): value is ArrayLike<number> {
  return rule.array.accepts(value);
}

/** Validates predictions and targets, and converts both to the layout of model outputs. */
export function readPredictions(
  predictions: readonly PointValues[],
  targets: PointValues,
  options: PredictionMetadata & LossOptions,
): { testSet: TestSet; outputs: Float64Array[] } {
  checkShape(predictions, targets);
  const rows = [targets, ...predictions];
  const task = inferTask(rows, options);
  if (task === "classification" && options.noiseVariance !== undefined) {
    throw new InputError("invalid-option", {
      en: en`${forCode("noiseVariance", "Noise")} is for numeric targets. For classes, give each
      point's true probabilities as its target.`,
      ja: ja`ノイズは数値の目的変数でだけ指定できます。クラスでは、各点の真の確率を目的変数にしてください。`,
    });
  }
  const classes = task === "regression" ? [] : (options.classes ?? inferClasses(rows));
  checkLimit("classes", classes.length);
  const schema: Schema = { task, target: "targets", features: [], classes };
  const size = rows.length * targets.length * outputWidth(schema);
  checkMemoryLimit("decomposePredictions", size, "predictions");
  const testSet = {
    schema,
    pointCount: targets.length,
    truth: encodeCells(schema, targets, "targets"),
    noiseVariance: isArray(targets[0]) ? 0 : (options.noiseVariance ?? null),
    weights: options.weights ? readWeights(options.weights, targets.length) : null,
    groups: null,
    isSampled: !options.fixedPoints,
    folds: null,
  };
  checkMagnitude({ ...schema, targets: testSet.truth }, 4);
  return {
    testSet,
    outputs: predictions.map((row, r) => encodeCells(schema, row, `predictions[${r}]`)),
  };
}

function checkShape(predictions: readonly PointValues[], targets: PointValues): void {
  if (predictions.length < 2 || targets.length === 0) {
    throw new InputError("too-few-rows", {
      en: en`A decomposition needs the predictions of at least 2 training sets at 1 test point;
      got ${counted(predictions.length, "row")} of predictions and ${counted(targets.length, "target")}.`,
      ja: ja`分解には、2 個以上の訓練データによる 1 点以上での予測が必要ですが、
      予測は ${predictions.length} 組、目的変数は ${targets.length} 個です。`,
    });
  }
  const row = predictions.findIndex(({ length }) => length !== targets.length);
  if (row === -1) return;
  throw new InputError("invalid-shape", {
    en: en`predictions[${row}] has ${predictions[row]!.length} values but there are
      ${targets.length} targets. Give one row per training set, each with a value for
      every test point.`,
    ja: ja`predictions[${row}] の値は ${predictions[row]!.length} 個ですが、目的変数は ${targets.length} 個です。
      訓練データごとに、すべてのテスト点の予測を入れてください。`,
  });
}

function inferTask(rows: readonly PointValues[], options: PredictionMetadata & LossOptions): Task {
  const { loss, definition, classes, noiseVariance } = options;
  if (loss) return loss === "squared" ? "regression" : "classification";
  if (definition || classes || rows.some((row) => isArray(row[0]))) return "classification";
  const targets = Array.from(rows[0]!);
  if (!targets.some((cell) => typeof cell === "number")) return "classification";
  if (noiseVariance !== undefined || targets.some((cell) => cell !== 0 && cell !== 1)) {
    return "regression";
  }
  throw new InputError("invalid-option", {
    en: en`The targets are all 0 or 1, so they could be numbers or classes. Give
      ${option("loss", "squared")}, "zero-one", "brier" or "log".`,
    ja: ja`目的変数が 0 と 1 だけなので、数値ともクラスとも読めます。
      ${option("loss", "squared")}、"zero-one"、"brier"、"log" のいずれかを指定してください。`,
  });
}

function inferClasses(rows: readonly PointValues[]): Label[] {
  const labels = new Set<Label>();
  let outputCount = 0;
  for (const [r, row] of rows.entries()) {
    for (const cell of Array.from(row)) {
      if (isArray(cell)) outputCount ||= cell.length;
      if (!isLabel(cell) || labels.has(cell)) continue;
      if (r > 0 && typeof cell === "number" && !Number.isInteger(cell)) {
        throw new InputError("invalid-value", {
          en: en`predictions[${r - 1}] holds ${cell}, which is no target's class. If it is a
      probability p, give one for each class: [1 - p, p].`,
          ja: ja`predictions[${r - 1}] の ${cell} は、どのクラスでもありません。
      確率 p であれば、[1 - p, p] のようにクラスごとに入れてください。`,
        });
      }
      labels.add(cell);
    }
  }
  const sorted = [...labels].sort(compareLabels);
  if (sorted.some((label) => typeof label !== typeof sorted[0])) {
    throw new InputError("invalid-value", {
      en: en`The labels are of mixed types, such as ${show(sorted[0])} and
      ${show(sorted.at(-1))}. Write the predictions and the targets in the same way.`,
      ja: ja`${show(sorted[0])} と ${show(sorted.at(-1))} のように、ラベルの型が混ざっています。
      予測と目的変数を同じ書き方にしてください。`,
    });
  }
  if (outputCount === 0 || sorted.length === outputCount) return sorted;
  const indices: Label[] = Array.from({ length: outputCount }, (_, k) => k);
  if (sorted.every((label) => indices.includes(label))) return indices;
  throw new InputError("invalid-shape", {
    en: en`There are ${outputCount} probabilities for each point, but the labels are
      ${listed(sorted)}. Give classes, in the order of the probabilities.`,
    ja: ja`各点の確率は ${outputCount} 個ですが、ラベルは ${listed(sorted)} です。
      確率と同じ順で classes を指定してください。`,
  });
}

function isLabel(cell: unknown): cell is Label {
  return typeof cell === "string" || typeof cell === "boolean" || Number.isFinite(cell);
}

function encodeCells(schema: Schema, cells: PointValues, name: string): Float64Array {
  const { task, classes } = schema;
  const outputCount = outputWidth(schema);
  const codes = new Map<unknown, number>(classes.map((label, code) => [label, code]));
  const outputs = new Float64Array(cells.length * outputCount);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (task === "regression" && Number.isFinite(cell)) {
      outputs[i] = cell as number;
    } else if (codes.has(cell)) {
      outputs[i * outputCount + codes.get(cell)!] = 1;
    } else if (isDistribution(cell, classes.length)) {
      const total = sum(cell);
      for (let k = 0; k < outputCount; k++) outputs[i * outputCount + k] = cell[k]! / total;
    } else {
      const expected =
        task === "regression"
          ? phrase("finiteNumber")
          : {
              en: en`a class (${listed(classes)}), or ${outputCount} probabilities that add up to 1`,
              ja: ja`クラス（${listed(classes)}）、または合計が 1 になる ${outputCount} 個の確率`,
            };
      throw new InputError("invalid-value", {
        en: en`${name}[${i}] must be ${expected}; got ${show(cell)}.`,
        ja: ja`${name}[${i}] に ${show(cell)} は使えません。使える値: ${expected}。`,
      });
    }
  }
  return outputs;
}

/** The tolerance for probabilities that were written to a file with three decimals. */
const roundingPerClass = 5e-4;

function isDistribution(cell: unknown, outputCount: number): cell is ArrayLike<number> {
  if (!isArray(cell) || cell.length !== outputCount) return false;
  const valid = Array.from(cell).every(
    (probability) => typeof probability === "number" && probability >= 0,
  );
  return valid && Math.abs(sum(cell) - 1) <= outputCount * roundingPerClass;
}

function readWeights(weights: ArrayLike<number>, pointCount: number): Float64Array {
  const valid = Array.from(weights).every((weight) => Number.isFinite(weight) && weight >= 0);
  if (valid && weights.length === pointCount && sum(weights) > 0) {
    return moderateWeights(Float64Array.from(weights));
  }
  throw new InputError("invalid-option", {
    en: en`weights must be ${pointCount} numbers of at least 0, one for each target and not all
      0; got ${show(weights)}.`,
    ja: ja`重みは目的変数ごとに 1 つずつ、0 以上の数値 ${pointCount} 個にしてください（すべて 0 は不可）。
      ${show(weights)} は使えません。`,
  });
}
