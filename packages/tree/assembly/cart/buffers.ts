// Every array that growing needs, reserved once per dataset. Nothing is allocated per node.

import { clear, reserve } from "../basics/memory";
import { reserveRecords, setRecord } from "../basics/sort";
import { featureCount, rowCount } from "../data/columns";
import { levelCountOf } from "../data/ranks";
import { classCount } from "../data/targets";

/** The most bins in a histogram. One more follows them, for missing values. */
export const MAX_BINS = 512;

/** The most values whose ranks, and a missing one, fit a byte. */
export const MOST_FEW_VALUES = 255;

/** How many features' histograms are held before the promising bins are searched. */
export const HISTOGRAMS = 16;

// The sample. A node is the same range of both arrays, with its rows in ascending order. Each
// array has two halves of `halfLength` entries, and a split moves the rows to the other half.
/** i32 per sampled row. Vector gathers read up to three entries past a node: all are valid rows. */
export let sampleRows: usize = 0;
/** Two f64 per sampled row: target and weight. */
export let samples: usize = 0;
export let halfLength: i32 = 0;

// The node being split, indexed by position in the node.
/** Two f64: residual and weight. With three classes or more, an i32 class slot and the weight. */
export let items: usize = 0;
/** i32: each row's rank, tally or side, for the feature at hand. */
export let keys: usize = 0;

/** i32 per feature: a permutation, from which each node draws without replacement. */
export let featureOrder: usize = 0;

// Classes. A slot is a class's index among those present in the node.
/** i32 per class: its slot, or −1. All are −1 between nodes. */
export let classSlots: usize = 0;
/** i32 per slot: the class. */
export let slotClasses: usize = 0;
/** f64 per slot: its share of the node's weight. */
export let classShares: usize = 0;
/** Two vectors of f64 per slot, for whoever needs them. */
export let classScratch: usize = 0;
export let otherClassScratch: usize = 0;

// Levels. Each array is indexed by code + 1, so that missing is a level like any other.
/** i32 per level: its slot among the levels present in the node, or −1. All are −1 between uses. */
export let levelSlots: usize = 0;
/** i32 per slot: the code. */
export let slotLevels: usize = 0;
/** i32 per slot: the codes of the best categorical split so far, those going left first. */
export let bestLevels: usize = 0;

// Tallies (see tally.ts).
export let emptyTally: usize = 0;
export let leftTally: usize = 0;
export let levelTallies: usize = 0;
export let histograms: usize = 0;
export let histogramBytes: usize = 0;
/** Sort records that list the bins in their own order. */
export let binOrder: usize = 0;

export function reserveBuffers(): void {
  let mostLevels = MOST_FEW_VALUES;
  for (let j = 0; j < featureCount; j++) mostLevels = max(mostLevels, levelCountOf(j));
  const slots = f64(mostLevels + 2);
  const rows = f64(rowCount);
  const classes = classCount;
  const tallyBytes = 32 + (((classes + 1) & ~1) << 3);

  halfLength = rowCount + 4;
  sampleRows = reserve(2 * halfLength, 4);
  samples = reserve(2 * halfLength, 16);
  clear(sampleRows, halfLength << 3);
  items = reserve(rows, 16);
  keys = reserve(rows, 4);
  reserveRecords(rowCount);
  featureOrder = reserve(featureCount, 4);

  classSlots = reserve(classes, 4);
  slotClasses = reserve(classes, 4);
  classShares = reserve(classes, 8);
  classScratch = reserve(classes, 8);
  otherClassScratch = reserve(classes, 8);
  memory.fill(classSlots, 0xff, classes << 2);

  levelSlots = reserve(slots, 4);
  slotLevels = reserve(slots, 4);
  bestLevels = reserve(slots, 4);
  memory.fill(levelSlots, 0xff, usize(slots) << 2);

  emptyTally = reserve(1, tallyBytes);
  leftTally = reserve(1, tallyBytes);
  levelTallies = reserve(min(slots, rows + 1), tallyBytes);
  const bins = min(MAX_BINS, rowCount) + 2;
  histogramBytes = bins * tallyBytes;
  histograms = reserve(HISTOGRAMS * bins, tallyBytes);
  binOrder = reserve(bins, 16);
  clear(emptyTally, tallyBytes);
  for (let bin = 0; bin < bins; bin++) setRecord(binOrder, bin, bin, bin);
}
