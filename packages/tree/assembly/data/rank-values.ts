// Ranks one numeric column.
//
// Rounded to f32, values keep their order, and their keys are short enough for three passes of a
// radix sort. Only the values that round alike are then compared in full.
import { clear, reserve } from "../basics/memory";
import {
  floatKey,
  keyAt,
  payloadAt,
  records,
  reserveRecords,
  setRecord,
  sortRecords,
} from "../basics/sort";
import { isMissing, rowCount } from "./columns";

const MOST_DIGIT_BITS = 11;
const counts = memory.data(4 << MOST_DIGIT_BITS, 16);

// An entry is two i32: a row, and its short key.
const KEY = 4;
let entries: usize = 0;
let spareEntries: usize = 0;

/** The bits in which any two keys differ. */
let varyingBits: u32 = 0;

export function reserveValueRanking(): void {
  reserveRecords(rowCount);
  entries = reserve(rowCount, 8);
  spareEntries = reserve(rowCount, 8);
}

/** Writes an i32 rank for each row that has a value, and returns the number of distinct values. */
export function rankValues(column: usize, ranks: usize): i32 {
  const count = listEntries(column);
  sortEntries(count);
  let rank = 0;
  for (let at = entries, end = entries + (count << 3); at < end; ) {
    let next = at + 8;
    while (next < end && load<i32>(next, KEY) === load<i32>(at, KEY)) next += 8;
    if (next === at + 8) store<i32>(ranks + (load<i32>(at) << 2), rank++);
    else rank = rankAlike(column, at, next, ranks, rank);
    at = next;
  }
  return rank;
}

function listEntries(column: usize): i32 {
  let end = entries;
  let someKey: u32 = 0;
  let everyKey = u32.MAX_VALUE;
  for (let row = 0, rows = rowCount; row < rows; row++) {
    const value = load<f64>(column + (row << 3));
    if (isMissing(value)) continue;
    // As in `floatKey`.
    const bits = reinterpret<i32>(f32(value) + 0);
    const key = u32(bits ^ ((bits >> 31) | i32.MIN_VALUE));
    store<i32>(end, row);
    store<u32>(end, key, KEY);
    end += 8;
    someKey |= key;
    everyKey &= key;
  }
  varyingBits = someKey & ~everyKey;
  return i32(end - entries) >> 3;
}

/** Small whole numbers differ in few bits, and so take fewer passes. */
function sortEntries(count: i32): void {
  if (varyingBits === 0) return;
  const end = 32 - i32(clz(varyingBits));
  const span = end - i32(ctz(varyingBits));
  const passes = (span - 1) / min(32 - clz(count), MOST_DIGIT_BITS) + 1;
  const digitBits = (span - 1) / passes + 1;
  for (let shift = end - span; shift < end; shift += digitBits)
    sortByDigit(count, shift, digitBits);
}

function sortByDigit(count: i32, shift: i32, digitBits: i32): void {
  const from = entries;
  const end = from + (count << 3);
  const mask = (1 << digitBits) - 1;
  clear(counts, 4 << digitBits);
  for (let at = from; at < end; at += 8) {
    const bucket = ((load<u32>(at, KEY) >> shift) & mask) << 2;
    store<i32>(bucket, load<i32>(bucket, counts) + 8, counts);
  }
  // Each bucket's size in bytes becomes its address.
  for (let bucket = 0, to = spareEntries; bucket < 4 << digitBits; bucket += 4) {
    const bytes = load<usize>(bucket, counts);
    store<usize>(bucket, to, counts);
    to += bytes;
  }
  for (let at = from; at < end; at += 8) {
    const bucket = ((load<u32>(at, KEY) >> shift) & mask) << 2;
    const to = load<usize>(bucket, counts);
    store<usize>(bucket, to + 8, counts);
    store<u64>(to, load<u64>(at));
  }
  entries = spareEntries;
  spareEntries = from;
}

/** Ranks a run of entries whose short keys are equal, and returns the rank after theirs. */
function rankAlike(column: usize, first: usize, end: usize, ranks: usize, lowest: i32): i32 {
  const value = load<f64>(column + (load<i32>(first) << 3));
  let tied = first;
  for (; tied < end && load<f64>(column + (load<i32>(tied) << 3)) === value; tied += 8) {
    store<i32>(ranks + (load<i32>(tied) << 2), lowest);
  }
  if (tied === end) return lowest + 1;

  const sorted = records;
  let count = 0;
  for (let at = first; at < end; at += 8) {
    setRecord(sorted, count++, floatKey(load<f64>(column + (load<i32>(at) << 3))), load<i32>(at));
  }
  sortRecords(count);
  // No value has the key 0, so the last one differs from the record after it.
  setRecord(sorted, count, 0, 0);
  let rank = lowest;
  for (let i = 0; i < count; i++) {
    store<i32>(ranks + (payloadAt(sorted, i) << 2), rank);
    rank += i32(keyAt(sorted, i) !== keyAt(sorted, i + 1));
  }
  return rank;
}
