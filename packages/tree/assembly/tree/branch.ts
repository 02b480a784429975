// Which way a fitted split sends one row, or a run of rows.
import { codeOf, columnOf, isMissing } from "../data/columns";
import { FLAG_BITS, LEVEL_LIST, LEVEL_MASK, MISSING_LEFT, TEST } from "./layout";

/** The level lists of the tree being walked. */
let levels: usize = 0;

export function useLevels(treeLevels: usize): void {
  levels = treeLevels;
}

/** 1 or 0, to be added to the left child's index without a branch. @inline */
export function goesRight(node: usize, test: i32, value: f64): i32 {
  const missingRight = ~test & MISSING_LEFT;
  if (test & (LEVEL_MASK | LEVEL_LIST)) return isListed(node, test, value) ^ missingRight;
  return i32(value > load<f64>(node)) | (i32(isMissing(value)) & missingRight);
}

/** @inline */
function isListed(node: usize, test: i32, value: f64): i32 {
  if (test & LEVEL_MASK) return i32(load<u64>(node) >> codeOf(value)) & i32(value < 64);
  let first = levels + (load<i32>(node) << 2);
  for (let count = load<i32>(node, 4); count > 1; count -= count >> 1) {
    const middle = first + ((count >> 1) << 2);
    first = select(middle, first, load<i32>(middle) <= i32(codeOf(value)));
  }
  return i32(f64(load<i32>(first)) === value);
}

/** For each four bits that say which lanes go right, the swizzle that puts the other lanes first. */
const leftFirst = memory.data(16 << 4, 16);
for (let rights = 0, at = leftFirst; rights < 16; rights++) {
  for (let turn = 0; turn < 8; turn++) {
    const lane = turn & 3;
    if (((rights >> lane) & 1) !== turn >> 2) continue;
    store<i32>(at, 0x03020100 + lane * 0x04040404);
    at += 4;
  }
}

/**
 * Writes the left rows from the front of `to` and the right from its back, and returns the left's
 * length in bytes. Each row is written to both sides, and one side keeps it.
 */
export function divide(node: usize, run: usize, length: usize, to: usize): usize {
  const test = load<i32>(node, TEST);
  const column = columnOf(test >> FLAG_BITS);
  // The odd rows go first. The gap then stays whole vectors, so no store spoils the other side.
  const singles = test & LEVEL_LIST ? length : length & 15;
  let left = to;
  let right = to + length;
  for (let at = run; at < run + singles; at += 4) {
    const row = load<i32>(at);
    const stride = goesRight(node, test, load<f64>(column + (row << 3))) << 2;
    store<i32>(left, row);
    store<i32>(right - 4, row);
    left += 4 - stride;
    right -= stride;
  }

  const threshold = v128.load64_splat(node);
  const mask = v128.load64_zero(node);
  const missingRight = -(~test & MISSING_LEFT) & 15;
  for (let at = run + singles; at < run + length; at += 16) {
    const first = gatherPair(column, at);
    const second = gatherPair(column, at + 8);
    const rights =
      test & LEVEL_MASK
        ? fourInMask(first, second, mask) ^ missingRight
        : fourAbove(first, second, threshold, missingRight);
    const four = i8x16.swizzle(v128.load(at), v128.load(leftFirst + (rights << 4)));
    const stride = popcnt(rights) << 2;
    v128.store(left, four);
    v128.store(right - 16, four);
    left += 16 - stride;
    right -= stride;
  }
  return left - to;
}

/** The values of two consecutive entries of a list of rows. @inline */
function gatherPair(column: usize, rows: usize): v128 {
  const first = v128.load64_zero(column + (load<i32>(rows) << 3));
  return v128.load64_lane(column + (load<i32>(rows, 4) << 3), first, 1);
}

/** One bit for each of four values. A missing one fails both comparisons. @inline */
function fourAbove(first: v128, second: v128, threshold: v128, missingRight: i32): i32 {
  return missingRight
    ? i32x4.bitmask(lowHalves(f64x2.le(first, threshold), f64x2.le(second, threshold))) ^ 15
    : i32x4.bitmask(lowHalves(f64x2.gt(first, threshold), f64x2.gt(second, threshold)));
}

/** A code's last three bits choose a bit of the mask, and the others a byte, which is 0 from 64 on. @inline */
function fourInMask(first: v128, second: v128, mask: v128): i32 {
  const codes = lowHalves(codesUpTo64(first), codesUpTo64(second));
  const bytes = i8x16.swizzle(mask, v128.and(i32x4.shr_u(codes, 3), i8x16.splat(15)));
  const powers = i32x4(0x08040201, 0x80402010, 0, 0);
  const bits = i8x16.swizzle(powers, v128.and(codes, i8x16.splat(7)));
  const listed = i32x4.shl(v128.and(bytes, bits), 24);
  return i32x4.bitmask(i32x4.eq(listed, i32x4.splat(0))) ^ 15;
}

/** As `codeOf`, but 64 for a missing or greater code. @inline */
function codesUpTo64(two: v128): v128 {
  return f64x2.add(f64x2.pmin(f64x2.splat(64), two), f64x2.splat(4503599627370496.0));
}

/** @inline */
function lowHalves(first: v128, second: v128): v128 {
  return i32x4.shuffle(first, second, 0, 2, 4, 6);
}
