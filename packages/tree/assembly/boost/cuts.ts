// Scores cuts for a run of tips that are to share one: a single tip, or all of a symmetric tree's.
//
// With G the sum of a side's residuals and H that of its curvatures, a Newton step of G / (H + λ)
// lowers the loss by half of G² / (H + λ). A cut gains that for its two sides, less that for the
// whole. A tip in which the cut gains nothing, or leaves a side too small, adds 0 and stays whole.
import { clear } from "../basics/memory";
import { randomIndex } from "../basics/random";
import { minSamplesLeaf } from "../settings";
import { MAX_BINS } from "./positions";
import { COUNT, damping } from "./sample";
import { TOTAL } from "./sheet";

/** The first tip's running sums, laid out as a number's run is, and how far on the next tip's are. */
let runs: usize = 0;
let runStride: usize = 0;

/** f32 per cut. Cuts are scored four at a time, so up to three stale ones are too, and ignored. */
const gains = memory.data(MAX_BINS << 2, 16);

/** The gain of the cut that `bestCut` last returned. */
export let bestGain: f32 = 0;

/** Says which running sums the functions below read. A cut is named by the last bin on its left. */
export function cutAmong(first: usize, stride: usize): void {
  runs = first;
  runStride = stride;
}

/** The best of every `step`th cut from `low` to `high`. With `missingLeft`, bin 0 joins the left. @inline */
export function bestCut(
  firstTip: i32,
  endTip: i32,
  low: i32,
  high: i32,
  step: i32,
  missingLeft: bool,
): i32 {
  const count = step === 1 ? high - low + 1 : (high - low) / step + 1;
  clear(gains, count << 2);
  for (let tip = firstTip; tip < endTip; tip++) {
    if (tipRows(tip) >= 2 * f32(minSamplesLeaf)) addGains(tip, low, count, step, missingLeft);
  }

  // Gains are never negative, so their bits are in the same order, and compare without a branch.
  let top = 0;
  let found = 0;
  for (let i = 0; i < count; i++) {
    const gain = load<i32>(gains + (i << 2));
    found = select(i, found, gain > top);
    top = max(gain, top);
  }
  bestGain = reinterpret<f32>(top);
  // Cuts between empty bins tie. Always taking the first would make thresholds hug the left rows.
  let tied = 1;
  while (found + tied < count && load<i32>(gains + ((found + tied) << 2)) === top) tied++;
  return low + step * (tied > 1 ? found + randomIndex(tied) : found);
}

/** Whether one tip gains from a cut. */
export function gainsFrom(tip: i32, cut: i32, missingLeft: bool): bool {
  const left = f32x4.add(v128.load(sumOf(tip, cut)), missingOnLeft(tip, missingLeft));
  return f32x4.extract_lane(gainsOf(left, left, left, left, sumOf(tip, 0) + TOTAL), 0) > 0;
}

/** Where a tip saw no missing value, one that comes later goes with most of the rows. @inline */
export function mostGoLeft(tip: i32, cut: i32, missingLeft: bool): bool {
  return (rowsUpTo(tip, cut) + (missingLeft ? rowsUpTo(tip, 0) : 0)) * 2 >= tipRows(tip);
}

/** @inline */
export function rowsUpTo(tip: i32, bin: i32): f32 {
  return load<f32>(sumOf(tip, bin), COUNT);
}

/** @inline */
export function tipRows(tip: i32): f32 {
  return load<f32>(sumOf(tip, 0) + TOTAL, COUNT);
}

/** @inline */
export function sumOf(tip: i32, bin: i32): usize {
  return runs + tip * runStride + (bin << 4);
}

/** @inline */
function addGains(tip: i32, low: i32, count: i32, step: i32, missingLeft: bool): void {
  const total = sumOf(tip, 0) + TOTAL;
  const missing = missingOnLeft(tip, missingLeft);
  const apart = usize(step << 4);
  const end = gains + (count << 2);
  for (let to = gains, left = sumOf(tip, low); to < end; to += 16, left += apart << 2) {
    const four = gainsOf(
      f32x4.add(missing, v128.load(left)),
      f32x4.add(missing, v128.load(left + apart)),
      f32x4.add(missing, v128.load(left + 2 * apart)),
      f32x4.add(missing, v128.load(left + 3 * apart)),
      total,
    );
    v128.store(to, f32x4.add(v128.load(to), four));
  }
}

/** @inline */
function missingOnLeft(tip: i32, missingLeft: bool): v128 {
  return missingLeft ? v128.load(sumOf(tip, 0)) : f32x4.splat(0);
}

/** The gains of four cuts, from the tallies on their left. @inline */
function gainsOf(a: v128, b: v128, c: v128, d: v128, total: usize): v128 {
  // Transposed, each vector holds one field of all four tallies.
  const sumsAB = f32x4.shuffle(a, b, 0, 4, 1, 5);
  const sumsCD = f32x4.shuffle(c, d, 0, 4, 1, 5);
  const restAB = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const restCD = f32x4.shuffle(c, d, 2, 6, 3, 7);
  const first = f32x4.shuffle(sumsAB, sumsCD, 0, 1, 4, 5);
  const second = f32x4.shuffle(sumsAB, sumsCD, 2, 3, 6, 7);
  const curvature = f32x4.shuffle(restAB, restCD, 0, 1, 4, 5);
  const count = f32x4.shuffle(restAB, restCD, 2, 3, 6, 7);

  const allFirst = v128.load32_splat(total);
  const allSecond = v128.load32_splat(total, 4);
  const allCurvature = v128.load32_splat(total, 8);
  const right = fallOf(
    f32x4.sub(allFirst, first),
    f32x4.sub(allSecond, second),
    f32x4.sub(allCurvature, curvature),
  );
  const sides = f32x4.add(fallOf(first, second, curvature), right);
  const gain = f32x4.sub(sides, fallOf(allFirst, allSecond, allCurvature));
  const fewest = f32x4.pmin(count, f32x4.sub(v128.load32_splat(total, COUNT), count));
  const legal = f32x4.ge(fewest, f32x4.splat(f32(minSamplesLeaf)));
  return v128.and(f32x4.pmax(f32x4.splat(0), gain), legal);
}

/** G² / (H + λ). @inline */
function fallOf(first: v128, second: v128, curvature: v128): v128 {
  const squares = f32x4.add(f32x4.mul(first, first), f32x4.mul(second, second));
  return f32x4.div(squares, f32x4.add(curvature, f32x4.splat(damping)));
}
