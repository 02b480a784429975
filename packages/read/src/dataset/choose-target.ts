import { type Column, InputError, type Task, type Warning } from "@bagwood/core";
import {
  areRunTogether,
  asWritten,
  mostGrades,
  type WrittenColumn,
} from "@bagwood/core/internal/columns";
import { column, en, ja, option, warning } from "@bagwood/core/internal/messages";

/** Takes the last column that has values and no other part, and says so. */
export function lastColumn(
  columns: readonly Column[],
  taken: ReadonlySet<string | undefined>,
  warnings: Warning[],
): string {
  const name = columns.findLast(
    ({ name, values }) => !taken.has(name) && !values.every(Number.isNaN),
  )?.name;
  if (name === undefined) {
    throw new InputError("invalid-shape", {
      en: "No column with values is left to be the target.",
      ja: "目的変数にできる、値の入った列が残っていません。",
    });
  }
  const isLast = name === columns.at(-1)!.name;
  const other = option("target", "NAME");
  const wording = {
    en: en`The target is ${column(name)}, the last column${!isLast && " left"}. To predict another, pass ${other}.`,
    ja: ja`${!isLast && "残った中で"}最後の列 ${column(name)} を目的変数にします。別の列を予測するには ${other} を
      指定してください。`,
  };
  warnings.push(warning("default-target", wording, { column: name }));
  return name;
}

/** The different values of a column, or one more than `most` of them. */
function distinctValues(values: Float64Array, most: number): number[] {
  const seen = new Set<number>();
  for (let row = 0; row < values.length && seen.size <= most; row++) {
    if (!Number.isNaN(values[row])) seen.add(values[row]!);
  }
  return [...seen];
}

/** Classification for categories, for exactly two numbers, and for grades such as `3G`, `4G`, `5G`. */
export function taskOf(target: Column, written: WrittenColumn | undefined): Task {
  if (target.type === "categorical") return "classification";
  const distinct = distinctValues(target.values, mostGrades);
  const areGrades =
    /^\p{L}+$/u.test(target.unit ?? "") &&
    areRunTogether(written?.cells?.texts ?? []) &&
    distinct.length > 1 &&
    distinct.every((value) => Number.isInteger(value) && value >= 0 && value < mostGrades) &&
    target.values.length >= 2 * distinct.length;
  return distinct.length === 2 || areGrades ? "classification" : "regression";
}

/**
 * Gives a target of classes the labels that its file has. Plain whole numbers stay numbers, so
 * that 1 and 1.0 are one class, and so do any that were taken for classes only for being few.
 */
export function withLabels(
  target: Column,
  written: WrittenColumn | undefined,
  isChosen: boolean,
): Column {
  if (target.type === "categorical") return target;
  const isPlain = !target.unit && !target.dateFormat;
  if (isPlain && !target.values.some((value) => Math.abs(value % 1) > 0)) return target;
  const labels = asWritten(target, written);
  if (labels.type !== "categorical") return target;
  // Among categories, a dash would be a class.
  const values = labels.values.map((code, row) => (Number.isNaN(target.values[row]) ? NaN : code));
  const [labelCount, valueCount] = [values, target.values].map(
    (some) => distinctValues(some, mostGrades).length,
  );
  return isChosen || labelCount === valueCount ? { ...labels, values } : target;
}
