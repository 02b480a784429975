/** Weights of a more extreme size would overflow or vanish when multiplied. */
const mostDoublings = 64;

/** Only the weights' ratios matter, so extreme ones are brought near 1, exactly, by a power of 2. */
export function moderateWeights(weights: Float64Array): Float64Array {
  const doublings = Math.floor(Math.log2(weights.reduce((a, b) => Math.max(a, b), 0)));
  if (Math.abs(doublings) <= mostDoublings) return weights;
  const unit = 2 ** Math.min(doublings, 1023);
  return weights.map((weight) => weight / unit);
}
