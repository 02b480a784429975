import { friedman1 } from "@bagwood/datasets";
import { decompose } from "@bagwood/decomposition";
import { gated } from "./learners.mjs";

export const replicates = 12;

/** A study of twelve jobs. */
export function gatedStudy(options, run) {
  const sizes = { trainSize: 20, testSize: 10, replicates };
  return decompose(gated.with(options), friedman1(), { ...sizes, ...run });
}
