// A stable sort of 16-byte records: a u64 key, then an i32 payload.
import { reserve } from "./memory";

const MAX_DIGIT_BITS = 11;
const COUNTS_BYTES = (4 << MAX_DIGIT_BITS) + 64;

/** Buckets up to this size are left to insertion sort. */
const SHORT = 12;

/** A longer bucket's digit has at least 4 bits, so 64 bits are used up within this many levels. */
const MAX_LEVELS = 17;

const countsByLevel = memory.data(MAX_LEVELS * COUNTS_BYTES, 16);

/** The records that `sortRecords` sorts. */
export let records: usize = 0;
/** As many again. They are the sort's working space, and anyone's between sorts. */
export let spareRecords: usize = 0;

export function reserveRecords(count: i32): void {
  records = reserve(count, 16);
  spareRecords = reserve(count, 16);
}

export function setRecord(list: usize, index: i32, key: u64, payload: i32): void {
  store<u64>(list + (index << 4), key);
  store<i32>(list + (index << 4), payload, 8);
}

export function keyAt(list: usize, index: i32): u64 {
  return load<u64>(list + (index << 4));
}

export function payloadAt(list: usize, index: i32): i32 {
  return load<i32>(list + (index << 4), 8);
}

/** Maps floats to integers of the same order. Adding 0 makes −0 and 0 one value. */
export function floatKey(value: f64): u64 {
  const bits = reinterpret<i64>(value + 0.0);
  return u64(bits ^ ((bits >> 63) | i64.MIN_VALUE));
}

/** Sorts i32 codes into `records`, each with its former place as the payload. */
export function sortCodes(codes: usize, count: i32): void {
  for (let i = 0; i < count; i++) setRecord(records, i, load<u32>(codes + (i << 2)), i);
  sortRecords(count);
}

/** Sorts the first `count` of `records` by key. */
export function sortRecords(count: i32): void {
  const first = records;
  if (count > SHORT) distribute(first, count, spareRecords, countsByLevel);
  // Every record is now within a short bucket's length of its place.
  const end = first + (count << 4);
  for (let next = first + 16; next < end; next += 16) {
    const key = load<u64>(next);
    if (load<u64>(next - 16) <= key) continue;
    const record = v128.load(next);
    let at = next;
    do {
      v128.store(at, v128.load(at - 16));
      at -= 16;
    } while (at > first && load<u64>(at - 16) > key);
    v128.store(at, record);
  }
}

/**
 * Radix sort from the top, with about one bucket per record. Digits are taken from the range that
 * the keys really span, so ties and clusters cost no empty passes.
 */
function distribute(first: usize, count: i32, spare: usize, counts: usize): void {
  const end = first + (count << 4);
  let low = u64.MAX_VALUE;
  let high: u64 = 0;
  for (let at = first; at < end; at += 16) {
    low = min(low, load<u64>(at));
    high = max(high, load<u64>(at));
  }
  if (low === high) return;
  const digitBits = min(32 - clz(count), MAX_DIGIT_BITS);
  const shift = u64(max(64 - i32(clz(high - low)) - digitBits, 0));
  const countsEnd = counts + (usize(((high - low) >> shift) + 1) << 2);

  memory.fill(counts, 0, countsEnd - counts);
  for (let at = first; at < end; at += 16) {
    const bucket = counts + (usize((load<u64>(at) - low) >> shift) << 2);
    store<i32>(bucket, load<i32>(bucket) + 1);
  }
  let total = 0;
  for (let bucket = counts; bucket < countsEnd; bucket += 4) {
    const size = load<i32>(bucket);
    store<i32>(bucket, total);
    total += size;
  }
  for (let at = first; at < end; at += 16) {
    const bucket = counts + (usize((load<u64>(at) - low) >> shift) << 2);
    const place = load<i32>(bucket);
    store<i32>(bucket, place + 1);
    v128.store(spare + (place << 4), v128.load(at));
  }
  memory.copy(first, spare, count << 4);

  // Each count has become its bucket's end.
  let start = 0;
  for (let bucket = counts; bucket < countsEnd; bucket += 4) {
    const size = load<i32>(bucket) - start;
    if (size > SHORT) distribute(first + (start << 4), size, spare, counts + COUNTS_BYTES);
    start += size;
  }
}
