import { fromMatrix, selectRows } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { average, range } from "../../../test/samples.ts";
import { linear, load, predictionSets, randomForest, save } from "../../index.ts";

/** Unit normals whose mean depends on the class, with exactly `rareCount` rows of "rare". */
function drawTable(rowCount, rareCount, seed) {
  const random = randomStream(`sets/${seed}`);
  const labels = range(rowCount).map((row) => (row < rareCount ? "rare" : "ab"[row % 2]));
  const means = { a: [0, 0], b: [3, 0], rare: [0, 1.5] };
  return fromMatrix(
    labels.map((label) => means[label].map((mean) => mean + randomNormal(random))),
    labels,
  );
}

const testData = drawTable(900, 300, "test");

function measureCoverage(model, label) {
  const sets = predictionSets(load(save(model)), testData);
  const labelSets = sets.filter((_, row) => testData.classes[testData.targets[row]] === label);
  return average(labelSets.map((set) => Number(set.includes(label))));
}

test.each([
  ["a forest", randomForest({ nEstimators: 50, minSamplesLeaf: 5 }), (data) => data],
  ["a linear model", linear(), (data) => data],
  [
    "weighted rows",
    linear(),
    (data) => ({ ...data, weights: data.targets.map((_, row) => 1 + (row % 3)) }),
  ],
  [
    "groups of duplicates",
    linear(),
    (data) => {
      const groups = Int32Array.from(range(3 * data.rowCount), (row) => row % data.rowCount);
      return { ...selectRows(data, groups), groups };
    },
  ],
])("90%% sets cover each class, including one of 3.5%%: %s", async (_, learner, transform) => {
  const models = [];
  for (const seed of range(12)) models.push(await learner.fit(transform(drawTable(600, 21, seed))));
  for (const label of testData.classes) {
    expect(average(models.map((model) => measureCoverage(model, label)))).toBeGreaterThan(0.87);
  }
  const setSizes = models.flatMap((model) =>
    predictionSets(model, testData).map((set) => set.length),
  );
  expect(average(setSizes)).toBeLessThan(2);
});

test("a class with too few rows to calibrate is in every set", async () => {
  // A new row is below all of 8 scores with probability 1/9, which exceeds 10%.
  const sets = predictionSets(await linear().fit(drawTable(300, 8, 0)), testData);
  expect(sets.every((set) => set.includes("rare"))).toBe(true);
});
