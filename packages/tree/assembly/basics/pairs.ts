// Vectors of two f64.

/** The first f64 of each of the two pairs at an address. @inline */
export function firstsOf(pairs: usize): v128 {
  return f64x2.shuffle(v128.load(pairs), v128.load(pairs, 16), 0, 2);
}

/** @inline */
export function secondsOf(pairs: usize): v128 {
  return f64x2.shuffle(v128.load(pairs), v128.load(pairs, 16), 1, 3);
}

/** @inline */
export function sumOfTwo(two: v128): f64 {
  return f64x2.extract_lane(two, 0) + f64x2.extract_lane(two, 1);
}

/** @inline */
export function greaterOfTwo(two: v128): f64 {
  return f64x2.extract_lane(f64x2.pmax(two, f64x2.shuffle(two, two, 1, 0)), 0);
}
