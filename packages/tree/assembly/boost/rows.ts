// The rows of one fit. Those that it learns from come first, then those that it is scored on, and
// every array of this folder that speaks of rows is indexed by their place in that order.
import { reserve } from "../basics/memory";
import { rowCount } from "../data/columns";
import { classCount, rowWeights, targets } from "../data/targets";

export let trainCount: i32 = 0;
export let placeCount: i32 = 0;

/** How many scores a row has: one, or with three classes or more, one for each. */
export let width: i32 = 1;
/** The width, in whole vectors if it is above 1. */
export let scoreStride: i32 = 1;
/** The size of one place in `scores`. */
export let scoreBytes: i32 = 8;

// The host fills the first two.
/** i32 per place: the row. */
export let placeRows: usize = 0;
/**
 * With one score, f64 per place: the sum of the trees so far. With more, f32 per place and class:
 * the softmax of those sums, to which a tree then adds by multiplying. Padding is all but 0.
 */
export let scores: usize = 0;
/** f64 per place. */
export let placeTargets: usize = 0;
export let placeWeights: usize = 0;
/** f32 per place and score: the target, or the class's indicator, less its prediction. */
export let residuals: usize = 0;

export function reserveRows(): void {
  width = classCount > 2 ? classCount : 1;
  scoreStride = width > 1 ? (width + 3) & ~3 : 1;
  placeRows = reserve(rowCount, 4);
  scoreBytes = width > 1 ? scoreStride << 2 : 8;
  scores = reserve(rowCount, scoreBytes);
  placeTargets = reserve(rowCount, 8);
  placeWeights = reserve(rowCount, 8);
  residuals = reserve(rowCount, scoreStride << 2);
}

export function placeAllRows(training: i32, leftOut: i32): void {
  trainCount = training;
  placeCount = training + leftOut;
  for (let place = 0; place < placeCount; place++) {
    const row = load<i32>(placeRows + (place << 2));
    store<f64>(placeTargets + (place << 3), load<f64>(targets + (row << 3)));
    store<f64>(placeWeights + (place << 3), load<f64>(rowWeights + (row << 3)));
  }
}
