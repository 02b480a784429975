// Vectors of four f32.

/** Reads four f64. */
export function narrowed(address: usize): v128 {
  const low = f32x4.demote_f64x2_zero(v128.load(address));
  return f32x4.shuffle(low, f32x4.demote_f64x2_zero(v128.load(address, 16)), 0, 1, 4, 5);
}

export function sumOfFloats(four: v128): f32 {
  const two = f32x4.add(four, f32x4.shuffle(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(two, 0) + f32x4.extract_lane(two, 1);
}

/** 1.5 · 2²³. Adding it rounds to a whole number, and leaves that in the low bits. */
const ROUNDER: f32 = 12582912;

/**
 * eˣ to 4 parts in 10⁶, with x held between ±20 so that no square of a probability is subnormal,
 * and so slow. It is 2ᵏeʳ for a whole k and |r| ≤ ln 2 / 2, where six terms of the series suffice.
 * @inline
 */
export function exponential(four: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(four, f32x4.splat(-20)), f32x4.splat(20));
  const rounded = f32x4.add(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)), f32x4.splat(ROUNDER));
  const k = f32x4.sub(rounded, f32x4.splat(ROUNDER));
  const r = f32x4.sub(x, f32x4.mul(k, f32x4.splat(Mathf.LN2)));
  let series = f32x4.add(f32x4.mul(r, f32x4.splat(1.0 / 120)), f32x4.splat(1.0 / 24));
  series = f32x4.add(f32x4.mul(r, series), f32x4.splat(1.0 / 6));
  series = f32x4.add(f32x4.mul(r, series), f32x4.splat(0.5));
  series = f32x4.add(f32x4.mul(r, series), f32x4.splat(1));
  series = f32x4.add(f32x4.mul(r, series), f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(rounded, 23));
}
