// Where tallies are held. The sheet has a line for each tip, and a line has a run for each of some
// features: a tally for the total, one for bin 0, and the other bins in whole fours.
//
// While the tips have many rows for each bin, every feature has its run, and tallies are kept from
// one depth to the next. After that a few features at a time take the sheet, so that it stays in
// the cache, and a wide table needs no more room than a narrow one.
import { reserve } from "../basics/memory";
import { featureCount } from "../data/columns";
import { lastBinOf, MAX_BINS } from "./positions";
import { sampleCount } from "./sample";
import { mostTips, tipCount } from "./tips";

export const TOTAL = -16;
export const LONGEST_RUN = (MAX_BINS + 2) << 4;

/** Tallies are kept while there are this many sampled cells for each. */
const CELLS_PER_TALLY = 4;
/** What features that take turns may fill between them: a part of any level 2 cache. */
const CACHE_BYTES = 1 << 18;

let sheet: usize = 0;
export let lineBytes: usize = 0;
/** The most tips for which this tree's tallies are kept. */
let mostTipsKept: i32 = 0;

/** Per feature: the address of its bin 0 in the first line, and the depth of the tallies there. */
let runs: usize = 0;
const DEPTH = 4;
const NO_DEPTH = -2;

export function reserveSheet(): void {
  // Cuts are scored in fours, the last of which may reach three runs further.
  sheet = reserve(mostTips() + 3, LONGEST_RUN);
  runs = reserve(featureCount, 8);
}

/** Begins a tree, with a run for each of the features, which may be listed in any order. */
export function beginSheet(features: usize): void {
  layOut(features, featureCount);
  const worthKeeping = (16 * f64(sampleCount) * featureCount) / CELLS_PER_TALLY;
  mostTipsKept = i32(min(worthKeeping, f64(sheetBytes())) / f64(lineBytes));
}

/** Gives runs to the first of these features, and to as many more as fit. Returns how many. */
export function makeRoom(features: usize, count: i32): i32 {
  if (tipCount <= mostTipsKept) return count;
  const longestLine = usize(min(CACHE_BYTES, sheetBytes()) / tipCount);
  let fitting = count;
  while (layOut(features, fitting) > longestLine && fitting > 1) fitting--;
  return fitting;
}

/** The address of bin 0. */
export function runOf(feature: i32, tip: i32): usize {
  return load<usize>(runs + (feature << 3)) + tip * lineBytes;
}

export function runBytesOf(feature: i32): usize {
  return (2 + ((lastBinOf(feature) + 3) & ~3)) << 4;
}

export function markTallied(feature: i32, depth: i32): void {
  store<i32>(runs + (feature << 3), depth, DEPTH);
}

/** Whether a feature's runs still hold the tallies of the tips' parents. */
export function holdsParents(feature: i32, depth: i32): bool {
  return tipCount <= mostTipsKept && load<i32>(runs + (feature << 3), DEPTH) === depth - 1;
}

function sheetBytes(): i32 {
  return mostTips() * LONGEST_RUN;
}

/** Returns the length of a line. */
function layOut(features: usize, count: i32): usize {
  lineBytes = 0;
  for (let i = 0; i < count; i++) {
    const feature = load<i32>(features + (i << 2));
    store<usize>(runs + (feature << 3), sheet + lineBytes - TOTAL);
    markTallied(feature, NO_DEPTH);
    lineBytes += runBytesOf(feature);
  }
  return lineBytes;
}
