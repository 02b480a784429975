/** How far, as a share of their size, the mean of a thousand equal numbers can be from them. */
const rounding = 2 ** -44;

/** `prediction − target`, or 0 where only the rounding of a mean parts them. */
export function residual(prediction: number, target: number): number {
  const miss = prediction - target;
  return Math.abs(miss) <= rounding * Math.abs(target) ? 0 : miss;
}
