// The scans of scan.ts for regression and two classes, where S is one number.

import { nextDither } from "../basics/random";
import { payloadAt } from "../basics/sort";
import { minSamplesLeaf } from "../settings";
import * as best from "./best";
import { items } from "./buffers";
import * as node from "./node";
import { COUNT, WEIGHT } from "./tally";

export function scanRows(sorted: usize, first: i32, end: i32, before: usize): i32 {
  const pairs = items;
  const total = node.weight;
  let sum = load<f64>(before);
  let left = load<f64>(before, WEIGHT);
  let top = best.score;
  let dither = best.dither;
  let found = -1;
  for (let i = 0, record = sorted; i < end; i++, record += 16) {
    const item = pairs + (load<i32>(record, 8) << 4);
    sum += load<f64>(item);
    left += load<f64>(item, 8);
    dither = nextDither(dither);
    const legal = i32(load<i32>(record) !== load<i32>(record, 16)) & i32(i >= first);
    const score = best.scoreOf(sum * sum, left, total, dither) | (i64(legal) - 1);
    found = select(i, found, score > top);
    top = max(score, top);
  }
  best.finishScan(top, dither);
  return found;
}

export function scanTallies(tallies: usize, order: usize, count: i32, before: usize): i32 {
  const total = node.weight;
  const fewest = f64(minSamplesLeaf);
  const most = f64(node.size - minSamplesLeaf);
  let sum = load<f64>(before);
  let left = load<f64>(before, WEIGHT);
  let rows = load<f64>(before, COUNT);
  let top = best.score;
  let dither = best.dither;
  let found = -1;
  for (let i = 0; i < count; i++) {
    const tally = tallies + (payloadAt(order, i) << 5);
    sum += load<f64>(tally);
    left += load<f64>(tally, WEIGHT);
    rows += load<f64>(tally, COUNT);
    if (rows < fewest) continue;
    if (rows > most) break;
    dither = nextDither(dither);
    const score = best.scoreOf(sum * sum, left, total, dither);
    found = select(i, found, score > top);
    top = max(score, top);
  }
  best.finishScan(top, dither);
  return found;
}
