// The commonest scan: a small node, for regression or two classes, with no value missing.
//
// Each row is added at its place, which tied rows share. The cut after place i then has i + 1 rows on
// its left, and is legal if any row is there. Two cuts are scored at once, without a branch.

import { greatestOfLanes } from "../basics/lanes";
import { minSamplesLeaf } from "../settings";
import * as best from "./best";
import { items, keys } from "./buffers";
import * as node from "./node";
import { places, SMALL_NODE } from "./places";

/** Two f64 per place: the Σr and the weight of its rows. All are 0 between scans. */
const pairs = memory.data((SMALL_NODE + 2) << 4, 64);

/** A score's lowest six bits are its place. So are the highest six of its dither, to break ties. */
const PLACE_TAG = (1 << 10) + 1;

/** Takes the best cut between the `places`, if it is the best yet. */
export function scanPlaces(feature: i32): void {
  addAtPlaces();
  const dither = best.drawDither();
  const top = topScore(minSamplesLeaf - 1, node.size - minSamplesLeaf, dither);
  if (top <= best.score) return;
  best.finishScan(top, best.dither);
  best.takeRank(feature, rankAtPlace((i32(top) ^ dither) & (SMALL_NODE - 1)), false);
}

/** What lies past the node goes to the last place, which no cut follows. */
function addAtPlaces(): void {
  const end = places + (node.size << 2);
  for (let place = places, item = items; place < end; place += 16, item += 64) {
    addAt(load<i32>(place), v128.load(item));
    addAt(load<i32>(place, 4), v128.load(item, 16));
    addAt(load<i32>(place, 8), v128.load(item, 32));
    addAt(load<i32>(place, 12), v128.load(item, 48));
  }
}

/** @inline */
function addAt(place: i32, item: v128): void {
  v128.store(place << 4, f64x2.add(v128.load(place << 4, pairs), item), pairs);
}

/** Returns what is at a place, and leaves it empty. @inline */
function takeAt(place: i32): v128 {
  const pair = v128.load(place << 4, pairs);
  v128.store(place << 4, f64x2.splat(0), pairs);
  return pair;
}

/** The best score of the cuts after the places from `first` up to `end`. It is negative if there is none. */
function topScore(first: i32, end: i32, dither: i32): i64 {
  const total = node.weight;
  let left = f64x2.splat(0);
  for (let place = 0; place < first; place++) left = f64x2.add(left, takeAt(place));
  for (let place = end; place <= end + first; place++) takeAt(place);

  let tags = i64x2(first * PLACE_TAG, (first + 1) * PLACE_TAG);
  let top = f64x2.splat(-1);
  for (let place = first; place < end; place += 2) {
    const one = takeAt(place);
    const other = takeAt(place + 1);
    const between = f64x2.add(left, one);
    left = f64x2.add(between, other);
    const sums = f64x2.shuffle(between, left, 0, 2);
    const balances = best.balances(f64x2.shuffle(between, left, 1, 3), total);
    const gains = f64x2.div(f64x2.mul(sums, sums), balances);
    // The mask drops the sign, and makes room for the place.
    const rounded = v128.and(gains, i64x2.splat(i64.MAX_VALUE & -SMALL_NODE));
    const scores = i64x2.add(rounded, v128.xor(tags, i64x2.splat(dither)));
    // An empty place's score becomes NaN, which `pmax` passes over.
    const empty = f64x2.eq(f64x2.shuffle(one, other, 1, 3), f64x2.splat(0));
    top = f64x2.pmax(top, v128.or(scores, empty));
    tags = i64x2.add(tags, i64x2.splat(2 * PLACE_TAG));
  }
  return max(i64x2.extract_lane(top, 0), i64x2.extract_lane(top, 1));
}

function rankAtPlace(place: i32): i32 {
  const gathered = keys;
  let ranks = i32x4.splat(0);
  for (let at = 0, bytes = node.size << 2; at < bytes; at += 16) {
    const isThere = i32x4.eq(v128.load(at, places), i32x4.splat(place));
    ranks = v128.or(ranks, v128.and(v128.load(gathered + at), isThere));
  }
  return greatestOfLanes(ranks);
}
