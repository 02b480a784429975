import { type Column, type Dataset, InputError, type Label, type Wording } from "@bagwood/core";
import { activeRows, cellAt } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { column, en, ja, listed, option, rowNumber, show } from "@bagwood/core/internal/messages";
import { resolveClassCodes } from "./predicted-classes.ts";

/** Columns of predictions, in the layout of a model's outputs. */
interface Given {
  readonly outputs: Float64Array;
  /** Whether they are classes, and say nothing of how sure they are. */
  readonly areLabels: boolean;
  /** For probabilities, the class of each column. */
  readonly predictedClasses?: readonly Label[];
}

/** Reads numbers, classes, one of two classes' probability, or one probability for each class. */
export function readPredicted(
  data: Dataset,
  columns: readonly Column[],
  predictedClasses?: readonly Label[],
): Given {
  const { task, classes } = data;
  for (const one of columns) checkCells(data, one, (cell) => cell !== null, needs.value);
  const only = columns[0]!;
  if (columns.length !== 1 && columns.length !== classes.length) throw wrongCount(data, columns);
  if (task === "regression") {
    if (predictedClasses) throw createNotProbabilitiesError();
    checkCells(data, only, () => only.type === "numeric", needs.number);
    return { outputs: only.values, areLabels: false };
  }
  const codes = new Map(classes.map((label, code) => [String(label), code]));
  const isClass = (cell: Label | null): boolean => codes.has(String(cell));
  const areLabels =
    !predictedClasses &&
    columns.length === 1 &&
    (only.type === "categorical" ||
      classes.length > 2 ||
      activeRows(data).every((row) => isClass(cellAt(only, row))));
  if (!areLabels) return readProbabilities(data, columns, predictedClasses);
  checkCells(data, only, isClass, needs.oneOf(classes));
  const outputs = new Float64Array(data.rowCount * classes.length);
  for (const row of activeRows(data)) {
    outputs[row * classes.length + codes.get(String(cellAt(only, row)))!] = 1;
  }
  return { outputs, areLabels };
}

/** Probabilities that were rounded to two places may add up to this much more or less than 1. */
const slackPerClass = 0.005;

function readProbabilities(
  data: Dataset,
  columns: readonly Column[],
  predictedClasses?: readonly Label[],
): Given {
  if (predictedClasses && columns.length === 1 && data.classes.length !== 2)
    throw createNotProbabilitiesError();
  for (const one of columns) {
    const isShare = (cell: Label | null): boolean =>
      one.type === "numeric" && +cell! >= 0 && +cell! <= 1;
    checkCells(data, one, isShare, needs.probability);
  }
  if (columns.length > 1) checkSums(data, columns);
  const codes = resolveClassCodes(data, columns, predictedClasses);
  const width = data.classes.length;
  const outputs = new Float64Array(data.rowCount * width);
  for (const row of activeRows(data)) {
    const shares = outputs.subarray(row * width, (row + 1) * width);
    for (const [k, { values }] of columns.entries()) shares[codes[k]!] = values[row]!;
    if (columns.length === 1) shares[1 - codes[0]!] = 1 - shares[codes[0]!]!;
    const total = sum(shares);
    for (let k = 0; k < width; k++) shares[k]! /= total;
  }
  return { outputs, areLabels: false, predictedClasses: codes.map((code) => data.classes[code]!) };
}

function checkSums(data: Dataset, columns: readonly Column[]): void {
  for (const row of activeRows(data)) {
    const total = sum(columns.map(({ values }) => values[row]!));
    if (Math.abs(total - 1) > slackPerClass * columns.length + 1e-9) {
      const found = Number(total.toPrecision(3));
      throw new InputError("invalid-value", {
        en: en`The probabilities in ${rowNumber(row)} add up to ${found}, not to 1. Check that
          ${option("predicted")} names one column for each class.`,
        ja: ja`${rowNumber(row)}の確率の合計が 1 ではなく ${found} です。
          ${option("predicted")} にクラスごとの列を指定しているか確認してください。`,
      });
    }
  }
}

function createNotProbabilitiesError(): InputError {
  return new InputError("invalid-option", {
    en: en`${option("predictedClasses")} applies only if ${option("predicted")} names the probability of
      one of two classes, or one probability for each class.`,
    ja: ja`${option("predictedClasses")} を使えるのは、${option("predicted")} に 2 クラスの一方の確率か、
      クラスごとの確率を指定した場合だけです。`,
  });
}

const needs = {
  value: {
    en: "a prediction. Fill it in or remove the row",
    ja: "予測値（入力するか、その行を削除）",
  },
  number: { en: "a number, as the target is one", ja: "数値（目的変数が数値のため）" },
  probability: { en: "a probability from 0 to 1, or a class", ja: "0 から 1 の確率、またはクラス" },
  oneOf: (classes: readonly Label[]): Wording => ({
    en: en`one of the classes ${listed(classes, 5)}. For probabilities, name a column for each`,
    ja: ja`クラス ${listed(classes, 5)} のどれか（確率なら、クラスごとに 1 列を指定）`,
  }),
};

function checkCells(
  data: Dataset,
  source: Column,
  accepts: (cell: Label | null) => boolean,
  needed: Wording,
): void {
  const row = activeRows(data).find((at) => !accepts(cellAt(source, at)));
  if (row === undefined) return;
  const cell = cellAt(source, row);
  const found = cell === null ? { en: "nothing", ja: "空欄" } : show(cell);
  throw new InputError("invalid-value", {
    en: en`Column ${column(source.name)} holds ${found} in ${rowNumber(row)}, where
      ${option("predicted")} needs ${needed}.`,
    ja: ja`列 ${column(source.name)} の ${rowNumber(row)}が ${found} です。
      ${option("predicted")} に必要なのは${needed}です。`,
  });
}

function wrongCount({ classes }: Dataset, { length }: readonly Column[]): InputError {
  const count = classes.length;
  return new InputError("invalid-option", {
    en: en`${option("predicted")} names ${length} columns. Name
      one${count > 0 && `, or one for each of the ${count} classes`}.`,
    ja: ja`${option("predicted")} に ${length} 列が指定されています。
      1 列${count > 0 && `か、${count} クラスそれぞれの列`}を指定してください。`,
  });
}
