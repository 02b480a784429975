// The direction in which the levels' class shares differ most, by power iteration.

import { clear } from "../basics/memory";
import { randomShare } from "../basics/random";
import { classScratch, otherClassScratch } from "./buffers";
import * as node from "./node";
import { classResidual, tallyAt, WEIGHT } from "./tally";

/** The axis only orders the levels, so it need not converge far. */
const ITERATIONS = 12;

/** Leaves the axis in `classScratch`. The covariance is Σ SSᵀ / w over the levels. */
export function findPrincipalAxis(tallies: usize, count: i32): void {
  const axis = classScratch;
  const next = otherClassScratch;
  const bytes = node.slotCount << 3;
  for (let at = 0; at < bytes; at += 8) store<f64>(axis + at, randomShare() - 0.5);

  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    clear(next, bytes);
    for (let slot = 0; slot < count; slot++) {
      const tally = tallyAt(tallies, slot);
      const along = projection(tally) / load<f64>(tally, WEIGHT);
      for (let at = 0; at < bytes; at += 8) {
        store<f64>(next + at, load<f64>(next + at) + along * classResidual(tally, at));
      }
    }
    let length = 0.0;
    for (let at = 0; at < bytes; at += 8) length += abs(load<f64>(next + at));
    // Levels with the same shares have no axis, and any order will do.
    if (length === 0) return;
    for (let at = 0; at < bytes; at += 8) store<f64>(axis + at, load<f64>(next + at) / length);
  }
}

/** A tally's vector S along the axis. */
export function projection(tally: usize): f64 {
  let sum = 0.0;
  for (let at = 0, bytes = node.slotCount << 3; at < bytes; at += 8) {
    sum += classResidual(tally, at) * load<f64>(classScratch + at);
  }
  return sum;
}
