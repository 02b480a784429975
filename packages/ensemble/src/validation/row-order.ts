import type { Dataset } from "@bagwood/core";
import { checksumData } from "../learners/bagging/start-from.ts";
import type { OutOfBag } from "../model/ensemble-model.ts";

/** The checksum of the rows that each array of validation predictions belongs to. It is never saved. */
const rowChecksums = new WeakMap<object, number>();

/** Weights and groups do not change which row a prediction belongs to. */
function checksumRows(data: Dataset): number {
  return checksumData({ ...data, weights: null, groups: null });
}

/** Records that the `probabilities` of `outOfBag`, if it has any, belong to the rows of `data`. */
export function recordRowOrder({ probabilities }: OutOfBag, data: Dataset): void {
  if (probabilities) rowChecksums.set(probabilities, checksumRows(data));
}

/** Whether the `probabilities` of `outOfBag` are known to belong to other rows, or another order. */
export function hasOtherRowOrder({ probabilities = [] }: OutOfBag, data: Dataset): boolean {
  const checksum = rowChecksums.get(probabilities);
  return checksum !== undefined && checksum !== checksumRows(data);
}
