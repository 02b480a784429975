// Reductions across the four i32 of a vector.

export function sumOfLanes(four: v128): i32 {
  const two = i32x4.add(four, swapHalves(four));
  return i32x4.extract_lane(two, 0) + i32x4.extract_lane(two, 1);
}

/** Unsigned, so that −1 never wins. */
export function leastOfLanes(four: v128): i32 {
  const two = i32x4.min_u(four, swapHalves(four));
  return min(u32(i32x4.extract_lane(two, 0)), u32(i32x4.extract_lane(two, 1)));
}

/** Signed, so that −1 never wins. */
export function greatestOfLanes(four: v128): i32 {
  const two = i32x4.max_s(four, swapHalves(four));
  return max(i32x4.extract_lane(two, 0), i32x4.extract_lane(two, 1));
}

/** The payload, which is not negative, of a lane that holds `key`. */
export function laneWhere(keys: v128, key: i32, payloads: v128): i32 {
  return greatestOfLanes(v128.and(payloads, i32x4.eq(keys, i32x4.splat(key))));
}

function swapHalves(four: v128): v128 {
  return i32x4.shuffle(four, four, 2, 3, 0, 1);
}
