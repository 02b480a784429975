// The leaves of value-leaves.ts for three classes or more, where each class takes its own step.
import { exponential, sumOfFloats } from "../basics/floats";
import { clear, reserve } from "../basics/memory";
import { weightUnit } from "../settings";
import { addShare, writeClassLeaf } from "../tree/output";
import { curvaturesOf, stepOf, subtractShares } from "./loss";
import {
  placeCount,
  placeWeights,
  residuals,
  scoreStride,
  scores,
  trainCount,
  width,
} from "./rows";
import { damping } from "./sample";
import { mostTips, nodeOf, placeTips, tipCount } from "./tips";

/** A leaf drops the steps below this share of its longest. Of many classes, that is most. */
const SHORTEST_SHARE: f32 = 0.2;

/**
 * Per tip, an f64 weight and then two f32 per class: the sums of the weighted residuals, which give
 * way to e to the power of each step, and after all of those the sums of the curvatures.
 */
let leaves: usize = 0;
const SUMS = 16;

export function reserveClassLeaves(): void {
  leaves = reserve(mostTips(), leafBytes());
}

export function addClassLeaves(): void {
  clear(leaves, tipCount * leafBytes());
  for (let place = 0, end = trainCount; place < end; place++) addToLeaf(place);
  for (let tip = 0; tip < tipCount; tip++) writeSteps(tip);
  for (let place = 0, end = placeCount; place < end; place++) takeStep(place);
}

function leafBytes(): i32 {
  return SUMS + (scoreStride << 3);
}

function leafAt(place: i32): usize {
  return leaves + usize(load<u16>(placeTips + (place << 1))) * leafBytes();
}

/** @inline */
function addToLeaf(place: i32): void {
  const bytes = usize(scoreStride << 2);
  const leaf = leafAt(place);
  const weight = load<f64>(placeWeights + (place << 3));
  store<f64>(leaf, load<f64>(leaf) + weight);
  const weights = f32x4.splat(f32(weight));
  const row = residuals + place * bytes;
  for (let at = row, sum = leaf + SUMS; at < row + bytes; at += 16, sum += 16) {
    const four = v128.load(at);
    const curvatures = f32x4.mul(curvaturesOf(four), weights);
    v128.store(sum, f32x4.add(v128.load(sum), f32x4.mul(four, weights)));
    v128.store(sum + bytes, f32x4.add(v128.load(sum + bytes), curvatures));
  }
}

function writeSteps(tip: i32): void {
  const leaf = leaves + tip * leafBytes();
  const steps = leaf + SUMS;
  let longest: f32 = 0;
  for (let at = steps; at < steps + (width << 2); at += 4) {
    store<f32>(at, stepOf(load<f32>(at), load<f32>(at + (scoreStride << 2)) + damping));
    longest = max(longest, abs(load<f32>(at)));
  }
  const written = writeClassLeaf(nodeOf(tip), load<f64>(leaf) * weightUnit);
  for (let code = 0, at = steps; code < width; code++, at += 4) {
    if (abs(load<f32>(at)) >= longest * SHORTEST_SHARE) addShare(written, code, load<f32>(at));
    else store<f32>(at, 0);
  }
  for (let at = steps; at < steps + (width << 2); at += 16)
    v128.store(at, exponential(v128.load(at)));
  for (let code = width; code < scoreStride; code++) store<f32>(steps + (code << 2), 0);
}

/** Adding a step to a score multiplies its odds, so no row needs an exponential of its own. @inline */
function takeStep(place: i32): void {
  const bytes = usize(scoreStride << 2);
  const row = scores + place * bytes;
  let totals = f32x4.splat(0);
  for (let at = row, factors = leafAt(place) + SUMS; at < row + bytes; at += 16, factors += 16) {
    const four = f32x4.mul(v128.load(at), v128.load(factors));
    v128.store(at, four);
    totals = f32x4.add(totals, four);
  }
  subtractShares(place, 1 / sumOfFloats(totals));
}
