// Engines may round Math.exp and Math.log differently, but not +, −, × and ÷. These use nothing
// else, so they give the same bits everywhere, within two units in the last place of the truth.

/** ln 2 in two parts. The first has so few bits that its product with an exponent is exact. */
const [ln2High, ln2Low] = [0.6931471803691238, 1.9082149292705877e-10];

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** eˣ = 2ᵏ · eʳ with |r| ≤ ln 2 / 2, where 14 terms of Taylor's series leave less than 2⁻⁵⁷. */
export function exp(x: number): number {
  if (x < -746) return 0;
  if (x > 710) return Infinity;
  const k = Math.round(x * Math.LOG2E);
  const r = x - k * ln2High - k * ln2Low;
  const square = r * r;
  const high = 1 / 3628800 + r / 39916800 + square * (1 / 479001600 + r / 6227020800);
  const middle = 1 / 720 + r / 5040 + square * (1 / 40320 + r / 362880 + square * high);
  const low = 1 / 2 + r / 6 + square * (1 / 24 + r / 120 + square * middle);
  // In two steps, because 2ᵏ alone may be out of range.
  return (1 + (r + square * low)) * powerOfTwo(k >> 1) * powerOfTwo(k - (k >> 1));
}

/** ln x = k ln 2 + 2 artanh s, where x = 2ᵏ m, m is within √2 of 1, and s = (m − 1) / (m + 1). */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return Math.log(x);
  // A subnormal number has no exponent of its own.
  const shift = x < 1e-300 ? 64 : 0;
  const normal = x * powerOfTwo(shift);
  bits.setFloat64(0, normal / Math.SQRT2);
  const exponent = (bits.getUint32(0) >>> 20) - 1022;
  const m = normal * powerOfTwo(-(exponent >> 1)) * powerOfTwo((exponent >> 1) - exponent);
  const s = (m - 1) / (m + 1);
  let tail = 0;
  for (let odd = 23; odd > 1; odd -= 2) tail = s * s * (2 / odd + tail);
  const k = exponent - shift;
  return k * ln2High + (m - 1 - (s * (m - 1 - tail) - k * ln2Low));
}

/** Turns log-odds into a probability. */
export function logistic(score: number): number {
  return 1 / (1 + exp(-score));
}

/** Turns each row of `width` scores into probabilities, in place. */
export function softmax(scores: Float64Array, width: number): Float64Array {
  for (let start = 0; start < scores.length; start += width) {
    const end = start + width;
    let [largest, total] = [-Infinity, 0];
    for (let at = start; at < end; at++) largest = Math.max(largest, scores[at]!);
    for (let at = start; at < end; at++) {
      scores[at] = exp(scores[at]! - largest);
      total += scores[at]!;
    }
    for (let at = start; at < end; at++) scores[at]! /= total;
  }
  return scores;
}
