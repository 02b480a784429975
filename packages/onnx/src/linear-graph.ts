import type { Effect } from "@bagwood/ensemble/internal";
import type { FeatureMatrix, GraphBuilder, TensorName } from "./graph-builder.ts";

/**
 * Returns the raw-score contribution of the numeric terms and of the categorical terms, where
 * present.
 */
export function exportLinearTerms(
  graph: GraphBuilder,
  terms: readonly Effect[],
  { features, value }: FeatureMatrix,
  outputCount: number,
): TensorName[] {
  return (["numeric", "categorical"] as const).flatMap((type) => {
    const termsOfType = terms.filter(({ feature }) => features[feature]!.type === type);
    if (termsOfType.length === 0) return [];
    const cells = graph.apply(
      "Gather",
      [value, graph.addIntegers(termsOfType.map(({ feature }) => feature))],
      {
        axis: 1,
      },
    );
    return (type === "numeric" ? exportNumericTerms : exportCategoricalTerms)(
      graph,
      termsOfType,
      cells,
      outputCount,
    );
  });
}

function exportNumericTerms(
  graph: GraphBuilder,
  terms: readonly Effect[],
  cells: TensorName,
  outputCount: number,
): TensorName {
  const floored = graph.applyBroadcast(
    "Max",
    cells,
    terms.map(({ low = -Infinity }) => low),
  );
  const clamped = graph.applyBroadcast(
    "Min",
    floored,
    terms.map(({ high = Infinity }) => high),
  );
  const centered = graph.applyBroadcast(
    "Sub",
    clamped,
    terms.map(({ centre = 0 }) => centre),
  );
  const isPresent = graph.apply("Equal", [cells, cells]);
  const imputed = graph.apply("Where", [isPresent, centered, graph.addFloats([0])]);
  const missingIndicators = graph.cast(graph.apply("Not", [isPresent]), "double");
  const multiplyMatrix = (matrix: TensorName, field: "coefficients" | "missing"): TensorName =>
    graph.apply("MatMul", [
      matrix,
      graph.addFloats(
        terms.flatMap((term) => term[field]),
        outputCount,
      ),
    ]);
  return graph.apply("Add", [
    multiplyMatrix(imputed, "coefficients"),
    multiplyMatrix(missingIndicators, "missing"),
  ]);
}

/**
 * The lookup table has, for each term, one row per level and then a row for missing or unknown
 * levels.
 */
function exportCategoricalTerms(
  graph: GraphBuilder,
  terms: readonly Effect[],
  codes: TensorName,
  outputCount: number,
): TensorName {
  const table = terms.flatMap(({ coefficients, missing }) => [...coefficients, ...missing]);
  const levelCounts = terms.map(({ coefficients }) => coefficients.length / outputCount);
  const starts = [0];
  for (const count of levelCounts.slice(0, -1)) starts.push(starts.at(-1)! + count + 1);
  const isLevel = graph.apply("And", [
    graph.applyBroadcast("Greater", codes, [-0.5]),
    graph.applyBroadcast("Less", codes, levelCounts),
  ]);
  const rowOffsets = graph.apply("Where", [isLevel, codes, graph.addFloats(levelCounts)]);
  const rows = graph.cast(graph.applyBroadcast("Add", rowOffsets, starts), "int64");
  const coefficientRows = graph.apply("Gather", [graph.addFloats(table, outputCount), rows]);
  return graph.apply("ReduceSum", [coefficientRows, graph.addIntegers([1])], { keepdims: 0 });
}
