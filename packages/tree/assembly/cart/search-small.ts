// Numeric features in small nodes: order all the rows, and scan them.

import { clear } from "../basics/memory";
import { payloadAt, records, setRecord } from "../basics/sort";
import { emptyTally, keys, leftTally } from "./buffers";
import * as node from "./node";
import { countPlaces, gatherSmall, POSITION_BITS, places, smallKeysVary } from "./places";
import { scanRows } from "./scan";
import { scanPlaces } from "./scan-places";
import { addRow } from "./tally";

/** Tries every cut. Returns false if the feature is constant in the node. */
export function searchSmall(feature: i32): bool {
  const missing = gatherSmall(feature);
  if (!smallKeysVary) return false;
  if (missing === 0 && !node.byClass) {
    countPlaces();
    scanPlaces(feature);
    return true;
  }

  const sorted = records;
  const present = node.size - missing;
  sortKeys();
  // Missing rows are last, so these cuts send them right, and the last one splits them off.
  scanRows(feature, sorted, node.size, emptyTally, false);
  if (missing > 0) {
    clear(leftTally, node.tallyBytes);
    for (let i = present; i < node.size; i++) addRow(leftTally, payloadAt(sorted, i));
    scanRows(feature, sorted, present, leftTally, true);
  }
  return true;
}

/** With its position after it, no key equals another, so each row has a place of its own. */
function sortKeys(): void {
  const packed = keys;
  const sorted = records;
  const size = node.size;
  let positions = i32x4(0, 1, 2, 3);
  for (let at = packed; at < packed + (size << 2); at += 16) {
    v128.store(at, v128.or(i32x4.shl(v128.load(at), POSITION_BITS), positions));
    positions = i32x4.add(positions, i32x4.splat(4));
  }
  countPlaces();
  for (let position = 0; position < size; position++) {
    const rank = load<u32>(packed + (position << 2)) >> POSITION_BITS;
    setRecord(sorted, load<i32>(places + (position << 2)), rank, position);
  }
}
