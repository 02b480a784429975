import type { Dataset, LeftOut } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { chooseClass } from "@bagwood/core/internal/learners";
import { mean } from "@bagwood/core/internal/math";
import type { EnsembleModel } from "../../model/ensemble-model.ts";
import { computeIntraclassCorrelation, computeMeanClusterSize } from "./clusters.ts";
import { computeConservativeTail, lowerTail } from "./tails.ts";

/**
 * Calibrates prediction sets on the validation rows of each class (Mondrian conformal prediction).
 * A row's conformity score is the highest cutoff at which its set contains its class.
 */
export function calibrateSets(
  data: Dataset,
  { rows, outputs }: LeftOut,
): Pick<EnsembleModel, "setCutoffs" | "classCutoffs"> {
  const { classes, targets, weights, groups } = data;
  const classCount = classes.length;
  const scores = new Float64Array(data.rowCount);
  const rowsByClass = classes.map((): number[] => []);
  for (const row of rows) {
    const code = targets[row]!;
    // The most probable class is in every set.
    const isMostProbable = chooseClass(outputs, row * classCount, classCount) === code;
    scores[row] = isMostProbable ? 1 : outputs[row * classCount + code]!;
    rowsByClass[code]!.push(row);
  }
  const classCutoffs = rowsByClass.map((classRows) => {
    const classScores = gather(scores, classRows);
    const classGroups = groups && Int32Array.from(classRows, (row) => groups[row]!);
    const designEffect = classGroups ? computeDesignEffect(classScores, classGroups) : 1;
    return computeConservativeTail(
      classScores,
      weights && gather(weights, classRows),
      designEffect,
    );
  });
  const setCutoffs = lowerTail(gather(scores, rows), weights && gather(weights, rows));
  return { setCutoffs, classCutoffs };
}

/** Kish's design effect, 1 + (m − 1)ρ: the row count over the effective sample size. */
function computeDesignEffect(scores: Float64Array, groups: Int32Array): number {
  if (scores.length === 0) return 1;
  const meanScore = mean(scores);
  const deviations = scores.map((score) => score - meanScore);
  const correlation = computeIntraclassCorrelation(deviations, groups);
  return 1 + (computeMeanClusterSize(groups) - 1) * correlation;
}
