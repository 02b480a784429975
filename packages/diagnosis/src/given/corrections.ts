import type { Dataset, Learner } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { blend, randomForest } from "@bagwood/ensemble";
import { inOrder, mapStep, type Step } from "../inquiry/agenda.ts";
import type { Scoring } from "../inquiry/inquiry.ts";
import { assess } from "../measuring/assess.ts";
import { fromOutputs } from "../measuring/assessment.ts";
import { noChange, type Tried } from "../remedies/change.ts";
import { bestOf } from "../remedies/remedies.ts";

/** How much of a correction is applied. A part of it can gain where the whole is mostly noise. */
const strengths = [1, 0.5, 0.25];

/**
 * Measures what a second model would gain on top of some predictions: one that sees only them,
 * which mends their calibration, and one that sees the features too.
 */
export function tryCorrections(
  scoring: Scoring,
  given: Float64Array,
  useBlend: boolean,
): Step<Tried[]> {
  const { data } = scoring;
  // Some twenty steps trace a smooth curve.
  const smooth = randomForest({ minSamplesLeaf: Math.ceil(data.rowCount / 30) });
  const flexible = useBlend ? blend() : randomForest({ minSamplesLeaf: 5 });
  const alone = { ...data, features: [], columns: [] };
  return inOrder([
    tryCorrection(scoring, given, "recalibrate", { learner: smooth, data: alone }),
    ...(data.features.length > 0
      ? [tryCorrection(scoring, given, "correct-residuals", { learner: flexible, data })]
      : []),
  ]);
}

function tryCorrection(
  scoring: Scoring,
  given: Float64Array,
  action: "recalibrate" | "correct-residuals",
  { learner, data }: { learner: Learner; data: Dataset },
): Step<Tried> {
  const isNumber = data.task === "regression";
  // A number's second model learns the residual, and a class's learns the class afresh.
  const targets = isNumber ? data.targets.map((target, row) => target - given[row]!) : data.targets;
  const second = assess({ ...scoring, data: { ...withOutputs(data, given), targets } }, learner);
  return mapStep(second, ({ outputs: learned }) => {
    const rivals = strengths.map((strength) => {
      const outputs = given.map(
        (own, at) => own + strength * (learned[at]! - (isNumber ? 0 : own)),
      );
      return {
        action,
        change: noChange,
        outputs,
        losses: fromOutputs(scoring, { outputs }).losses,
      };
    });
    return bestOf(scoring, rivals);
  });
}

/** Puts the outputs before the features. Of two probabilities, one says it all. */
function withOutputs(data: Dataset, outputs: Float64Array): Dataset {
  const width = outputWidth(data);
  const codes = Array.from({ length: width }, (_, k) => k).slice(width === 2 ? 1 : 0);
  return {
    ...data,
    features: [
      ...codes.map((k) => ({ name: `output ${k}`, type: "numeric" as const })),
      ...data.features,
    ],
    columns: [
      ...codes.map((k) => data.targets.map((_, row) => outputs[row * width + k]!)),
      ...data.columns,
    ],
  };
}
