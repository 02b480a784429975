// The best split found so far in the node.

import { nextDither, randomBits } from "../basics/random";
import { payloadAt } from "../basics/sort";
import { bestLevels, slotLevels } from "./buffers";

/** Below the score of every legal cut, even one that gains nothing: XOR needs such a cut. */
export const NO_SCORE: i64 = -1;

export let score: i64 = NO_SCORE;
export let feature: i32 = 0;

/** Numeric: ranks up to this go left. Categorical: this many of `bestLevels` go left. */
export let cut: i32 = 0;
export let levelCount: i32 = 0;
export let missingLeft: bool = false;

/** The threshold of a random cut. NaN asks for the midpoint between the two sides. */
export let threshold: f64 = NaN;

/** A gain that some cut is known to reach, though it may not have been taken yet. */
let floor: f64 = 0;

/** The state of the generator that breaks ties. */
export let dither: u32 = 0;

export function forget(): void {
  score = NO_SCORE;
  floor = 0;
  dither = randomBits();
}

/**
 * Turns a gain into an integer of the same order, which compares without a branch, and adds up to
 * 2¹⁶ random units in the last place. That is far more than rounding moves a gain, and only 1 part
 * in 10¹¹, so equally good cuts win equally often and a better one still wins.
 */
export function scoreOf(squares: f64, left: f64, total: f64, state: u32): i64 {
  return reinterpret<i64>(abs(squares / balance(left, total))) + i64(state >> 16);
}

/** L(W − L), kept off zero in case one side's weight is lost in the rounding of the other's. */
export function balance(left: f64, total: f64): f64 {
  return left * (total - left) + total * total * 1e-22;
}

/** `balance` for two cuts at once. @inline */
export function balances(lefts: v128, total: f64): v128 {
  const product = f64x2.mul(lefts, f64x2.sub(f64x2.splat(total), lefts));
  return f64x2.add(product, f64x2.splat(total * total * 1e-22));
}

/** A little under the best gain, so that rounding in a bound cannot hide a cut that ties it. */
export function gainToReach(): f64 {
  return reinterpret<f64>(max(score, reinterpret<i64>(floor))) * (1 - 1e-9);
}

/** Notes the gain of a cut that the caller will come back for. */
export function expectGain(gain: f64): void {
  floor = reinterpret<f64>(max(reinterpret<i64>(floor), reinterpret<i64>(gain)));
}

/** Sixteen random bits. */
export function drawDither(): i32 {
  dither = nextDither(dither);
  return dither >> 16;
}

/** Ends a scan that began from `score` and `dither`. If it did better, a `take…` must follow. */
export function finishScan(top: i64, state: u32): void {
  score = top;
  dither = state;
}

/** Multiplies the best gain so far, if there is one. */
export function scaleScore(factor: f64): void {
  if (score !== NO_SCORE) score = reinterpret<i64>(reinterpret<f64>(score) * factor);
}

export function takeRank(splitFeature: i32, rank: i32, missingGoesLeft: bool): void {
  feature = splitFeature;
  cut = rank;
  missingLeft = missingGoesLeft;
  threshold = NaN;
}

export function takeThreshold(value: f64): void {
  threshold = value;
}

/** Takes the split that sends left the first `leftCount` of the level slots listed in `order`. */
export function takeLevels(splitFeature: i32, order: usize, count: i32, leftCount: i32): void {
  feature = splitFeature;
  cut = leftCount;
  levelCount = count;
  for (let i = 0; i < count; i++) {
    store<i32>(bestLevels + (i << 2), load<i32>(slotLevels + (payloadAt(order, i) << 2)));
  }
}
