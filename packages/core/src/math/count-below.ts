/** How many of the ascending values are less than `value`. */
export function countBelow(sorted: ArrayLike<number>, value: number): number {
  let below = 0;
  // Each comparison is a coin toss, which a branch would mispredict.
  for (let left = sorted.length; left > 0; left >>= 1) {
    below += ((left + 1) >> 1) * +(sorted[below + ((left - 1) >> 1)]! < value);
  }
  return below;
}
