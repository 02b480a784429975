import { InputError } from "../../messages/errors.ts";
import { show } from "../../messages/show.ts";
import { showRow } from "../../messages/suggest.ts";
import { checkOptions, checkValue, rule } from "../../options/options.ts";
import type { Dataset, Task } from "../dataset.ts";
import { checkSize } from "../limits.ts";
import type { Column, Label } from "../table.ts";
import { fromTable, roleRules } from "./from-table.ts";
import { inferColumn } from "./infer-column.ts";

/** Options of {@link fromMatrix}. */
export interface MatrixOptions {
  /** Needed only for numeric classes, and for a target of only 0s and 1s. */
  readonly task?: Task;
  /** One name for each column. @defaultValue `x1`, `x2`, … */
  readonly featureNames?: readonly string[];
  /** One weight per row, each at least 0. */
  readonly weights?: ArrayLike<number>;
  /** One label per row. Rows with the same label are never split. */
  readonly groups?: ArrayLike<Label>;
}

/**
 * Makes a dataset from rows of numbers and their targets. NaN is missing.
 *
 * @throws {@link InputError} if the lengths differ, a target is missing or a value is infinite.
 * @example
 * ```ts
 * import { fromMatrix } from "@bagwood/core";
 *
 * fromMatrix([[1], [2], [3]], [2.5, 4.5, 6.5]).task; // "regression"
 * ```
 */
export function fromMatrix<Y extends Label>(
  x: readonly ArrayLike<number>[],
  y: ArrayLike<Y>,
  options?: MatrixOptions,
): Dataset<unknown, Y>;
export function fromMatrix(
  x: readonly ArrayLike<number>[],
  y: ArrayLike<Label>,
  options: MatrixOptions = {},
): Dataset {
  checkOptions("fromMatrix", options, {
    task: roleRules.task,
    featureNames: rule.listOf(rule.text),
    weights: rule.array,
    groups: rule.array,
  });
  checkValue("fromMatrix", "x", x, rule.listOf(rule.array));
  checkValue("fromMatrix", "y", y, rule.array);
  const width = options.featureNames?.length ?? x[0]?.length ?? 0;
  checkSize(x.length, width);
  const names = options.featureNames ?? Array.from({ length: width }, (_, j) => `x${j + 1}`);
  if (new Set(names).size < width) {
    throw new InputError("invalid-option", `featureNames must all differ; got ${show(names)}.`);
  }

  const columns = transpose(x, names);
  /** Adds a column that is not a feature, and returns a name for it that no feature has. */
  const add = (role: string, cells: ArrayLike<Label>): string => {
    if (cells.length !== x.length) {
      throw new InputError(
        "invalid-shape",
        `x has ${x.length} rows but ${role} has ${cells.length} values. Give one for each row.`,
      );
    }
    let name = role;
    while (names.includes(name)) name += "_";
    columns.push(inferColumn(name, Array.from(cells)));
    return name;
  };
  const roles = {
    task: options.task,
    // Rows to predict from are matched by position, so no column may be left out.
    keep: names,
    target: add("y", y),
    weights: options.weights && add("weights", options.weights),
    groups: options.groups && add("groups", options.groups),
  };
  return fromTable({ rowCount: x.length, columns }, roles);
}

function transpose(x: readonly ArrayLike<number>[], names: readonly string[]): Column[] {
  const columns = names.map(() => new Float64Array(x.length));
  for (const [i, row] of x.entries()) {
    checkRowLength(row, i, names.length);
    for (let j = 0; j < row.length; j++) {
      const value = row[j] ?? NaN;
      if (typeof value !== "number") {
        throw new InputError(
          "invalid-value",
          `Column ${show(names[j])} holds ${show(value)} in ${showRow(i)}, which is not a number. ` +
            "Use fromRows for categories and dates.",
        );
      }
      columns[j]![i] = value;
    }
  }
  return names.map((name, j) => ({ name, type: "numeric", values: columns[j]! }));
}

/** Refuses a row of a matrix that does not hold one value per feature. */
export function checkRowLength(row: ArrayLike<unknown>, index: number, width: number): void {
  if (row.length === width) return;
  throw new InputError(
    "invalid-shape",
    `There are ${width} features, but ${showRow(index)} has ${row.length} values. ` +
      "Give one for each feature, with NaN where it is missing.",
  );
}
