// A tally sums a set of the node's rows: a bin, a level, or all that is left of a cut.
// It is four f64 and then, when scoring by class, the weight of each class slot.

import { clear } from "../basics/memory";
import { classShares, items, keys } from "./buffers";
import * as node from "./node";

/** Σr is at offset 0, and Σ|r| at 24. */
export const WEIGHT = 8;
export const COUNT = 16;
export const CLASSES = 32;

export function tallyAt(tallies: usize, index: i32): usize {
  return tallies + index * node.tallyBytes;
}

export function countOf(tally: usize): i32 {
  return i32(load<f64>(tally, COUNT));
}

/** A tally's S for the class whose slot is `at` / 8. */
export function classResidual(tally: usize, at: i32): f64 {
  return load<f64>(tally + at, CLASSES) - load<f64>(tally, WEIGHT) * load<f64>(classShares + at);
}

/** Sets `sum` to `a + b`. It may be one of them. */
export function addTallies(sum: usize, a: usize, b: usize): void {
  for (let at: usize = 0, end = node.tallyBytes; at < end; at += 16) {
    v128.store(sum + at, f64x2.add(v128.load(a + at), v128.load(b + at)));
  }
}

/** Adds the row at one position of the node. */
export function addRow(tally: usize, position: i32): void {
  if (node.byClass) addClass(tally, items + (position << 4));
  else addResidual(tally, items + (position << 4));
}

/**
 * Fills tallies 0 to `last` from `keys`. A row goes to tally (key − low) >> shift, and a missing
 * key, which is huge when unsigned, to the last.
 */
export function fillTallies(tallies: usize, low: i32, shift: i32, last: i32): void {
  const bytes = node.tallyBytes;
  if (!node.byClass && last < MOST_BANKED && node.size > 16 * (last + 1)) {
    clear(banks, (last + 1) << 7);
    addRows(banks, 128, 32, low, shift, last);
    mergeBanks(tallies, last);
  } else {
    clear(tallies, (last + 1) * bytes);
    addRows(tallies, bytes, 0, low, shift, last);
  }
}

/**
 * With few tallies, most rows would wait for the row before to be added to the same one. So each
 * tally then has four banks, which the rows take in turn.
 */
const MOST_BANKED = 128;
const banks = memory.data(MOST_BANKED << 7, 64);

/** Tallies are `stride` bytes apart, and each one's banks `bankStride`. */
function addRows(
  tallies: usize,
  stride: usize,
  bankStride: i32,
  low: i32,
  shift: i32,
  last: i32,
): void {
  const byClass = node.byClass;
  const starts = i32x4.add(
    i32x4.splat(i32(tallies)),
    i32x4(0, bankStride, 2 * bankStride, 3 * bankStride),
  );
  const end = keys + (node.size << 2);
  let key = keys;
  let item = items;
  for (; key + 16 <= end; key += 16, item += 64) {
    const four = i32x4.add(
      starts,
      i32x4.mul(binsOf(v128.load(key), low, shift, last), i32x4.splat(i32(stride))),
    );
    if (byClass) {
      addClass(i32x4.extract_lane(four, 0), item);
      addClass(i32x4.extract_lane(four, 1), item + 16);
      addClass(i32x4.extract_lane(four, 2), item + 32);
      addClass(i32x4.extract_lane(four, 3), item + 48);
    } else {
      addResidual(i32x4.extract_lane(four, 0), item);
      addResidual(i32x4.extract_lane(four, 1), item + 16);
      addResidual(i32x4.extract_lane(four, 2), item + 32);
      addResidual(i32x4.extract_lane(four, 3), item + 48);
    }
  }
  for (; key < end; key += 4, item += 16) {
    const tally = tallies + min(u32(load<i32>(key) - low) >> shift, u32(last)) * stride;
    if (byClass) addClass(tally, item);
    else addResidual(tally, item);
  }
}

function mergeBanks(tallies: usize, last: i32): void {
  for (let half = 0; half < (last + 1) << 1; half++) {
    const bank = banks + ((half >> 1) << 7) + ((half & 1) << 4);
    const first = f64x2.add(v128.load(bank), v128.load(bank, 32));
    const second = f64x2.add(v128.load(bank, 64), v128.load(bank, 96));
    v128.store(tallies + (half << 4), f64x2.add(first, second));
  }
}

/** @inline */
export function binsOf(four: v128, low: i32, shift: i32, last: i32): v128 {
  return i32x4.min_u(i32x4.shr_u(i32x4.sub(four, i32x4.splat(low)), shift), i32x4.splat(last));
}

/** @inline */
function addResidual(tally: usize, item: usize): void {
  const pair = v128.load(item);
  const oneAndAbsolute = f64x2.shuffle(f64x2.splat(1), f64x2.abs(pair), 0, 2);
  v128.store(tally, f64x2.add(v128.load(tally), pair));
  v128.store(tally, f64x2.add(v128.load(tally, COUNT), oneAndAbsolute), COUNT);
}

/** @inline */
function addClass(tally: usize, item: usize): void {
  const weight = load<f64>(item, 8);
  const slot = tally + (load<i32>(item) << 3);
  store<f64>(slot, load<f64>(slot, CLASSES) + weight, CLASSES);
  v128.store(tally, f64x2.add(v128.load(tally, WEIGHT), f64x2(weight, 1)), WEIGHT);
}
