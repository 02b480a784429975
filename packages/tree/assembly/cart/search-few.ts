// Numeric features of few values, in nodes that have several rows for each: one tally for each value.
import { MISSING, rankCountOf } from "../data/ranks";
import * as best from "./best";
import { binOrder, emptyTally, levelTallies, slotLevels } from "./buffers";
import { tallyFewValues } from "./few-values";
import { scanTallies } from "./scan";
import { tallyAt } from "./tally";

/** Tries every cut. Returns false if the feature is constant in the node. */
export function searchFew(feature: i32): bool {
  const last = tallyFewValues(feature, rankCountOf(feature)) - 1;
  if (last === 0) return false;
  tryCuts(feature, last, false);
  if (load<i32>(slotLevels + (last << 2)) === MISSING) tryCuts(feature, last, true);
  return true;
}

function tryCuts(feature: i32, last: i32, missingLeft: bool): void {
  const before = missingLeft ? tallyAt(levelTallies, last) : emptyTally;
  const slot = scanTallies(levelTallies, binOrder, last, before);
  if (slot >= 0) best.takeRank(feature, load<i32>(slotLevels + (slot << 2)), missingLeft);
}
