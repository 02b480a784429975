import type { Feature } from "@bagwood/core";
import { getMissingNumbers } from "@bagwood/core/internal/data";
import type { GraphBuilder, TensorName } from "./graph-builder.ts";

/** Adds the operations that replace each of `features`' missing-value tokens in `input` with NaN. */
export function maskMissingTokens(
  graph: GraphBuilder,
  features: readonly Feature[],
  input: TensorName,
): TensorName {
  // A categorical input is a level code, to which the tokens do not apply.
  const tokens = features.map((feature) =>
    feature.type === "numeric" ? getMissingNumbers(feature) : [],
  );
  let masked = input;
  for (let index = 0; tokens.some(({ length }) => index < length); index++) {
    // NaN equals nothing, so it pads the row for a feature that has fewer tokens.
    const tokenRow = graph.addFloats(tokens.map((numbers) => numbers[index] ?? NaN));
    const isMissing = graph.apply("Equal", [masked, tokenRow]);
    masked = graph.apply("Where", [isMissing, graph.addFloats([NaN]), masked]);
  }
  return masked;
}
