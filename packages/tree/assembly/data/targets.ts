// What is to be learned from the ranked columns. It can change while they stay.
import { releaseFrom, reserve } from "../basics/memory";
import { rowCount } from "./columns";
import { endOfRanks } from "./ranks";

/** The number of classes, or 0 for regression. */
export let classCount: i32 = 0;

// The host fills both.
/** f64 per row: the target, or the class's code. */
export let targets: usize = 0;
/** f64 per row: its weight or its count in the sample. Nothing is learned from a row at 0. */
export let rowWeights: usize = 0;

/** Forgets all but the columns and their ranks, and makes room for targets. */
export function reserveTargets(classes: i32): void {
  releaseFrom(endOfRanks);
  classCount = classes;
  targets = reserve(rowCount, 8);
  rowWeights = reserve(rowCount, 8);
}
