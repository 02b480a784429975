import type { Schema, Wording } from "@bagwood/core";
import { en, ja, listed, option, show } from "@bagwood/core/internal/messages";
import { failedWhile } from "./failures.ts";
import type { Program } from "./program.ts";
import { decode, type Predictions } from "./protocol.ts";

type Refuse = (cause: Wording) => never;

/** Models that compute in single precision miss a total of 1 by a little. */
const totalTolerance = 1e-3;

/** Checks a model's predictions, and lays them out as a predictor's outputs. */
export function readOutputs(
  program: Program,
  reply: Predictions,
  schema: Schema,
  rowCount: number,
): Float64Array {
  const refuse: Refuse = (cause) => {
    throw failedWhile(program, "predict", cause);
  };
  if (schema.task === "regression") return readValues(reply, rowCount, 1, refuse);

  const width = schema.classes.length;
  const outputs = new Float64Array(rowCount * width);
  const codeOf = classCodes(schema, refuse);
  if (reply.labels) {
    checkShape([reply.labels.length], rowCount, 1, refuse);
    for (const [row, label] of reply.labels.entries()) outputs[row * width + codeOf(label)] = 1;
    return outputs;
  }
  // A class that its training rows lacked has no column, and keeps a probability of 0.
  const codes = (reply.classes ?? schema.classes).map(codeOf);
  const values = readValues(reply, rowCount, codes.length, refuse);
  for (let row = 0; row < rowCount; row++) {
    const shares = values.subarray(row * codes.length, (row + 1) * codes.length);
    const total = checkedTotal(shares, refuse);
    for (const [k, code] of codes.entries()) outputs[row * width + code]! += shares[k]! / total;
  }
  return outputs;
}

function readValues(
  reply: Predictions,
  rowCount: number,
  width: number,
  refuse: Refuse,
): Float64Array {
  const values = decode(reply.values ?? "");
  if (reply.shape) checkShape(reply.shape, rowCount, width, refuse);
  if (values.length !== rowCount * width) checkShape([values.length], rowCount, width, refuse);
  const wrong = values.find((value) => !Number.isFinite(value));
  if (wrong === undefined) return values;
  return refuse({
    en: en`it returned ${wrong}, but must return finite numbers. Check how it treats missing cells and
      categories that it has not seen.`,
    ja: ja`${wrong} を返しましたが、有限の数値が必要です。欠損値や、学習時になかったカテゴリの扱いを
      確認してください。`,
  });
}

function checkShape(
  shape: readonly number[],
  rowCount: number,
  width: number,
  refuse: Refuse,
): void {
  const [rows, columns = 1] = shape;
  if (shape.length <= 2 && rows === rowCount && columns === width) return;
  const [got, wanted] = [shape, width === 1 ? [rowCount] : [rowCount, width]].map(
    (sizes) => `(${sizes.join(", ")})`,
  );
  refuse({
    en: en`it returned predictions of shape ${got}, but must return ${wanted}:
      ${width === 1 ? "one for each row" : "a probability for each row and class"}.`,
    ja: ja`予測の形が ${got} でしたが、${wanted} が必要です
      （${width === 1 ? "各行に 1 つ" : "各行、各クラスに確率を 1 つ"}）。`,
  });
}

function checkedTotal(shares: Float64Array, refuse: Refuse): number {
  const total = shares.reduce((sum, share) => sum + share, 0);
  if (Math.abs(total - 1) <= totalTolerance && shares.every((share) => share >= 0)) return total;
  return refuse({
    en: en`it returned ${show([...shares])} for a row, but probabilities are at least 0 and add up to 1.`,
    ja: ja`ある行に ${show([...shares])} を返しましたが、確率は 0 以上で、合計が 1 である必要があります。`,
  });
}

function classCodes({ classes }: Schema, refuse: Refuse): (label: unknown) => number {
  const codes = new Map<unknown, number>(classes.map((label, code) => [label, code]));
  return (label) =>
    codes.get(label) ??
    refuse({
      en: en`it predicted ${show(label ?? Number.NaN)}, but the classes are ${listed(classes)}. Use a
        classifier, or for a target that is a quantity, ${option("task", "regression")}.`,
      ja: ja`${show(label ?? Number.NaN)} と予測しましたが、クラスは ${listed(classes)} です。分類器を使うか、
        目的変数が量なら ${option("task", "regression")} を指定してください。`,
    });
}
