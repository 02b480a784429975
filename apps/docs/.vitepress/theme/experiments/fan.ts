import { bumps } from "@bagwood/datasets";
import { type Comparison, compare, type Decomposition, decompose } from "@bagwood/decomposition";
import { bagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { effort } from "./effort.ts";

/** Fits a tree to many training sets, and keeps every fit. */
export function fan(
  { depth, rows, noise, seed }: Record<"depth" | "rows" | "noise" | "seed", number>,
  signal: AbortSignal,
): Promise<Decomposition> {
  const options = { ...effort.curves, trainSize: rows, perPoint: true, crossTerms: true };
  return decompose(decisionTree({ maxDepth: depth }), bumps({ noise }), {
    ...options,
    seed,
    signal,
  });
}

/** The same for a tree and for bagging, on the same training sets. */
export function fans(
  { trees, depth, noise, seed }: Record<"trees" | "depth" | "noise" | "seed", number>,
  signal: AbortSignal,
): Promise<Comparison> {
  const tree = decisionTree({ maxDepth: depth });
  const options = { ...effort.ensembles, trainSize: 100, perPoint: true, seed, signal };
  return compare([tree, bagging(tree, { nEstimators: trees })], bumps({ noise }), options);
}
