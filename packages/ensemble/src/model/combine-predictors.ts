import type { LearnerSpec, Predictor, Schema } from "@bagwood/core";
import { mergePredictors } from "@bagwood/core/internal/learners";
import { wrapInLink } from "./graph.ts";
import { createGraphPredictor, findPredictorRoot } from "./graph-predictor.ts";
import { applyLink } from "./link.ts";
import { addScaled } from "./predict-graph.ts";

/** A fitted model, and its weight in a larger one. */
export interface WeightedPredictor {
  readonly weight: number;
  readonly predictor: Predictor;
  readonly spec?: LearnerSpec;
}

/** Creates the weighted sum of any predictors. If each has a graph, so has the result. */
export function combinePredictors(
  schema: Schema,
  members: readonly WeightedPredictor[],
  link?: "clip",
): Predictor {
  const children = members.flatMap(({ predictor, ...member }) => {
    const node = findPredictorRoot(predictor);
    return node ? [{ ...member, node }] : [];
  });
  if (children.length === members.length) {
    return createGraphPredictor(schema, wrapInLink({ kind: "weighted-sum", children }, link));
  }
  const weights = members.map(({ weight }) => weight);
  return mergePredictors(
    members.map(({ predictor }) => predictor),
    {
      add: (totals, outputs, index) => addScaled(totals, outputs, weights[index]),
      finish: (totals) => applyLink(totals, 1, link),
    },
  );
}
