import { InputError, type Label, type ModelInput } from "@bagwood/core";
import { encodeInputs } from "@bagwood/core/internal/data";
import { byChunks, chooseClass, predictRules } from "@bagwood/core/internal/learners";
import { phrase } from "@bagwood/core/internal/messages";
import { checkOptions, rule } from "@bagwood/core/internal/options";
import type { LoadedModel } from "../../model/ensemble-model.ts";
import { checkScope } from "../scope/check-scope.ts";
import type { IntervalOptions } from "./prediction-intervals.ts";
import { endOf, readConservativeQuantile, readTail, roundingSlack } from "./tails.ts";

/**
 * Returns for each row the classes that it may belong to, likeliest first: its predicted class, and
 * every other whose probability reaches that class's cutoff. The cutoffs are calibrated so that the
 * rows of each class, however rare, have it in at least `level` of their sets. A class with too few
 * validation rows for `level` is in every set. A format 2 model has one cutoff for all classes.
 *
 * @throws {@link InputError} for a model of numbers, or one with too few left-out rows.
 * @see Sadinle, Lei and Wasserman (2019), Least ambiguous set-valued classifiers.
 * @example
 * ```ts
 * import { waveform } from "@bagwood/datasets";
 * import { predictionSets, randomForest } from "@bagwood/ensemble";
 *
 * const model = await randomForest().fit(waveform().draw(500));
 * console.log(predictionSets(model, waveform().draw(5, { seed: 1 }), { level: 0.95 }));
 * ```
 */
export function predictionSets<Row, Y extends Label>(
  model: LoadedModel<Row, Y>,
  input: ModelInput<Row>,
  options: IntervalOptions = {},
): Y[][] {
  checkOptions("predictionSets", options, { ...predictRules, level: rule.probability });
  const { level = 0.9, onWarning } = options;
  const { classes, setCutoffs = [], classCutoffs, threshold } = model;
  if (model.task === "regression") throw new InputError("invalid-option", phrase("notClasses"));
  if (setCutoffs.length === 0) throw new InputError("undefined-result", phrase("nothingLeftOut"));
  if (1 - level + roundingSlack < endOf(setCutoffs)) {
    throw new InputError("too-few-rows", phrase("levelTooHigh", 1 - endOf(setCutoffs), level));
  }
  const cutoffs =
    classCutoffs?.map((tail) => readConservativeQuantile(tail, 1 - level)) ??
    classes.map(() => readTail(setCutoffs, 1 - level));
  if (onWarning) for (const outOfScope of checkScope(model, input)) onWarning(outOfScope);
  const width = classes.length;
  return byChunks(encodeInputs(model.features, input, { onWarning }), width, (chunk) => {
    const outputs = model.outputs(chunk);
    return Array.from({ length: chunk.rowCount }, (_, row) => {
      const shares = outputs.subarray(row * width, (row + 1) * width);
      const sure = [chooseClass(shares, 0, width), chooseClass(shares, 0, width, threshold)];
      return [...classes.keys()]
        .filter((code) => shares[code]! >= cutoffs[code]! || sure.includes(code))
        .sort((a, b) => shares[b]! - shares[a]!)
        .map((code) => classes[code]!);
    });
  });
}
