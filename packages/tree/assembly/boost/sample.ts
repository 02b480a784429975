// The rows that choose a round's splits, and what each adds to a tally.
//
// A tally is one vector of f32: two sums of weighted residuals, the sum of weighted curvatures, and
// the number of rows. One score needs only the first sum. With more, the two are a sketch: each
// row's residuals along two random directions, which keeps the expected square of any sum in
// proportion (Iosipoi and Vakhrushev 2022). So a search costs the same for any number of classes.
import { sumOfFloats } from "../basics/floats";
import { clear, reserve } from "../basics/memory";
import { nextDither, randomBits, randomShare } from "../basics/random";
import { rowCount } from "../data/columns";
import { leafPenalty, sampleShare } from "../settings";
import { curvatureOf, curvaturesOf } from "./loss";
import { placeWeights, residuals, scoreStride, trainCount, width } from "./rows";
import { firstNewTip, placeTips } from "./tips";

/** The offsets in a tally. */
export const CURVATURE = 8;
export const COUNT = 12;

export let sampleCount: i32 = 0;
/** i32 per sampled row, ascending. */
export let samplePlaces: usize = 0;
/** A tally per sampled row. */
export let items: usize = 0;

// The same for those of them that are in new tips, which are at most half.
export let newRowCount: i32 = 0;
export let newPlaces: usize = 0;
export let newItems: usize = 0;

/** λ, which is added to every sum of curvatures. */
export let damping: f32 = 0;

/** Two vectors of f32 per score. */
let directions: usize = 0;

export function reserveSample(): void {
  samplePlaces = reserve(rowCount, 4);
  items = reserve(rowCount, 16);
  newPlaces = reserve(rowCount, 4);
  newItems = reserve(rowCount, 16);
  directions = reserve(2 * scoreStride, 4);
  clear(directions, scoreStride << 3);
}

export function drawSample(): void {
  drawPlaces();
  if (width > 1) drawDirections();
  let totalWeight = 0.0;
  let totalCurvature = 0.0;
  for (let i = 0, count = sampleCount; i < count; i++) {
    const place = load<i32>(samplePlaces + (i << 2));
    const weight = load<f64>(placeWeights + (place << 3));
    const sums = f32x4.mul(
      width > 1 ? sketchOf(place) : residualOf(place),
      f32x4.splat(f32(weight)),
    );
    v128.store(items + (i << 4), f32x4.replace_lane(sums, 3, 1));
    totalWeight += weight;
    totalCurvature += f32x4.extract_lane(sums, 2);
  }
  // For numbers this is `leafPenalty` rows of average weight. As classes come to be told apart the
  // curvatures vanish, and a fixed λ would halt learning, so it falls with their square root.
  const averageRow = sqrt(totalWeight * totalCurvature) / max(sampleCount, 1);
  damping = f32(leafPenalty * averageRow + 1e-20);
}

export function listNewRows(): void {
  const tips = placeTips;
  const firstNew = firstNewTip;
  const places = newPlaces;
  const copies = newItems;
  const end = samplePlaces + (sampleCount << 2);
  let count = 0;
  for (let at = samplePlaces, item = items; at < end; at += 4, item += 16) {
    const place = load<i32>(at);
    store<i32>(places + (count << 2), place);
    v128.store(copies + (count << 4), v128.load(item));
    count += i32(i32(load<u16>(tips + (place << 1))) >= firstNew);
  }
  newRowCount = count;
}

function drawPlaces(): void {
  const places = samplePlaces;
  const below = u64(sampleShare * 4294967296.0);
  let state = randomBits();
  let count = 0;
  for (let place = 0, end = trainCount; place < end; place++) {
    state = nextDither(state);
    store<i32>(places + (count << 2), place);
    count += i32(u64(state) < below);
  }
  sampleCount = count;
}

function drawDirections(): void {
  for (let at = 0; at < width << 2; at += 4) {
    store<f32>(directions + at, f32(randomShare() - 0.5));
    store<f32>(directions + (scoreStride << 2) + at, f32(randomShare() - 0.5));
  }
}

/** @inline */
function residualOf(place: i32): v128 {
  const residual = load<f32>(residuals + (place << 2));
  return f32x4(residual, 0, curvatureOf(residual), 0);
}

/** Half the sum of the curvatures is what two classes would have. @inline */
function sketchOf(place: i32): v128 {
  const bytes = usize(scoreStride << 2);
  const row = residuals + place * bytes;
  let first = f32x4.splat(0);
  let second = first;
  let curvatures = first;
  for (let at: usize = 0; at < bytes; at += 16) {
    const four = v128.load(row + at);
    first = f32x4.add(first, f32x4.mul(four, v128.load(directions + at)));
    second = f32x4.add(second, f32x4.mul(four, v128.load(directions + bytes + at)));
    curvatures = f32x4.add(curvatures, curvaturesOf(four));
  }
  return f32x4(sumOfFloats(first), sumOfFloats(second), sumOfFloats(curvatures) / 2, 0);
}
