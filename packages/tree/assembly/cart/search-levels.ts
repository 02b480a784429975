// Categorical features. Missing is one more level.

import { clear } from "../basics/memory";
import { randomBits } from "../basics/random";
import {
  floatKey,
  keyAt,
  payloadAt,
  records,
  setRecord,
  sortRecords,
  spareRecords,
} from "../basics/sort";
import { levelCountOf, MISSING, rankAt, ranksOf, widthOf } from "../data/ranks";
import { discountsLuck, randomCuts } from "../settings";
import * as best from "./best";
import { emptyTally, keys, leftTally, levelSlots, levelTallies, slotLevels } from "./buffers";
import { betweenLevels, credit, weighLevels } from "./credit";
import { hasFewValues, tallyFewValues } from "./few-values";
import { gatherKeys, high, keysVary, low } from "./gather";
import * as node from "./node";
import { findPrincipalAxis, projection } from "./principal-axis";
import { scanTallies } from "./scan";
import { addTallies, COUNT, fillTallies, tallyAt, WEIGHT } from "./tally";

/** Eight levels and missing: 255 splits. */
const MOST_LEVELS_FOR_SUBSETS = 9;

/** Above 0, so that a node that no other feature can split is split all the same. */
const LEAST_CREDIT: f64 = 1e-9;

/** Tries subsets of the node's levels. Returns false if it has only one. */
export function searchLevels(feature: i32): bool {
  const count = tallyLevels(feature);
  if (count < 2) return false;

  if (discountsLuck) tryDiscounted(feature, count);
  else if (randomCuts) tryRandomSubset(feature, count);
  else tryBestSubset(feature, count);
  return true;
}

/** Gives each level present a slot and a tally, and returns their count if it is above 1. */
function tallyLevels(feature: i32): i32 {
  const levelCount = levelCountOf(feature);
  if (hasFewValues(levelCount)) return tallyFewValues(feature, levelCount);
  return levelCount + 4 <= node.size ? tallyByCode(feature) : tallyBySlot(feature);
}

/** Tallies every code in the node's range, and then closes the gaps. */
function tallyByCode(feature: i32): i32 {
  gatherKeys(feature);
  if (!keysVary()) return 1;
  const last = high - low + 1;
  fillTallies(levelTallies, low, 0, last);
  let count = 0;
  for (let i = 0; i <= last; i++) {
    const tally = tallyAt(levelTallies, i);
    store<i32>(slotLevels + (count << 2), select(MISSING, low + i, i === last));
    addTallies(tallyAt(levelTallies, count), tally, emptyTally);
    count += i32(load<f64>(tally, COUNT) > 0);
  }
  return count;
}

/** Numbers the levels as they turn up, which costs nothing for the many that do not. */
function tallyBySlot(feature: i32): i32 {
  const codes = ranksOf(feature);
  const width = widthOf(feature);
  const rows = node.rows;
  const slots = levelSlots + 4;
  const present = slotLevels;
  const rowSlots = keys;
  let count = 0;
  for (let at = 0, bytes = node.size << 2; at < bytes; at += 4) {
    const code = rankAt(codes, width, load<i32>(rows + at));
    let slot = load<i32>(slots + (code << 2));
    if (slot < 0) {
      slot = count++;
      store<i32>(slots + (code << 2), slot);
      store<i32>(present + (slot << 2), code);
    }
    store<i32>(rowSlots + at, slot);
  }
  for (let slot = 0; slot < count; slot++) {
    store<i32>(slots + (load<i32>(present + (slot << 2)) << 2), -1);
  }
  if (count > 1) fillTallies(levelTallies, 0, 0, count - 1);
  return count;
}

/**
 * Lets the best subset compete with only its credited gain. Extra trees do the same, because a
 * random subset parts levels that are alike, and the discount already guards against luck.
 */
function tryDiscounted(feature: i32, count: i32): void {
  weighLevels(feature, count);
  const share = credit > LEAST_CREDIT ? credit : LEAST_CREDIT;
  if (share * betweenLevels < best.gainToReach() * node.weight) return;

  // Raising the score to beat spares the scans from scaling each of theirs.
  const before = best.score;
  best.scaleScore(1 / share);
  const raised = best.score;
  tryBestSubset(feature, count);
  if (best.score === raised) best.finishScan(before, best.dither);
  else best.scaleScore(share);
}

function tryBestSubset(feature: i32, count: i32): void {
  if (!node.byClass || count > MOST_LEVELS_FOR_SUBSETS) {
    tryInOrder(feature, count);
    return;
  }
  // The last level stays right, so that no split is also tried as its mirror image.
  for (let subset = 1; subset < 1 << (count - 1); subset++) {
    for (let slot = 0; slot < count; slot++) setRecord(spareRecords, slot, (subset >> slot) & 1, 0);
    tryChosen(feature, count);
  }
}

/**
 * For regression and two classes, the best subset is a run of the levels ordered by mean target
 * (Fisher 1958), unless a leaf-size limit rules it out. For more classes, ordering them along
 * their first principal component is a heuristic (Coppersmith, Hong and Hosking 1999).
 */
function tryInOrder(feature: i32, count: i32): void {
  if (node.byClass) findPrincipalAxis(levelTallies, count);
  for (let slot = 0; slot < count; slot++) {
    const tally = tallyAt(levelTallies, slot);
    const sum = node.byClass ? projection(tally) : load<f64>(tally);
    setRecord(records, slot, floatKey(sum / load<f64>(tally, WEIGHT)), slot);
  }
  sortRecords(count);
  const last = scanTallies(levelTallies, records, count - 1, emptyTally);
  if (last >= 0) best.takeLevels(feature, records, count, last + 1);
}

function tryRandomSubset(feature: i32, count: i32): void {
  let chosen = 0;
  while (chosen === 0 || chosen === count) {
    chosen = 0;
    for (let slot = 0; slot < count; slot++) {
      const coin = randomBits() >> 31;
      setRecord(spareRecords, slot, coin, 0);
      chosen += coin;
    }
  }
  tryChosen(feature, count);
}

/** Tries the one split that sends left the slots whose key in `spareRecords` is 1. */
function tryChosen(feature: i32, count: i32): void {
  let leftCount = 0;
  let rightStart = count;
  for (let slot = 0; slot < count; slot++) {
    setRecord(records, keyAt(spareRecords, slot) ? leftCount++ : --rightStart, 0, slot);
  }
  // With all but one already on the left, a scan of that one scores just this split.
  clear(leftTally, node.tallyBytes);
  for (let i = 1; i < leftCount; i++) {
    addTallies(leftTally, leftTally, tallyAt(levelTallies, payloadAt(records, i)));
  }
  if (scanTallies(levelTallies, records, 1, leftTally) === 0) {
    best.takeLevels(feature, records, count, leftCount);
  }
}
