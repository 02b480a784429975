// Tallies the sampled rows by tip and bin. A category's run then holds each bin's tally. A number's
// holds bin 0, each later bin added to those from 1 up to it, and the total.
//
// Either is linear in the rows. So where a parent's run is still there, only its smaller child is
// tallied, and what that leaves is the larger one's (Ke and others 2017).
import { clear } from "../basics/memory";
import { isCategorical } from "../data/ranks";
import { binsOf } from "./grid";
import { items, newItems, newPlaces, newRowCount, sampleCount, samplePlaces } from "./sample";
import { lineBytes, makeRoom, runBytesOf, runOf, TOTAL } from "./sheet";
import { firstNewTip, placeTips, siblingOf, tipCount } from "./tips";

/** Features that share a pass share the reading of each row's tip and item. */
const FEATURES_PER_PASS = 4;

/** Tallies the first few of a list of features, and returns how many. */
export function fillHistograms(features: usize, listed: i32, bySubtraction: bool): i32 {
  const count = makeRoom(features, min(listed, FEATURES_PER_PASS));
  const end = features + (count << 2);
  const firstTip = bySubtraction ? firstNewTip : 0;
  for (let at = features; at < end; at += 4) clearRuns(load<i32>(at), firstTip);

  if (bySubtraction) addRows(features, count, newPlaces, newItems, newRowCount);
  else addRows(features, count, samplePlaces, items, sampleCount);

  for (let at = features; at < end; at += 4) {
    const feature = load<i32>(at);
    const bytes = runBytesOf(feature);
    const isNumeric = !isCategorical(feature);
    for (let tip = firstTip; tip < tipCount; tip++) {
      const run = runOf(feature, tip);
      if (isNumeric) accumulate(run, bytes);
      if (bySubtraction) subtract(runOf(feature, siblingOf(tip)), run, bytes);
    }
  }
  return count;
}

function clearRuns(feature: i32, firstTip: i32): void {
  const bytes = runBytesOf(feature);
  for (let tip = firstTip; tip < tipCount; tip++) clear(runOf(feature, tip) + TOTAL, bytes);
}

/** Each count gets a loop of its own, from which the tests of it are compiled away. */
function addRows(features: usize, count: i32, places: usize, from: usize, rowCount: i32): void {
  if (count === 4) addRowsTo(features, 4, places, from, rowCount);
  else if (count === 3) addRowsTo(features, 3, places, from, rowCount);
  else if (count === 2) addRowsTo(features, 2, places, from, rowCount);
  else addRowsTo(features, 1, places, from, rowCount);
}

/** @inline */
function addRowsTo(features: usize, count: i32, places: usize, from: usize, rowCount: i32): void {
  const a = load<i32>(features);
  const b = count > 1 ? load<i32>(features, 4) : a;
  const c = count > 2 ? load<i32>(features, 8) : a;
  const d = count > 3 ? load<i32>(features, 12) : a;
  const runA = runOf(a, 0);
  const runB = runOf(b, 0);
  const runC = runOf(c, 0);
  const runD = runOf(d, 0);
  const binsA = binsOf(a);
  const binsB = binsOf(b);
  const binsC = binsOf(c);
  const binsD = binsOf(d);
  const tips = placeTips;
  const stride = lineBytes;
  for (let at = places, end = places + (rowCount << 2); at < end; at += 4, from += 16) {
    const place = load<i32>(at);
    const line = load<u16>(tips + (place << 1)) * stride;
    const item = v128.load(from);
    addItem(runA + line, binsA + place, item);
    if (count > 1) addItem(runB + line, binsB + place, item);
    if (count > 2) addItem(runC + line, binsC + place, item);
    if (count > 3) addItem(runD + line, binsD + place, item);
  }
}

/** @inline */
function addItem(run: usize, cell: usize, item: v128): void {
  const tally = run + (usize(load<u8>(cell)) << 4);
  v128.store(tally, f32x4.add(v128.load(tally), item));
}

/** Four bins are added up apart from the running sum, so that only one addition in four waits. @inline */
function accumulate(run: usize, bytes: usize): void {
  let sum = f32x4.splat(0);
  for (let at = run + 16, end = run + TOTAL + bytes; at < end; at += 64) {
    const one = v128.load(at);
    const two = f32x4.add(one, v128.load(at, 16));
    const three = f32x4.add(two, v128.load(at, 32));
    const four = f32x4.add(three, v128.load(at, 48));
    v128.store(at, f32x4.add(sum, one));
    v128.store(at, f32x4.add(sum, two), 16);
    v128.store(at, f32x4.add(sum, three), 32);
    sum = f32x4.add(sum, four);
    v128.store(at, sum, 48);
  }
  v128.store(run + TOTAL, f32x4.add(sum, v128.load(run)));
}

/** Counts stay exact. The other sums of a bin that is emptied may be left a little off 0. */
function subtract(parent: usize, child: usize, bytes: usize): void {
  for (let at = usize(0), to = parent + TOTAL; at < bytes; at += 16) {
    v128.store(to + at, f32x4.sub(v128.load(to + at), v128.load(child + TOTAL + at)));
  }
}
