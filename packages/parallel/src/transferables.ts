/** Below this size a copy is quicker, and shared constants such as an empty array stay intact. */
const leastBytes = 4096;

/**
 * The buffers that can move with `result` in place of being copied. A move empties the buffer for
 * its sender, so one that is part of `kept`, or that holds more than the array in the result, stays.
 */
export function transferables(result: unknown, kept: unknown): ArrayBuffer[] {
  const buffers = wholeBuffers(result, new Set());
  if (buffers.size > 0) for (const buffer of wholeBuffers(kept, new Set())) buffers.delete(buffer);
  return [...buffers];
}

function wholeBuffers(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) {
    const { buffer, byteLength } = value;
    const isWhole = buffer instanceof ArrayBuffer && byteLength === buffer.byteLength;
    if (isWhole && byteLength >= leastBytes) found.add(buffer);
  } else if (typeof value === "object" && value !== null) {
    for (const field of Object.values(value)) wholeBuffers(field, found);
  }
  return found;
}
