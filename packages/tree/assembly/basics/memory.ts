// Memory is a stack of regions, then scratch space for one call. The regions are columns, ranks,
// targets and a learner's buffers; replacing one gives up all above it. Reused memory is not zero.

let top: usize = 0;

/** Tells the host why a call trapped. */
export let outOfMemory: bool = false;

export function releaseAll(): void {
  releaseFrom((__heap_base + 63) & ~63);
}

/** Gives up the regions from an address that `scratch` once returned. */
export function releaseFrom(address: usize): void {
  top = address;
  outOfMemory = false;
}

/** Returns the free space above all regions, grown to hold at least `bytes`. */
export function scratch(bytes: f64): usize {
  // Sizes are floats so that a request beyond 4 GiB cannot wrap around.
  const pages = ceil((f64(top) + bytes + 128) / 65536) - f64(memory.size());
  if (pages > 0 && (pages >= 65536 || memory.grow(i32(pages)) < 0)) {
    outOfMemory = true;
    unreachable();
  }
  return top;
}

/** Reserves `count` items on a cache line, with a spare line after for vector loops to overrun. */
export function reserve(count: f64, itemBytes: i32): usize {
  const bytes = count * itemBytes;
  const start = scratch(bytes);
  top = (start + usize(bytes) + 127) & ~63;
  return start;
}

/** Zeroes whole vectors. For short runs this beats `memory.fill`, which calls out to the host. */
export function clear(start: usize, bytes: usize): void {
  for (let at = start; at < start + bytes; at += 16) v128.store(at, i32x4.splat(0));
}
