// Categorical features. Missing is one more level.
import { sumOfFloats } from "../basics/floats";
import { clear, reserve } from "../basics/memory";
import { floatKey, payloadAt, records, setRecord, sortRecords } from "../basics/sort";
import { bestCut, bestGain, cutAmong, gainsFrom, mostGoLeft, sumOf } from "./cuts";
import { lastBinOf, MAX_BINS } from "./positions";
import { COUNT, CURVATURE, damping, items, sampleCount, samplePlaces } from "./sample";
import { LONGEST_RUN, runOf, TOTAL } from "./sheet";
import { gainToBeat, NO_FEATURE, routeOf, takeSplit } from "./splits";
import { mostTips, placeTips, tipCount } from "./tips";

/** In degrees of freedom, about as much luck as the many cuts of a number have. */
const ALLOWED_LUCK: f32 = 6;

/** Per bin, the tally of all the tips being searched, with residuals taken from each tip's mean. */
const pooled = memory.data(MAX_BINS << 4, 16);

/** u8 per level that holds rows: its bin, in the order in which the levels are cut. */
const order = memory.data(MAX_BINS);
/** Per tip, the running sums of the levels in that order, as if they were a number's bins. */
let ordered: usize = 0;

/** f32 per tip: the sum of the squares of its rows' weighted residuals. It is found when first needed. */
let tipSquares: usize = 0;
let areSquaresKnown = false;

// What `pool` and `orderLevels` found.
let pooledCurvature: f32 = 0;
/** What the levels would gain if each had a leaf of its own. */
let betweenLevels: f32 = 0;

export function reserveLevelSearch(): void {
  ordered = reserve(mostTips(), LONGEST_RUN);
  tipSquares = reserve(mostTips(), 4);
}

/** It must be called at each depth before `searchLevels` is. */
export function forgetSquares(): void {
  areSquaresKnown = false;
}

/** Searches for each `sharing` tips that are to share a split. */
export function searchLevels(feature: i32, sharing: i32): void {
  cutAmong(ordered - TOTAL, (lastBinOf(feature) + 3) << 4);
  for (let tip = 0; tip < tipCount; tip += sharing) tryOrder(feature, tip, tip + sharing);
}

/** Orders the levels by their residuals, and tries the cuts of that order. */
function tryOrder(feature: i32, firstTip: i32, endTip: i32): void {
  const last = lastBinOf(feature);
  pool(feature, firstTip, endTip);
  const count = orderLevels(last);
  if (count < 2) return;
  for (let tip = firstTip; tip < endTip; tip++) accumulate(feature, tip, count);

  const cut = bestCut(firstTip, endTip, 1, count - 1, 1, false);
  if (bestGain <= gainToBeat(firstTip)) return;
  const gain = discounted(bestGain, count, firstTip, endTip);
  if (gain <= gainToBeat(firstTip)) return;

  for (let tip = firstTip; tip < endTip; tip++) {
    // Levels that no tip here saw go where missing values do.
    const mostLeft = mostGoLeft(tip, cut, false);
    let missingLeft = mostLeft;
    for (let i = 0; i < count; i++) if (load<u8>(order + i) === 0) missingLeft = i < cut;
    for (let bin = 0; bin <= last; bin++) store<u16>(routeOf(tip, bin), i32(missingLeft));
    for (let i = 0; i < count; i++) store<u16>(routeOf(tip, load<u8>(order + i)), i32(i < cut));
    const taken = gainsFrom(tip, cut, false) ? feature : NO_FEATURE;
    takeSplit(tip, gain, taken, 0, missingLeft, mostLeft);
  }
}

/**
 * Takes off a gain the share of `betweenLevels` that luck explains (see cart/credit.ts): the mean
 * and one standard deviation of χ². What tips gain apart from their pooled levels is left whole.
 */
function discounted(gain: f32, levelCount: i32, firstTip: i32, endTip: i32): f32 {
  const freedom = f32(levelCount - 2);
  const excess = freedom + sqrt(freedom + freedom) - ALLOWED_LUCK;
  const luck = excess > 0 ? excess * noiseOf(firstTip, endTip) : 0;
  return luck > 0 ? gain - min(gain, betweenLevels) * min(luck / betweenLevels, 1) : gain;
}

/** The variance of a residual: what a level gains, on average, if it has no effect. */
function noiseOf(firstTip: i32, endTip: i32): f32 {
  if (!areSquaresKnown) findSquares();
  let squares: f32 = 0;
  for (let tip = firstTip; tip < endTip; tip++) squares += load<f32>(tipSquares + (tip << 2));
  return squares / (pooledCurvature + damping);
}

function findSquares(): void {
  const squares = tipSquares;
  const tips = placeTips;
  clear(squares, tipCount << 2);
  const end = samplePlaces + (sampleCount << 2);
  for (let at = samplePlaces, item = items; at < end; at += 4, item += 16) {
    const sum = squares + (usize(load<u16>(tips + (load<i32>(at) << 1))) << 2);
    store<f32>(sum, load<f32>(sum) + squareOf(item));
  }
  areSquaresKnown = true;
}

function pool(feature: i32, firstTip: i32, endTip: i32): void {
  const bytes = (lastBinOf(feature) + 1) << 4;
  clear(pooled, bytes);
  pooledCurvature = 0;
  for (let tip = firstTip; tip < endTip; tip++) {
    const tallies = runOf(feature, tip);
    let total = f32x4.splat(0);
    for (let at = 0; at < bytes; at += 16) total = f32x4.add(total, v128.load(tallies + at));
    const ownCurvature = f32x4.extract_lane(total, 2);
    const means = f32x4.div(sumsOf(total), f32x4.splat(ownCurvature + damping));
    for (let at = 0; at < bytes; at += 16) {
      const expected = f32x4.mul(means, v128.load32_splat(tallies + at, CURVATURE));
      const centred = f32x4.sub(v128.load(tallies + at), expected);
      v128.store(pooled + at, f32x4.add(v128.load(pooled + at), centred));
    }
    pooledCurvature += ownCurvature;
  }
}

/**
 * Lists the bins that hold rows in `order`, in order of their damped steps, so that rare levels
 * stay near the middle, and returns their count. A sketch is read along its strongest level.
 */
function orderLevels(last: i32): i32 {
  let axis = f32x4.splat(0);
  let strongest: f32 = 0;
  betweenLevels = 0;
  for (let tally = pooled; tally <= pooled + (last << 4); tally += 16) {
    if (load<f32>(tally, COUNT) === 0) continue;
    const fall = squareOf(tally) / (load<f32>(tally, CURVATURE) + damping / 1024);
    betweenLevels += fall;
    if (fall > strongest) axis = sumsOf(v128.load(tally));
    strongest = max(strongest, fall);
  }

  let count = 0;
  for (let bin = 0; bin <= last; bin++) {
    const tally = pooled + (bin << 4);
    const along = sumOfFloats(f32x4.mul(axis, v128.load(tally)));
    setRecord(records, count, floatKey(along / (load<f32>(tally, CURVATURE) + damping)), bin);
    count += i32(load<f32>(tally, COUNT) > 0);
  }
  sortRecords(count);
  for (let i = 0; i < count; i++) store<u8>(order + i, payloadAt(records, i));
  return count;
}

/** Adds up a tip's levels in their order. Missing is among them, so bin 0 is empty. */
function accumulate(feature: i32, tip: i32, count: i32): void {
  const tallies = runOf(feature, tip);
  const sums = sumOf(tip, 0);
  let sum = f32x4.splat(0);
  v128.store(sums, sum);
  for (let i = 0; i < count; i++) {
    sum = f32x4.add(sum, v128.load(tallies + (usize(load<u8>(order + i)) << 4)));
    v128.store(sums + (i << 4), sum, 16);
  }
  v128.store(sums + TOTAL, sum);
}

/** A tally's two sums of residuals, and zeros. */
function sumsOf(tally: v128): v128 {
  return i64x2.replace_lane(tally, 1, 0);
}

/** @inline */
function squareOf(tally: usize): f32 {
  return load<f32>(tally) * load<f32>(tally) + load<f32>(tally, 4) * load<f32>(tally, 4);
}
