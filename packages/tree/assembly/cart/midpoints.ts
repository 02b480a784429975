// A threshold lies between two rows' values, and fetching each is a cache miss. So growing only
// notes the rows, and one pass at the end fetches them all, with many misses under way at once.
import { reserve } from "../basics/memory";
import { between, rowCount, valueAt } from "../data/columns";
import { FLAG_BITS, TEST } from "../tree/layout";
import { nodes } from "../tree/output";

/** i32 indices of the nodes whose threshold is still to be written. */
let deferred: usize = 0;
let deferredCount = 0;

export function reserveMidpoints(): void {
  deferred = reserve(rowCount, 4);
  deferredCount = 0;
}

/** The two rows stand in the threshold's place until `writeMidpoints`. */
export function deferMidpoint(index: i32, leftRow: i32, rightRow: i32): void {
  store<i32>(nodes + (index << 4), leftRow);
  store<i32>(nodes + (index << 4), rightRow, 4);
  store<i32>(deferred + (deferredCount++ << 2), index);
}

export function writeMidpoints(): void {
  for (let i = 0; i < deferredCount; i++) {
    const node = nodes + (load<i32>(deferred + (i << 2)) << 4);
    const feature = load<i32>(node, TEST) >> FLAG_BITS;
    const low = valueAt(feature, load<i32>(node));
    store<f64>(node, between(low, valueAt(feature, load<i32>(node, 4)), 0.5));
  }
  deferredCount = 0;
}
