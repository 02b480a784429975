import { importances } from "../src/index.ts";
import { checkDrift, predictionIntervals, predictionSets } from "../src/predict.ts";

/** What a model file must keep, as JSON: the model's facts, and all that it says of some rows. */
export function behaviourOf(model, input) {
  const { trees, root, spread, outOfBag, ...facts } = model;
  const { predictions, probabilities, pictures, ...scores } = outOfBag;
  const isNumber = model.task === "regression";
  const behaviour = {
    facts: { ...facts, outOfBag: scores },
    predictions: model.predict(input),
    probabilities: isNumber ? undefined : model.probabilities(input),
    confidence: (isNumber ? predictionIntervals : predictionSets)(model, input, { level: 0.8 }),
    drifted: checkDrift(model, Array(200).fill(input[0])).map(({ column }) => column),
    gains: importances(model, { method: "impurity" }).map(({ feature, value }) => [feature, value]),
  };
  return JSON.parse(JSON.stringify(behaviour));
}
