// Carries out the best split: divides the node's rows, and writes the node.

import { greatestOfLanes, laneWhere, leastOfLanes, sumOfLanes } from "../basics/lanes";
import { gatherRanks, isCategorical, MISSING, rankAt, ranksOf, widthOf } from "../data/ranks";
import { nodeCount, writeCategoricalSplit, writeNumericSplit } from "../tree/output";
import * as best from "./best";
import { bestLevels, keys, levelSlots } from "./buffers";
import { writeLoneLeaf } from "./leaf";
import { deferMidpoint } from "./midpoints";
import * as node from "./node";
import { leftWeight, partition } from "./sample";

/** Returns how many rows went left. */
export function split(index: i32): i32 {
  return isCategorical(best.feature) ? splitLevels(index) : splitValues(index);
}

/** Writes a node of two rows and both its leaves, if its cut is midway between two numbers. */
export function splitPair(index: i32): bool {
  const feature = best.feature;
  if (isCategorical(feature) || !F64.isNaN(best.threshold)) return false;
  const rows = node.rows;
  const first = rankAt(ranksOf(feature), widthOf(feature), load<i32>(rows));
  const second = rankAt(ranksOf(feature), widthOf(feature), load<i32>(rows, 4));
  if (first === MISSING || second === MISSING) return false;

  const left = i32(second < first);
  const right = 1 - left;
  const weight = load<f64>(node.rowSamples + (left << 4), 8);
  writeNumericSplit(index, feature, NaN, isHeavier(weight));
  deferMidpoint(index, load<i32>(rows + (left << 2)), load<i32>(rows + (right << 2)));
  writeLoneLeaf(nodeCount - 2, node.start + left);
  writeLoneLeaf(nodeCount - 1, node.start + right);
  return true;
}

function splitValues(index: i32): i32 {
  const ranks = ranksOf(best.feature);
  const width = widthOf(best.feature);
  const rows = node.rows;
  const sides = keys;
  const cut = i32x4.splat(best.cut);
  const missingLeft = i32x4.splat(-i32(best.missingLeft));
  const none = i32x4.splat(MISSING);
  // Lane by lane, the nearest rank on each side of the cut, and a row that has it. A missing rank
  // loses both the signed maximum and the unsigned minimum.
  let highestLeft = none;
  let lowestRight = none;
  let leftRows = none;
  let rightRows = none;
  let leftCounts = i32x4.splat(0);
  let signs = leftCounts;
  let remaining = i32x4.sub(i32x4.splat(node.size), i32x4(0, 1, 2, 3));
  for (let at = 0, bytes = node.size << 2; at < bytes; at += 16) {
    const inside = i32x4.gt_s(remaining, i32x4.splat(0));
    const gathered = v128.and(gatherRanks(ranks, width, rows + at), inside);
    const four = v128.or(gathered, v128.not(inside));
    const below = i32x4.le_u(four, cut);
    const left = v128.or(four, v128.not(below));
    const right = v128.or(four, below);
    leftRows = v128.bitselect(v128.load(rows + at), leftRows, i32x4.gt_s(left, highestLeft));
    highestLeft = i32x4.max_s(highestLeft, left);
    lowestRight = i32x4.min_u(lowestRight, right);
    rightRows = v128.bitselect(v128.load(rows + at), rightRows, i32x4.eq(right, lowestRight));

    const goesLeft = i32x4.shr_u(v128.or(below, v128.and(gathered, missingLeft)), 31);
    v128.store(sides + at, goesLeft);
    leftCounts = i32x4.add(leftCounts, goesLeft);
    signs = v128.or(signs, gathered);
    remaining = i32x4.sub(remaining, i32x4.splat(4));
  }
  const leftCount = sumOfLanes(leftCounts);
  partition(leftCount);

  const sideOfMissing = i32x4.bitmask(signs) ? best.missingLeft : isHeavier(leftWeight);
  const lowest = leastOfLanes(lowestRight);
  const threshold = lowest === MISSING ? Infinity : best.threshold;
  writeNumericSplit(index, best.feature, threshold, sideOfMissing);
  if (F64.isNaN(threshold)) {
    const leftRow = laneWhere(highestLeft, greatestOfLanes(highestLeft), leftRows);
    deferMidpoint(index, leftRow, laneWhere(lowestRight, lowest, rightRows));
  }
  return leftCount;
}

function splitLevels(index: i32): i32 {
  const codes = ranksOf(best.feature);
  const width = widthOf(best.feature);
  const rows = node.rows;
  // Borrowed to hold each level's side, and put back to −1 below.
  const sides = levelSlots + 4;
  const count = best.levelCount;
  const cut = best.cut;
  for (let i = 0; i < count; i++) store<i32>(sides + (levelAt(i) << 2), i32(i < cut));
  const rowSides = keys;
  let leftCount = 0;
  for (let at = 0, bytes = node.size << 2; at < bytes; at += 4) {
    const side = load<i32>(sides + (rankAt(codes, width, load<i32>(rows + at)) << 2));
    store<i32>(rowSides + at, side);
    leftCount += side;
  }
  const missingSide = load<i32>(sides + (MISSING << 2));
  for (let i = 0; i < count; i++) store<i32>(sides + (levelAt(i) << 2), -1);
  partition(leftCount);

  const missingLeft = missingSide < 0 ? isHeavier(leftWeight) : missingSide === 1;
  const listed = missingLeft ? bestLevels + (cut << 2) : bestLevels;
  writeCategoricalSplit(index, best.feature, listed, missingLeft ? count - cut : cut, missingLeft);
  return leftCount;
}

function levelAt(index: i32): i32 {
  return load<i32>(bestLevels + (index << 2));
}

/** Where a node saw no missing value, one that comes later takes the heavier child. */
function isHeavier(weight: f64): bool {
  return 2 * weight >= node.weight;
}
