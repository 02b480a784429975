// The node being split, and the criterion.
//
// With residuals r = w(y − mean), a cut lowers the squared error in proportion to
//
//   gain = S² / (L(W − L))
//
// where S is the sum of r on the left, L the weight there and W the node's. Gini impurity is the
// squared error of class indicators, so for classes S² is summed over them. With two classes both
// terms are equal, and regression on the two codes ranks the cuts the same way.

import { firstsOf, greaterOfTwo, secondsOf, sumOfTwo } from "../basics/pairs";
import { codeOf } from "../data/columns";
import { classCount } from "../data/targets";
import { classShares, classSlots, items, sampleRows, samples, slotClasses } from "./buffers";

/** The node's part of the sample: its rows, and their targets and weights. */
export let rows: usize = 0;
export let rowSamples: usize = 0;
export let start: i32 = 0;
export let size: i32 = 0;
export let weight: f64 = 0;
export let mean: f64 = 0;
/** The gain of a cut that leaves both sides pure, where there are just two classes. Else ∞. */
export let impurity: f64 = Infinity;

/** How many classes are present, once counted. */
export let slotCount: i32 = 0;

/** Whether cuts are scored class by class, as three classes or more need. */
export let byClass: bool = false;

/** The size of a tally, which has a weight per class only when scoring by class. */
export let tallyBytes: usize = 32;

export function enter(first: i32, count: i32): void {
  rows = sampleRows + (first << 2);
  rowSamples = samples + (first << 4);
  start = first;
  size = count;
  impurity = Infinity;
  byClass = false;
  tallyBytes = 32;
}

/** Finds the weight and mean, writes the residuals, and says whether the targets differ. */
export function centre(): bool {
  const first = rowSamples;
  const end = first + (size << 4);
  // Working from the first target keeps a large common offset out of every sum.
  const origin = v128.load64_splat(first);
  // Rows are taken in twos. An odd one out is the first, whose offset is 0.
  let totals = f64x2.splat(0);
  let weights = f64x2(load<f64>(first, 8) * f64(size & 1), 0);
  let spreads = totals;
  for (let at = first + ((size & 1) << 4); at < end; at += 32) {
    const offsets = f64x2.sub(firstsOf(at), origin);
    totals = f64x2.add(totals, f64x2.mul(secondsOf(at), offsets));
    weights = f64x2.add(weights, secondsOf(at));
    spreads = f64x2.pmax(spreads, f64x2.abs(offsets));
  }
  const spread = greaterOfTwo(spreads);
  weight = sumOfTwo(weights);
  const meanOffset = sumOfTwo(totals) / weight;
  mean = load<f64>(first) + meanOffset;
  if (spread === 0) return false;
  if (classCount > 0) impurity = abs(meanOffset) * (spread - abs(meanOffset));

  const meanOffsets = f64x2.splat(meanOffset);
  for (let at = first, item = items; at < end; at += 32, item += 32) {
    const two = secondsOf(at);
    const residuals = f64x2.mul(two, f64x2.sub(f64x2.sub(firstsOf(at), origin), meanOffsets));
    v128.store(item, f64x2.shuffle(residuals, two, 0, 2));
    v128.store(item, f64x2.shuffle(residuals, two, 1, 3), 16);
  }
  return true;
}

/** Finds the weight, gives each class present a slot and a share, and writes each row's slot. */
export function countClasses(): void {
  const slots = classSlots;
  const shares = classShares;
  const end = rowSamples + (size << 4);
  let count = 0;
  let totalWeight = 0.0;
  for (let at = rowSamples, item = items; at < end; at += 16, item += 16) {
    const code = i32(codeOf(load<f64>(at)));
    const rowWeight = load<f64>(at, 8);
    let slot = load<i32>(slots + (code << 2));
    if (slot < 0) {
      slot = count++;
      store<i32>(slots + (code << 2), slot);
      store<i32>(slotClasses + (slot << 2), code);
      store<f64>(shares + (slot << 3), 0);
    }
    store<f64>(shares + (slot << 3), load<f64>(shares + (slot << 3)) + rowWeight);
    totalWeight += rowWeight;
    store<i32>(item, slot);
    store<f64>(item, rowWeight, 8);
  }
  for (let slot = 0; slot < count; slot++) {
    store<i32>(slots + (load<i32>(slotClasses + (slot << 2)) << 2), -1);
    store<f64>(shares + (slot << 3), load<f64>(shares + (slot << 3)) / totalWeight);
  }
  // Loops take classes in pairs, so an odd count is padded with a class that has no weight.
  store<f64>(shares + (count << 3), 0);
  weight = totalWeight;
  slotCount = count;
  byClass = count > 2;
  tallyBytes = 32 + (byClass ? ((count + 1) & ~1) << 3 : 0);
}
