// How much of a category's gain to believe.
//
// Ordering k levels by their targets finds a large gain even where they mean nothing. Let F be the
// sum of squares between the levels, in variances of one level's mean. Without an effect it is
// about χ² with k − 1 degrees of freedom, of which a cut of any other feature also has one. So the
// share of the gain that is not luck is about 1 − (k − 2) / F.
//
// A small node cannot tell luck from an effect, but the nodes before it can. So each feature's F
// are added up as the tree grows. While their total is within chance, the feature must stand out
// in the node to get any credit. Once it is beyond doubt, the feature is allowed as much luck as
// the many cuts of a number have.
import { clear, reserve } from "../basics/memory";
import { firstsOf, secondsOf, sumOfTwo } from "../basics/pairs";
import { featureCount } from "../data/columns";
import { levelCountOf } from "../data/ranks";
import { classShares, items, levelTallies } from "./buffers";
import * as node from "./node";
import { COUNT, classResidual, tallyAt, WEIGHT } from "./tally";

/** Four levels make seven splits, which is fewer than almost any number offers. */
const MOST_TRUSTED_LEVELS = 4;
/** In standard deviations of χ². */
const BEYOND_DOUBT: f64 = 3;
/** In degrees of freedom. */
const ALLOWED_LUCK = 10;

// What `weighLevels` found.
/** At most 1, and not above 0 if the gain is put down to luck alone. */
export let credit: f64 = 1;
/** Σ S² / w over the levels. No split of them gains more than this over the node's weight. */
export let betweenLevels: f64 = 0;

/** Two f64 per feature: the totals of F and of its degrees of freedom, in this tree so far. */
let evidence: usize = 0;

/** What a level adds to `betweenLevels` by chance if it has one row, and if it has many. */
let loneNoise: f64 = 0;
let crowdNoise: f64 = 0;
/** The start and size of the node that they are of. */
let measuredNode: i64 = 0;

export function reserveEvidence(): void {
  evidence = reserve(featureCount, 16);
}

export function forgetEvidence(): void {
  clear(evidence, featureCount << 4);
  measuredNode = 0;
}

/** Finds the credit of a feature whose `count` levels in the node have been tallied. */
export function weighLevels(feature: i32, count: i32): void {
  let loneness = 0.0;
  betweenLevels = 0;
  for (let slot = 0; slot < count; slot++) {
    const tally = tallyAt(levelTallies, slot);
    betweenLevels += squareOf(tally) / load<f64>(tally, WEIGHT);
    loneness += 1 / load<f64>(tally, COUNT);
  }
  credit = 1;
  if (levelCountOf(feature) <= MOST_TRUSTED_LEVELS) return;

  measureNoise();
  const ratio = betweenLevels / (crowdNoise + ((loneNoise - crowdNoise) * loneness) / count);
  const totals = evidence + (feature << 4);
  v128.store(totals, f64x2.add(v128.load(totals), f64x2(ratio, count - 1)));
  if (standsOut(load<f64>(totals), load<f64>(totals, 8), BEYOND_DOUBT)) {
    if (count > ALLOWED_LUCK) credit = 1 - f64(count - ALLOWED_LUCK) / ratio;
  } else {
    credit = standsOut(ratio, count - 1, 1) ? 1 - f64(count - 2) / ratio : 0;
  }
}

function standsOut(chiSquared: f64, freedom: f64, deviations: f64): bool {
  return chiSquared > freedom + deviations * sqrt(2 * freedom);
}

/**
 * With e a row's distance from the node's mean, a level of one row adds we², and one of many about
 * Σw²e² / Σw. That is a quarter more in a bootstrap sample, which over many levels is no small gap.
 */
function measureNoise(): void {
  const thisNode = (i64(node.start) << 32) | node.size;
  if (measuredNode === thisNode) return;
  measuredNode = thisNode;

  const sums = node.byClass ? classSquares() : residualSquares();
  loneNoise = f64x2.extract_lane(sums, 0) / (node.size - 1);
  crowdNoise = ((f64x2.extract_lane(sums, 1) / node.weight) * node.size) / (node.size - 1);
}

/** Σwe² and Σw²e². Rows are taken in twos, after the first if their number is odd. */
function residualSquares(): v128 {
  const odd = node.size & 1;
  let weighted = f64x2(load<f64>(items) * load<f64>(items) * f64(odd), 0);
  let plain = f64x2.div(weighted, v128.load64_splat(items, 8));
  for (let item = items + (odd << 4), end = items + (node.size << 4); item < end; item += 32) {
    const squares = f64x2.mul(firstsOf(item), firstsOf(item));
    plain = f64x2.add(plain, f64x2.div(squares, secondsOf(item)));
    weighted = f64x2.add(weighted, squares);
  }
  return f64x2(sumOfTwo(plain), sumOfTwo(weighted));
}

/** The same by class. A row of class c is at 1 − 2p + Σp² from the shares, squared, where p is c's. */
function classSquares(): v128 {
  let shareSquares = 0.0;
  for (let at = 0; at < node.slotCount << 3; at += 8) {
    shareSquares += load<f64>(classShares + at) * load<f64>(classShares + at);
  }
  let plain = 0.0;
  let weighted = 0.0;
  for (let item = items, end = items + (node.size << 4); item < end; item += 16) {
    const weight = load<f64>(item, 8);
    const share = load<f64>(classShares + (load<i32>(item) << 3));
    const square = weight * (1 - 2 * share + shareSquares);
    plain += square;
    weighted += weight * square;
  }
  return f64x2(plain, weighted);
}

/** A tally's S², summed over the classes if it has them. */
function squareOf(tally: usize): f64 {
  if (!node.byClass) return load<f64>(tally) * load<f64>(tally);
  let squares = 0.0;
  for (let at = 0, bytes = node.slotCount << 3; at < bytes; at += 8) {
    squares += classResidual(tally, at) * classResidual(tally, at);
  }
  return squares;
}
