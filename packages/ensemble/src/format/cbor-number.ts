// CBOR's numbers (RFC 8949), read where they lie. Each function throws if the bytes run out.

/** The bytes of a number: its head, and 1, 2, 4 or 8 more if the head's low five bits are 24 to 27. */
export function sizeAt(view: DataView, at: number): number {
  const low = view.getUint8(at) & 31;
  return low < 24 ? 1 : 1 + (1 << (low - 24));
}

/** Any other item gives NaN. */
export function numberAt(view: DataView, at: number): number {
  const head = view.getUint8(at);
  if (head < 24) return head;
  return head === 0xfb ? view.getFloat64(at + 1) : rareNumberAt(view, at);
}

// The rare cases are apart, so that the common ones are small enough to be inlined.

function rareNumberAt(view: DataView, at: number): number {
  const head = view.getUint8(at);
  if (head < 64) return head < 32 ? argumentAt(view, at) : -1 - argumentAt(view, at);
  if (head === 0xfb) return view.getFloat64(at + 1);
  if (head === 0xfa) return view.getFloat32(at + 1);
  return head === 0xf9 ? halfFloat(argumentAt(view, at)) : NaN;
}

/** The count or size in a head's low five bits, or in the bytes after it. */
export function argumentAt(view: DataView, at: number): number {
  const size = sizeAt(view, at);
  let value = size === 1 ? view.getUint8(at) & 31 : 0;
  for (let i = 1; i < size; i++) value = 256 * value + view.getUint8(at + i);
  return value;
}

/** A sign, five bits of exponent and ten of fraction. */
function halfFloat(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const finite =
    (exponent === 0 ? fraction : (1024 + fraction) * (1 << (exponent - 1))) / 0x1000000;
  const size = exponent < 31 ? finite : fraction === 0 ? Infinity : NaN;
  return bits >> 15 ? -size : size;
}
