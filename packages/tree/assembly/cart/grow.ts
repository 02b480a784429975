// Grows one tree, depth first, on the rows that have a weight.

import { drawFrom, resetOrder, swap } from "../basics/random";
import { featureCount, rowCount } from "../data/columns";
import { isCategorical, rankCountOf } from "../data/ranks";
import { classCount } from "../data/targets";
import { discountsLuck, maxDepth, maxFeatures, minSamplesSplit, randomCuts } from "../settings";
import { beginTree, nodeCount, reserveOutput } from "../tree/output";
import * as best from "./best";
import { featureOrder, reserveBuffers } from "./buffers";
import { credit, forgetEvidence, reserveEvidence } from "./credit";
import { hasFewValues } from "./few-values";
import { writeLeaf, writeLoneLeaf } from "./leaf";
import { reserveMidpoints, writeMidpoints } from "./midpoints";
import * as node from "./node";
import { SMALL_NODE } from "./places";
import { childrenStart, collectSample } from "./sample";
import { searchFew } from "./search-few";
import { searchHeldBins, searchLarge } from "./search-large";
import { searchLevels } from "./search-levels";
import { searchRandom } from "./search-random";
import { searchSmall } from "./search-small";
import { scoreSubsets, searchTiny, TINY_NODE } from "./search-tiny";
import { split, splitPair } from "./split";

// A waiting node is five i32: index, start, size, depth and the count of constant features.
const FRAME_BYTES = 20;

/** The smaller child is always grown first, so at most log₂(rows) + 1 nodes wait. */
const stack = memory.data(32 * FRAME_BYTES, 4);

/** Reserves all that growing trees on the loaded targets needs. */
export function reserveCart(): void {
  reserveBuffers();
  reserveMidpoints();
  reserveEvidence();
  // Every leaf holds a row, and so does every class in a leaf.
  reserveOutput(rowCount, classCount > 0 ? rowCount : 0);
}

export function grow(): void {
  resetOrder(featureOrder, featureCount);
  forgetEvidence();
  beginTree();

  let top = push(stack, 0, 0, collectSample(), 0, 0);
  while (top > stack) {
    top -= FRAME_BYTES;
    const index = load<i32>(top);
    const start = load<i32>(top, 4);
    const size = load<i32>(top, 8);
    const depth = load<i32>(top, 12);
    let constants = load<i32>(top, 16);

    if (size === 1) {
      writeLoneLeaf(index, start);
      continue;
    }
    node.enter(start, size);
    best.forget();
    if (summarise() && depth < maxDepth && size >= minSamplesSplit) constants = search(constants);
    if (best.score === best.NO_SCORE) {
      writeLeaf(index);
      continue;
    }

    if (size === 2 && splitPair(index)) continue;

    const leftSize = split(index);
    const rightSize = size - leftSize;
    const left = nodeCount - 2;
    const leftFrame = leftSize <= rightSize ? top + FRAME_BYTES : top;
    const rightFrame = leftSize <= rightSize ? top : top + FRAME_BYTES;
    push(leftFrame, left, childrenStart(), leftSize, depth + 1, constants);
    push(rightFrame, left + 1, childrenStart() + leftSize, rightSize, depth + 1, constants);
    top += 2 * FRAME_BYTES;
  }
  writeMidpoints();
}

function push(frame: usize, index: i32, start: i32, size: i32, depth: i32, constants: i32): usize {
  store<i32>(frame, index);
  store<i32>(frame, start, 4);
  store<i32>(frame, size, 8);
  store<i32>(frame, depth, 12);
  store<i32>(frame, constants, 16);
  return frame + FRAME_BYTES;
}

/** Readies the node for the criterion that suits it, and says whether its targets differ. */
function summarise(): bool {
  if (classCount <= 2) return node.centre();
  node.countClasses();
  return node.slotCount === 2 ? node.centre() : node.byClass;
}

/**
 * Draws features until `maxFeatures` of them have varied in the node. A category that luck explains
 * does not count. Nor does any in extra trees, where it would take a turn from the random cuts,
 * which need them all; there, categories have as many turns of their own.
 *
 * The first `constants` entries of `featureOrder` are constant here, and so in every descendant,
 * which never draws or moves them. Returns their new count.
 */
function search(knownConstants: i32): i32 {
  const order = featureOrder;
  let constants = knownConstants;
  // Every feature that varies splits two rows equally well, so the first is as random as any.
  let wanted = node.size === 2 ? 1 : maxFeatures;
  let wantedCategories = wanted;
  const isTiny = node.size <= TINY_NODE && !node.byClass && !randomCuts;
  const ceiling = isTiny ? scoreSubsets() : node.impurity;
  for (let drawn = constants; drawn < featureCount && min(wanted, wantedCategories) > 0; drawn++) {
    const feature = drawFrom(order, drawn, featureCount);
    if (!searchFeature(feature, isTiny)) swap(order, drawn, constants++);
    else if (!discountsLuck || !isCategorical(feature)) wanted--;
    else if (randomCuts) wantedCategories -= i32(credit > 0);
    else wanted -= i32(credit > 0);
    // No later feature can do better, and the first to do so well is as random as any.
    if (best.gainToReach() >= ceiling * (1 - 2e-9)) break;
  }
  searchHeldBins();
  return constants;
}

function searchFeature(feature: i32, isTiny: bool): bool {
  if (isCategorical(feature)) return searchLevels(feature);
  if (randomCuts) return searchRandom(feature);
  if (isTiny) return searchTiny(feature);
  if (hasFewValues(rankCountOf(feature))) return searchFew(feature);
  // With a few rows to each value, tallying the values is faster than sorting the rows.
  const fewValues = 2 * rankCountOf(feature) + 8 <= node.size;
  return node.size > SMALL_NODE || fewValues ? searchLarge(feature) : searchSmall(feature);
}
