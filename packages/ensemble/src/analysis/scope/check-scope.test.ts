import { expect, test } from "vitest";
import { amounts, grades, mixedRows } from "../../../test/samples.ts";
import { load } from "../../format/load.ts";
import { save } from "../../format/save.ts";
import { randomForest } from "../../learners/bagging/forest.ts";
import { predictionIntervals } from "../conformal/prediction-intervals.ts";
import { predictionQuantiles } from "../conformal/prediction-quantiles.ts";
import { predictionSets } from "../conformal/prediction-sets.ts";
import { checkScope } from "./check-scope.ts";
import { createEntityScope } from "./validation-scope.ts";

const rows = mixedRows(300);
const forest = randomForest({ nEstimators: 20 });

test.each([
  [predictionIntervals, amounts],
  [predictionQuantiles, amounts],
  [predictionSets, grades],
])("case %#: later dates are reported to onWarning", async (predict, createDataset) => {
  const model = load(save(await forest.fit(createDataset(rows))));
  const getWarnings = (input) => {
    const warnings = [];
    predict(model, input, { onWarning: (warning) => warnings.push(warning) });
    return warnings;
  };
  const later = { ...rows[0], day: new Date(Date.UTC(2025, 0, 1)) };
  expect(getWarnings([later])).toMatchObject([{ code: "later-times", column: "day", count: 1 }]);
  expect(getWarnings(rows)).toEqual([]);
});

test("a new category of an entity column is counted", async () => {
  const data = amounts(rows);
  const index = data.features.findIndex(({ name }) => name === "town");
  const scope = { entities: [createEntityScope(data, index)], times: [] };
  const model = load(save({ ...(await forest.fit(data)), scope }));
  const warnings = checkScope(model, [...rows, { ...rows[0], town: "new town" }]);
  expect(warnings).toMatchObject([{ code: "unseen-entities", column: "town", count: 1 }]);
});

test("a stored data warning keeps its text and column, and no other fact", async () => {
  const stored = { code: "identifier", message: "An identifier.", column: "town" };
  const dataWarnings = [{ ...stored, value: "a@example.com", examples: ["b@example.com"] }];
  const model = load(save({ ...(await forest.fit(amounts(rows))), dataWarnings }));
  expect(model.dataWarnings).toEqual([stored]);
});
