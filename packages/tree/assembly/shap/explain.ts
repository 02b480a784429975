// Exact Shapley values of one tree, where an unknown feature sends a row down both branches in
// proportion to their training weight.
//
// Let each feature be known with chance t. A feature's value is then the mean, over t from 0 to 1,
// of what knowing it adds to the expected output. That is a polynomial in t, of degree less than
// the number of features on a path, so a few points of quadrature give its mean exactly.
//
// At a split on a feature, let z be the share of weight that passed the earlier splits on it, and
// zₗ + zᵣ = z the shares that go on. A row that failed one of those splits is here only because
// the feature is unknown: it goes left with chance zₗ / z, and the feature gains nothing.
// Any other row passed them with chance f = (1 − t) z + t, and if its own way is left:
//
//   chance of going left = ((1 − t) zₗ + t) / f
//   the feature gains      reach · zᵣ / f² · (meanₗ − meanᵣ)
//
// Here `reach` is the chance of coming this far, and a child's `mean` is its expected output. So one
// pass serves: reaches go down the tree, and means come up. This is Quadrature-TreeSHAP
// (Wettenstein, Mitchell and Yu 2026), for a block of rows at a time.
import { reserve, scratch } from "../basics/memory";
import { sumOfTwo } from "../basics/pairs";
import { columnOf, featureCount, isMissing, rowCount } from "../data/columns";
import { goesRight } from "../tree/branch";
import { TEST } from "../tree/layout";
import {
  chooseOutput,
  featureOf,
  leftOf,
  longestPath,
  outputOf,
  shapNodes,
  weightOf,
} from "./survey";

/** A block's rows are the bits of a u64. */
const MOST_ROWS = 64;
/** Blocks shrink, so that a very deep tree's frames stay within about this many bytes. */
const STACK_BYTES: f64 = 16e6;

// A frame holds one split on the path. It begins with these fields,
const NODE = 0;
const NEXT_SIDE = 4;
/** u64: the rows that passed the earlier splits on its feature, and those of them that go right. */
const PASSED = 8;
const RIGHTS = 16;
/** f64: z, zₗ and zᵣ. */
const SHARE = 24;
const SHARES = 32;
/** f64 for each way that a row may take: 0 if it failed earlier, zᵣ for left and −zₗ for right. */
const CREDITS = 48;
/** Where the split's own reaches are, which its means replace. */
const OWN = 72;
// and goes on with curves, which have an f64 for each point: the chances of the three ways going
// left, the same for right, 1 / f², and then a curve for each row in each child.
const CURVES = 80;
const FIXED_CURVES = 7;

/** Two curves, which the host fills: the points t, and their weights. */
export let quadrature: usize = 0;
let curveBytes: usize = 0;
let frameBytes: usize = 0;
let blockSize: i32 = 0;
let frames: usize = 0;

/** Per feature: the rows that passed the path's splits on it, as a u64, and the share z. */
let passedByFeature: usize = 0;

// The block under way: its number of rows, and the offset of its first in a column.
let blockRows: i32 = 0;
let blockStart: usize = 0;

/** Makes room to explain the surveyed tree, by an even number of points. */
export function reserveShapFrames(pointCount: i32): void {
  curveBytes = pointCount << 3;
  const bytesPerRow = 2 * f64(longestPath + 1) * f64(curveBytes);
  blockSize = i32(min(ceil(STACK_BYTES / bytesPerRow), min(rowCount, MOST_ROWS)));
  frameBytes = CURVES + (FIXED_CURVES + 2 * blockSize) * curveBytes;
  quadrature = reserve(2, i32(curveBytes));
  passedByFeature = reserve(featureCount, 16);
  frames = scratch(f64(longestPath + 1) * f64(frameBytes));
  for (let feature = 0; feature < featureCount; feature++) setPassed(feature, u64.MAX_VALUE, 1);
}

/** Adds the values for one class to `totals`, which are laid out as the columns are. */
export function explainTree(code: i32, totals: usize): void {
  chooseOutput(code);
  // No split matters in a subtree whose leaves agree. For one class of many, that is most of a tree.
  if (!varies(0)) return;
  for (let first = 0; first < rowCount; first += blockSize) {
    blockRows = min(blockSize, rowCount - first);
    blockStart = first << 3;
    explainBlock(totals + blockStart);
  }
}

function explainBlock(totals: usize): void {
  // The first frame is only a home for the root's reaches, which start as the points' weights.
  const reaches = childCurves(frames, 0);
  for (let at: usize = 0; at < curveBytes * blockRows; at += 16) {
    v128.store(reaches + at, v128.load(quadrature + curveBytes + (at % curveBytes)));
  }
  let frame = frames + frameBytes;
  enter(frame, 0, reaches);
  while (frame > frames) {
    const side = load<i32>(frame, NEXT_SIDE);
    const child = leftOf(load<i32>(frame, NODE)) + side;
    store<i32>(frame, side + 1, NEXT_SIDE);
    if (side === 2) {
      leave(frame, totals);
      frame -= frameBytes;
    } else if (varies(child)) {
      passDown(frame, side);
      enter(frame + frameBytes, child, childCurves(frame, side));
      frame += frameBytes;
    } else {
      // One curve serves every row.
      const means = childCurves(frame, side);
      const output = f64x2.splat(outputOf(child));
      for (let at = means; at < means + curveBytes; at += 16) v128.store(at, output);
    }
  }
}

/** Fills in a frame's fields and fixed curves. */
function enter(frame: usize, index: i32, own: usize): void {
  const passed = load<u64>(passedByFeature + (featureOf(index) << 4));
  const share = load<f64>(passedByFeature + (featureOf(index) << 4), 8);
  const leftPart = weightOf(leftOf(index)) / weightOf(index);
  const rightPart = weightOf(leftOf(index) + 1) / weightOf(index);
  store<i32>(frame, index, NODE);
  store<i32>(frame, 0, NEXT_SIDE);
  store<u64>(frame, passed, PASSED);
  store<u64>(frame, passed & rowsGoingRight(index), RIGHTS);
  store<f64>(frame, share, SHARE);
  v128.store(frame, f64x2(share * leftPart, share * rightPart), SHARES);
  store<f64>(frame, 0, CREDITS);
  v128.store(frame, f64x2(share * rightPart, -share * leftPart), CREDITS + 8);
  store<usize>(frame, own, OWN);

  const curve = curveBytes;
  const one = f64x2.splat(1);
  for (let point: usize = 0; point < curve; point += 16) {
    const t = v128.load(quadrature + point);
    const unknown = f64x2.mul(f64x2.sub(one, t), f64x2.splat(share));
    const inverse = f64x2.div(one, f64x2.add(unknown, t));
    const known = f64x2.mul(t, inverse);
    for (let side = 0; side < 2; side++) {
      const part = f64x2.splat(side === 0 ? leftPart : rightPart);
      const astray = f64x2.mul(f64x2.mul(unknown, inverse), part);
      const chances = chancesOf(frame, side) + point;
      v128.store(chances, part);
      v128.store(chances + (1 + side) * curve, f64x2.add(astray, known));
      v128.store(chances + (2 - side) * curve, astray);
    }
    v128.store(frame + CURVES + 6 * curve + point, f64x2.mul(inverse, inverse));
  }
}

function rowsGoingRight(index: i32): u64 {
  const node = shapNodes + (index << 4);
  const test = load<i32>(node, TEST);
  const values = columnOf(featureOf(index)) + blockStart;
  let rights: u64 = 0;
  for (let row = blockRows - 1; row >= 0; row--) {
    rights = (rights << 1) | goesRight(node, test, load<f64>(values + (row << 3)));
  }
  return rights;
}

/** Works out a child's reaches, and notes who has passed the splits above it. */
function passDown(frame: usize, side: i32): void {
  const curve = curveBytes;
  const passed = load<u64>(frame, PASSED);
  const rights = load<u64>(frame, RIGHTS);
  const share = load<f64>(frame + (side << 3), SHARES);
  setPassed(featureOf(load<i32>(frame, NODE)), side === 0 ? passed ^ rights : rights, share);

  const chances = chancesOf(frame, side);
  const toChild = childCurves(frame, side) - load<usize>(frame, OWN);
  let own = load<usize>(frame, OWN);
  for (let row = 0, count = blockRows; row < count; row++) {
    let chance = chances + wayOf(row, passed, rights) * curve;
    for (const end = own + curve; own < end; own += 16, chance += 16) {
      v128.store(own + toChild, f64x2.mul(v128.load(own), v128.load(chance)));
    }
  }
}

/** Credits the split's feature, and replaces the split's reaches by its means. */
function leave(frame: usize, totals: usize): void {
  const curve = curveBytes;
  const index = load<i32>(frame, NODE);
  const passed = load<u64>(frame, PASSED);
  const rights = load<u64>(frame, RIGHTS);
  setPassed(featureOf(index), passed, load<f64>(frame, SHARE));

  const values = totals + ((usize(featureOf(index)) * rowCount) << 3);
  const leftStride = varies(leftOf(index)) ? curve : 0;
  const rightStride = varies(leftOf(index) + 1) ? curve : 0;
  const inverseSquares = frame + CURVES + 6 * curve;
  let own = load<usize>(frame, OWN);
  let left = childCurves(frame, 0);
  let right = childCurves(frame, 1);
  for (let row = 0, count = blockRows; row < count; row++) {
    const way = wayOf(row, passed, rights);
    const chances = frame + CURVES + way * curve;
    let gains = f64x2.splat(0);
    for (let point: usize = 0; point < curve; point += 16) {
      const rightMean = v128.load(right + point);
      const gap = f64x2.sub(v128.load(left + point), rightMean);
      const reach = f64x2.mul(v128.load(own + point), v128.load(inverseSquares + point));
      gains = f64x2.add(gains, f64x2.mul(reach, gap));
      v128.store(own + point, f64x2.add(rightMean, f64x2.mul(v128.load(chances + point), gap)));
    }
    const gain = sumOfTwo(gains);
    const value = values + (row << 3);
    store<f64>(value, load<f64>(value) + gain * load<f64>(frame + (way << 3), CREDITS));
    own += curve;
    left += leftStride;
    right += rightStride;
  }
}

/** 0 for a row that failed an earlier split on the feature, 1 for left and 2 for right. @inline */
function wayOf(row: i32, passed: u64, rights: u64): usize {
  return usize(((passed >> row) & 1) + ((rights >> row) & 1));
}

/** @inline */
function varies(index: i32): bool {
  return isMissing(outputOf(index));
}

/** @inline */
function setPassed(feature: i32, rows: u64, share: f64): void {
  store<u64>(passedByFeature + (feature << 4), rows);
  store<f64>(passedByFeature + (feature << 4), share, 8);
}

/** @inline */
function chancesOf(frame: usize, side: i32): usize {
  return frame + CURVES + 3 * side * curveBytes;
}

/** @inline */
function childCurves(frame: usize, side: i32): usize {
  return frame + CURVES + (FIXED_CURVES + side * blockSize) * curveBytes;
}
