// Each tip's best split so far at this depth, and how the tips are then divided.
import { reserve } from "../basics/memory";
import { isCategorical } from "../data/ranks";
import { nodeCount, writeCategoricalSplit, writeNumericSplit } from "../tree/output";
import { binsOf, lastRankUpTo, thresholdAfter } from "./grid";
import { lastBinOf, MAX_BINS } from "./positions";
import { placeCount } from "./rows";
import { beginForks, firstNewTip, forkTip, mostTips, nodeOf, placeTips, tipCount } from "./tips";

// A split is 16 bytes: an f32 gain, which is that of all the tips that share it, two i32 and two flags.
const FEATURE = 4;
/** Numeric: bins from 1 up to this go left. */
const CUT = 8;
const MISSING_LEFT = 12;
/** Whether the left child has at least half of the sampled rows. */
const MOST_LEFT = 13;

/** The feature of a tip that stays whole. */
export const NO_FEATURE = -1;

let splits: usize = 0;
/** u16 per tip and bin. While searching, 1 if a level goes left; then, the tip that a bin goes to. */
let routes: usize = 0;
/** Per tip, the address of the bins that route its rows. */
let routeBins: usize = 0;

const listedCodes = memory.data(MAX_BINS << 2, 4);

export function reserveSplits(): void {
  splits = reserve(mostTips(), 16);
  routes = reserve(mostTips() * MAX_BINS, 2);
  routeBins = reserve(mostTips(), 4);
}

export function forgetSplits(): void {
  for (let tip = 0; tip < tipCount; tip++) takeSplit(tip, 0, NO_FEATURE, 0, false, false);
}

export function gainToBeat(tip: i32): f32 {
  return load<f32>(splits + (tip << 4));
}

export function takeSplit(
  tip: i32,
  gain: f32,
  feature: i32,
  cut: i32,
  missingLeft: bool,
  mostLeft: bool,
): void {
  const split = splits + (tip << 4);
  store<f32>(split, gain);
  store<i32>(split, feature, FEATURE);
  store<i32>(split, cut, CUT);
  store<bool>(split, missingLeft, MISSING_LEFT);
  store<bool>(split, mostLeft, MOST_LEFT);
}

export function routeOf(tip: i32, bin: i32): usize {
  return routes + ((tip * MAX_BINS + bin) << 1);
}

/** Writes each tip's split into the tree, and sends all the rows on, sampled or not. */
export function divideTips(): void {
  beginForks();
  for (let tip = 0; tip < firstNewTip; tip++) divide(tip);

  const table = routes;
  const columns = routeBins;
  for (let place = 0, at = placeTips, end = placeCount; place < end; place++, at += 2) {
    const tip = i32(load<u16>(at));
    const bin = i32(load<u8>(load<usize>(columns + (tip << 2)) + place));
    store<u16>(at, load<u16>(table + ((tip * MAX_BINS + bin) << 1)));
  }
}

function divide(tip: i32): void {
  const split = splits + (tip << 4);
  const feature = load<i32>(split, FEATURE);
  store<usize>(routeBins + (tip << 2), binsOf(max(feature, 0)));
  if (feature === NO_FEATURE) {
    sendBins(tip, 0, lastBinOf(0), tip);
    return;
  }

  const node = nodeOf(tip);
  const mostLeft = load<bool>(split, MOST_LEFT);
  const smaller = forkTip(tip, nodeCount + i32(!mostLeft), nodeCount + i32(mostLeft));
  const left = mostLeft ? tip : smaller;
  const right = mostLeft ? smaller : tip;
  const missingLeft = load<bool>(split, MISSING_LEFT);
  if (isCategorical(feature)) {
    const count = routeLevels(tip, left, right, feature, missingLeft);
    writeCategoricalSplit(node, feature, listedCodes, count, missingLeft);
  } else {
    const cut = load<i32>(split, CUT);
    sendBins(tip, 1, cut, left);
    sendBins(tip, cut + 1, lastBinOf(feature), right);
    writeNumericSplit(node, feature, thresholdAfter(feature, cut), missingLeft);
  }
  store<u16>(routeOf(tip, 0), missingLeft ? left : right);
}

/** Routes the bins from `first` to `last`. It may overrun by up to seven, but not into another tip's. */
function sendBins(tip: i32, first: i32, last: i32, to: i32): void {
  const eight = i16x8.splat(i16(to));
  let bin = first;
  for (; bin <= min(last, MAX_BINS - 8); bin += 8) v128.store(routeOf(tip, bin), eight);
  for (; bin <= last; bin++) store<u16>(routeOf(tip, bin), to);
}

/** Lists the levels that go opposite to missing values, and returns their count. */
function routeLevels(tip: i32, left: i32, right: i32, feature: i32, missingLeft: bool): i32 {
  let count = 0;
  for (let bin = 1, last = lastBinOf(feature); bin <= last; bin++) {
    const goesLeft = load<u16>(routeOf(tip, bin)) === 1;
    store<u16>(routeOf(tip, bin), goesLeft ? left : right);
    if (goesLeft !== missingLeft)
      store<i32>(listedCodes + (count++ << 2), lastRankUpTo(feature, bin));
  }
  return count;
}
