// The scans of scan.ts for three classes or more. With c the weight of a class on the left and p
// its share of the node, that class's S is c − Lp.

import { sumOfTwo } from "../basics/pairs";
import { nextDither } from "../basics/random";
import { payloadAt } from "../basics/sort";
import { minSamplesLeaf } from "../settings";
import * as best from "./best";
import { classScratch, classShares, items } from "./buffers";
import * as node from "./node";
import { CLASSES, COUNT, WEIGHT } from "./tally";

/** ΣS² = Σc² − 2LΣcp + L²Σp². A row changes one c, so it costs the same for any class count. */
export function scanRows(sorted: usize, first: i32, end: i32, before: usize): i32 {
  const pairs = items;
  const shares = classShares;
  const weights = classScratch;
  const total = node.weight;
  let cc = 0.0;
  let cp = 0.0;
  let pp = 0.0;
  for (let at = 0, bytes = node.slotCount << 3; at < bytes; at += 8) {
    const c = load<f64>(before + at, CLASSES);
    const p = load<f64>(shares + at);
    store<f64>(weights + at, c);
    cc += c * c;
    cp += c * p;
    pp += p * p;
  }

  let left = load<f64>(before, WEIGHT);
  let top = best.score;
  let dither = best.dither;
  let found = -1;
  for (let i = 0, record = sorted; i < end; i++, record += 16) {
    const item = pairs + (load<i32>(record, 8) << 4);
    const slot = load<i32>(item) << 3;
    const weight = load<f64>(item, 8);
    const c = load<f64>(weights + slot);
    store<f64>(weights + slot, c + weight);
    cc += weight * (c + c + weight);
    cp += weight * load<f64>(shares + slot);
    left += weight;
    dither = nextDither(dither);
    const legal = i32(load<i32>(record) !== load<i32>(record, 16)) & i32(i >= first);
    const squares = cc + left * (left * pp - cp - cp);
    const score = best.scoreOf(squares, left, total, dither) | (i64(legal) - 1);
    found = select(i, found, score > top);
    top = max(score, top);
  }
  best.finishScan(top, dither);
  return found;
}

export function scanTallies(tallies: usize, order: usize, count: i32, before: usize): i32 {
  const bytes = node.tallyBytes;
  let left = load<f64>(before, WEIGHT);
  let rows = load<f64>(before, COUNT);
  let weights = before + CLASSES;
  let top = best.score;
  let dither = best.dither;
  let found = -1;
  for (let i = 0; i < count; i++) {
    const tally = tallies + payloadAt(order, i) * bytes;
    if (load<f64>(tally, COUNT) === 0) continue;
    left += load<f64>(tally, WEIGHT);
    rows += load<f64>(tally, COUNT);
    if (rows > node.size - minSamplesLeaf) break;
    const squares = addAndSquare(weights, tally + CLASSES, left);
    weights = classScratch;
    if (rows < minSamplesLeaf) continue;
    dither = nextDither(dither);
    const score = best.scoreOf(squares, left, node.weight, dither);
    found = select(i, found, score > top);
    top = max(score, top);
  }
  best.finishScan(top, dither);
  return found;
}

/** Puts the sum of two vectors of class weights in `classScratch`, and returns its ΣS². */
function addAndSquare(a: usize, b: usize, left: f64): f64 {
  const sum = classScratch;
  const shares = classShares;
  const lefts = f64x2.splat(left);
  let squares = f64x2.splat(0);
  for (let at = 0, bytes = node.slotCount << 3; at < bytes; at += 16) {
    const c = f64x2.add(v128.load(a + at), v128.load(b + at));
    const s = f64x2.sub(c, f64x2.mul(lefts, v128.load(shares + at)));
    v128.store(sum + at, c);
    squares = f64x2.add(squares, f64x2.mul(s, s));
  }
  return sumOfTwo(squares);
}
