// Squared loss for numbers, and log loss for classes.
//
// For both, the negative gradient in a score is the residual r. The second derivative, here called
// the curvature, is 1 for numbers and p(1 − p) = |r|(1 − |r|) for classes.
import { exponential, narrowed } from "../basics/floats";
import { codeOf } from "../data/columns";
import { classCount } from "../data/targets";
import { learningRate } from "../settings";
import {
  placeCount,
  placeTargets,
  placeWeights,
  residuals,
  scoreBytes,
  scoreStride,
  scores,
  trainCount,
  width,
} from "./rows";

/** Brings `residuals` up to date with `scores`. */
export function findResiduals(): void {
  if (classCount === 0) subtractScores();
  else if (width === 1) subtractLogistic();
  else for (let place = 0; place < placeCount; place++) subtractShares(place, 1);
}

/** @inline */
export function curvatureOf(residual: f32): f32 {
  return classCount === 0 ? 1 : abs(residual) * (1 - abs(residual));
}

/** The same for four classes. */
export function curvaturesOf(four: v128): v128 {
  return f32x4.sub(f32x4.abs(four), f32x4.mul(four, four));
}

/** Where a model is sure and wrong the curvature is near 0, and a Newton step would overshoot. */
const LONGEST_STEP: f64 = 4;

/** The part of a Newton step that is taken. As an f32 it is half the size in a model's file. */
export function stepOf(residual: f64, curvature: f64): f32 {
  const longest = classCount === 0 ? Infinity : LONGEST_STEP;
  return f32(learningRate * max(-longest, min(residual / curvature, longest)));
}

/** The weighted sum of the squared residuals of the rows that are left out. */
export function leftOutError(): f64 {
  let total = 0.0;
  for (let place = trainCount; place < placeCount; place++) {
    const first = residuals + ((usize(place) * scoreStride) << 2);
    let squares: f32 = 0;
    for (let at = first; at < first + (width << 2); at += 4)
      squares += load<f32>(at) * load<f32>(at);
    total += load<f64>(placeWeights + (place << 3)) * squares;
  }
  return total;
}

function subtractScores(): void {
  for (let at = 0, bytes = placeCount << 3; at < bytes; at += 16) {
    const two = f64x2.sub(v128.load(placeTargets + at), v128.load(scores + at));
    v128.store64_lane(residuals + (at >> 1), f32x4.demote_f64x2_zero(two), 0);
  }
}

function subtractLogistic(): void {
  const one = f32x4.splat(1);
  for (let at = 0, bytes = placeCount << 3; at < bytes; at += 32) {
    const odds = exponential(narrowed(scores + at));
    const probabilities = f32x4.div(odds, f32x4.add(one, odds));
    v128.store(residuals + (at >> 1), f32x4.sub(narrowed(placeTargets + at), probabilities));
  }
}

/** Floors that keep a probability, and a residual's square, from being subnormal, and so slow. */
const LEAST_SHARE: f32 = 1e-30;
const LEAST_RESIDUAL: f32 = 1e-9;

/** Scales one place's probabilities, and finds its residuals. Those of the padding are all but 0. @inline */
export function subtractShares(place: i32, scale: f32): void {
  const bytes = usize(scoreBytes);
  const shares = scores + place * bytes;
  const row = residuals + place * bytes;
  for (let at: usize = 0; at < bytes; at += 16) {
    const four = f32x4.mul(v128.load(shares + at), f32x4.splat(scale));
    v128.store(shares + at, f32x4.pmax(four, f32x4.splat(LEAST_SHARE)));
    v128.store(row + at, f32x4.neg(f32x4.pmax(four, f32x4.splat(LEAST_RESIDUAL))));
  }
  const own = row + (i32(codeOf(load<f64>(placeTargets + (place << 3)))) << 2);
  store<f32>(own, load<f32>(own) + 1);
}
