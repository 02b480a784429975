// SplitMix64 (Steele, Lea and Flood 2014), seeded by the host for each tree.

let state: u64 = 0;

export function seedRandom(high: u32, low: u32): void {
  state = u64Of(high, low);
}

export function randomBits(): u32 {
  state += u64Of(0x9e3779b9, 0x7f4a7c15);
  let mixed = state;
  mixed = (mixed ^ (mixed >> 30)) * u64Of(0xbf58476d, 0x1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * u64Of(0x94d049bb, 0x133111eb);
  return u32(mixed >> 32);
}

/** Uniform on 0, 1, …, count − 1. */
export function randomIndex(count: i32): i32 {
  return i32((u64(randomBits()) * u64(count)) >> 32);
}

/** Uniform on [0, 1). */
export function randomShare(): f64 {
  return f64(randomBits()) / 4294967296.0;
}

/** A linear congruential step: cheap enough to take at every cut, or every row. */
export function nextDither(dither: u32): u32 {
  return dither * 1664525 + 1013904223;
}

/** Fills an array of i32 with 0, 1, …, count − 1. */
export function resetOrder(order: usize, count: i32): void {
  for (let i = 0; i < count; i++) store<i32>(order + (i << 2), i);
}

/** Moves a random one of the entries from `drawn` on to that place, and returns it. */
export function drawFrom(order: usize, drawn: i32, count: i32): i32 {
  swap(order, drawn, drawn + randomIndex(count - drawn));
  return load<i32>(order + (drawn << 2));
}

export function swap(array: usize, i: i32, j: i32): void {
  const value = load<i32>(array + (i << 2));
  store<i32>(array + (i << 2), load<i32>(array + (j << 2)));
  store<i32>(array + (j << 2), value);
}

/** TypeScript's tools would read a 64-bit literal as a rounded float. */
function u64Of(high: u32, low: u32): u64 {
  return (u64(high) << 32) | u64(low);
}
