import { InputError, type Label, type Schema } from "@bagwood/core";
import { createModel } from "@bagwood/core/internal/learners";
import { phrase } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import type { LoadedModel } from "../../model/ensemble-model.ts";

const thresholdRule = rule.numberThat(
  phrase("probability"),
  (threshold) => threshold >= 0 && threshold <= 1,
);

/**
 * Returns a copy of a model of two classes that predicts the second when its probability is above
 * `threshold`: always if that is 0, and never if it is 1. Nothing is trained again. The copy's `outOfBag` is `null`, because those scores were
 * of other decisions.
 *
 * @throws {@link InputError} unless the model has two classes.
 */
export function withThreshold<Row, Y extends Label>(
  model: LoadedModel<Row, Y>,
  threshold: number,
): LoadedModel<Row, Y> {
  checkValue("withThreshold", "threshold", threshold, thresholdRule);
  checkTwoClasses(model);
  return { ...model, ...createModel<Row, Y>(model, { ...model, threshold }), outOfBag: null };
}

export function checkTwoClasses({ target, classes }: Schema): void {
  if (classes.length === 2) return;
  throw new InputError("invalid-option", phrase("notTwoClasses", target, classes.length));
}
