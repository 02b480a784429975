import { residual } from "@bagwood/core/internal/scores";
import type { SparseOutputs } from "@bagwood/tree/internal";

/** The squared error, or Brier score, of the i-th of these outputs. */
export function lossAt({ values, classes }: SparseOutputs, i: number, target: number): number {
  if (!classes) return residual(values[i]!, target) ** 2;
  let loss = 1;
  for (let at = i === 0 ? 0 : classes.ends[i - 1]!; at < classes.ends[i]!; at++) {
    loss += values[at]! * (values[at]! - 2 * +(classes.codes[at] === target));
  }
  return loss;
}
