// The bound that lets most bins go unsorted.
//
// Inside a bin, S² is at most its reach. L(W − L) is concave, so it is least at one end of the bin,
// and no cut has less than that of the lightest row alone. Their ratio bounds the gain.
// The same pass finds the gain at each bin's far edge, which is a gain that the best cut reaches.

import { greaterOfTwo } from "../basics/pairs";
import { minSamplesLeaf } from "../settings";
import * as best from "./best";
import { classScratch, classShares } from "./buffers";
import * as node from "./node";
import { lightestWeight } from "./sample";
import { CLASSES, COUNT, WEIGHT } from "./tally";

/**
 * Writes an f64 for each bin to `bounds`, with the tally `before` on the left of all bins, and
 * returns the greatest.
 */
export function boundBins(tallies: usize, bins: i32, before: usize, bounds: usize): f64 {
  return node.byClass
    ? boundByClass(tallies, bins, before, bounds)
    : boundByResidual(tallies, bins, before, bounds);
}

/**
 * Taking just a bin's positive residuals, or just its negative ones, moves S furthest: to
 * S₀ + (s ± a)/2, with s = Σr and a = Σ|r|. Each lane takes one of two bins.
 */
function boundByResidual(tallies: usize, bins: i32, before: usize, bounds: usize): f64 {
  const total = node.weight;
  const least = f64x2.splat(best.balance(lightestWeight, total));
  const fewest = f64x2.splat(minSamplesLeaf);
  const most = f64x2.splat(node.size - minSamplesLeaf);
  let left = v128.load(before);
  let counts = v128.load(before, COUNT);
  let balances = f64x2.pmax(best.balances(v128.load64_splat(before, WEIGHT), total), least);
  let topEdge = f64x2.splat(0);
  let topBound = topEdge;
  for (let bin = 0, tally = tallies; bin < bins; bin += 2, tally += 64) {
    const one = v128.load(tally);
    const other = v128.load(tally, 32);
    const between = f64x2.add(left, one);
    left = f64x2.add(between, other);
    const oneCount = v128.load(tally, COUNT);
    const otherCount = v128.load(tally, 32 + COUNT);
    const countsBetween = f64x2.add(counts, oneCount);
    counts = f64x2.add(countsBetween, otherCount);

    const sums = f64x2.shuffle(between, left, 0, 2);
    const rows = f64x2.shuffle(countsBetween, counts, 0, 2);
    const earlier = balances;
    balances = f64x2.pmax(best.balances(f64x2.shuffle(between, left, 1, 3), total), least);
    const legal = v128.and(f64x2.ge(rows, fewest), f64x2.le(rows, most));
    topEdge = f64x2.pmax(topEdge, v128.and(f64x2.div(f64x2.mul(sums, sums), balances), legal));

    const middle = f64x2.abs(f64x2.sub(f64x2.add(sums, sums), f64x2.shuffle(one, other, 0, 2)));
    const twice = f64x2.add(middle, f64x2.shuffle(oneCount, otherCount, 1, 3));
    const lesser = f64x2.pmin(balances, f64x2.shuffle(earlier, balances, 1, 2));
    const bound = f64x2.mul(f64x2.div(f64x2.mul(twice, twice), lesser), f64x2.splat(0.25));
    v128.store(bounds + (bin << 3), bound);
    topBound = f64x2.pmax(topBound, bound);
  }
  best.expectGain(greaterOfTwo(topEdge));
  return greaterOfTwo(topBound);
}

/**
 * With c the weight of a class on the left and p its share of the node, its S is c − Lp. That is
 * highest after taking just that class's rows of a bin, and lowest after taking just the others.
 */
function boundByClass(tallies: usize, bins: i32, before: usize, bounds: usize): f64 {
  const total = node.weight;
  const shares = classShares;
  const sums = classScratch;
  const classBytes = node.slotCount << 3;
  const least = f64x2.splat(best.balance(lightestWeight, total));
  let left = load<f64>(before, WEIGHT);
  let rows = i32(load<f64>(before, COUNT));
  for (let at = 0; at < classBytes; at += 16) {
    const expected = f64x2.mul(f64x2.splat(left), v128.load(shares + at));
    v128.store(sums + at, f64x2.sub(v128.load(before + at, CLASSES), expected));
  }

  let topEdge = f64x2.splat(0);
  let topBound = topEdge;
  for (let bin = 0, tally = tallies; bin < bins; bin++, tally += node.tallyBytes) {
    const weight = v128.load64_splat(tally, WEIGHT);
    let reach = f64x2.splat(0);
    let squares = reach;
    for (let at = 0; at < classBytes; at += 16) {
      const p = v128.load(shares + at);
      const own = v128.load(tally + at, CLASSES);
      const sum = v128.load(sums + at);
      const highest = f64x2.add(sum, f64x2.sub(own, f64x2.mul(own, p)));
      const fall = f64x2.mul(f64x2.sub(weight, own), p);
      const furthest = f64x2.pmax(highest, f64x2.sub(fall, sum));
      const after = f64x2.sub(highest, fall);
      v128.store(sums + at, after);
      reach = f64x2.add(reach, f64x2.mul(furthest, furthest));
      squares = f64x2.add(squares, f64x2.mul(after, after));
    }
    const earlier = f64x2.pmax(f64x2.splat(best.balance(left, total)), least);
    left += load<f64>(tally, WEIGHT);
    rows += i32(load<f64>(tally, COUNT));
    const balance = f64x2.pmax(f64x2.splat(best.balance(left, total)), least);
    const bound = f64x2.div(bothLanes(reach), f64x2.pmin(earlier, balance));
    v128.store64_lane(bounds + (bin << 3), bound, 0);
    topBound = f64x2.pmax(topBound, bound);
    if (min(rows, node.size - rows) >= minSamplesLeaf) {
      topEdge = f64x2.pmax(topEdge, f64x2.div(bothLanes(squares), balance));
    }
  }
  best.expectGain(greaterOfTwo(topEdge));
  return greaterOfTwo(topBound);
}

/** The sum of the two lanes, in each. @inline */
function bothLanes(two: v128): v128 {
  return f64x2.add(two, f64x2.shuffle(two, two, 1, 0));
}
