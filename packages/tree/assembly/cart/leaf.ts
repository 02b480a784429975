// What a leaf says of its rows: their mean, or the share of each class.
import { keyAt, payloadAt, records, sortCodes } from "../basics/sort";
import { codeOf } from "../data/columns";
import { classCount } from "../data/targets";
import { targetUnit, weightUnit } from "../settings";
import { addShare, writeClassLeaf, writeValueLeaf } from "../tree/output";
import { classShares, samples, slotClasses } from "./buffers";
import * as node from "./node";

/** Makes a leaf of the node, which has been summarised. */
export function writeLeaf(index: i32): void {
  if (classCount === 0) {
    writeValueLeaf(index, node.mean * targetUnit, node.weight * weightUnit);
    return;
  }
  if (classCount <= 2) node.countClasses();
  const leaf = writeClassLeaf(index, node.weight * weightUnit);
  sortCodes(slotClasses, node.slotCount);
  for (let i = 0; i < node.slotCount; i++) {
    addShare(leaf, i32(keyAt(records, i)), load<f64>(classShares + (payloadAt(records, i) << 3)));
  }
}

/** Makes a leaf of one entry of the sample. */
export function writeLoneLeaf(index: i32, entry: i32): void {
  const target = load<f64>(samples + (entry << 4));
  const weight = load<f64>(samples + (entry << 4), 8) * weightUnit;
  if (classCount === 0) writeValueLeaf(index, target * targetUnit, weight);
  else addShare(writeClassLeaf(index, weight), i32(codeOf(target)), 1);
}
