// Model files store values derived from these functions, so their results must never change.

/** MurmurHash3's 32-bit finalizer: a bijection in which every input bit affects every output bit. */
function mixBits(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

const cellBytes = new DataView(new ArrayBuffer(8));

/** Returns a 32-bit hash of `value`, continuing from `seed`. All NaNs hash alike, as do 0 and −0. */
export function hashNumber(value: number, seed: number): number {
  if (Number.isNaN(value)) return mixBits(seed ^ 0x7ff80001);
  cellBytes.setFloat64(0, value + 0);
  return mixBits(mixBits(seed ^ cellBytes.getInt32(0)) + cellBytes.getInt32(4) + 0x9e3779b9);
}
