/** As in portable.ts, but several times as fast. zlib takes a moment to load, so it waits until now. */
export function checksum(bytes: Uint8Array, earlier = 0): number {
  // zlib starts afresh when it is given no bytes.
  if (bytes.length === 0) return earlier;
  return process.getBuiltinModule("node:zlib").crc32(bytes, earlier >>> 0) | 0;
}
