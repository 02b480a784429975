import { readFileSync } from "node:fs";
import { selectRows } from "@bagwood/core";
import { beginFit } from "@bagwood/core/internal/learners";
import { randomOrder, randomStream } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { readTable, toDataset } from "@bagwood/read";
import { expect, test } from "vitest";
import { predictionIntervals, randomForest, save } from "../../dist/index.js";
import { scoreLeftOut } from "../../dist/internal.js";
import { average, range } from "../samples.ts";

const folder = new URL("../../../../../shared/data/clean/", import.meta.url);
const manifest = JSON.parse(readFileSync(new URL("manifest.json", folder)));

async function dataset({ file, target, task }) {
  return toDataset(await readTable(readFileSync(new URL(file, folder))), { target, task }).dataset;
}

/** The out-of-bag error under ranger's protocol: unlike `fit`, it does not group duplicate rows. */
async function computeRowwiseError(forest, data, seed) {
  const { leftOut } = await forest.leaveOut(data, beginFit(data, { seed }));
  return scoreLeftOut(data, leftOut).scores.error;
}

test("out-of-bag error matches ranger's over the 14 tables", async () => {
  const ratios = [];
  for (const entry of manifest) {
    const { maxFeatures, error } = entry.ranger_oob;
    const data = await dataset(entry);
    const errors = [];
    for (const seed of range(5)) {
      errors.push(await computeRowwiseError(randomForest({ maxFeatures }), data, seed));
    }
    ratios.push(average(errors) / error);
  }
  const median = average(ratios.toSorted((a, b) => a - b).slice(6, 8));
  const geometricMean = Math.exp(average(ratios.map(Math.log)));
  console.log("Out-of-bag error over ranger's:", { median, geometricMean });
  expect(ratios).toHaveLength(14);
  expect(median).toBeLessThanOrEqual(1.02);
  expect(geometricMean).toBeLessThanOrEqual(1.05);
}, 1_200_000);

test.each(manifest.filter(({ task }) => task === "regression"))(
  "90% intervals cover 88 to 94% of held-out rows of $file",
  async (entry) => {
    const data = await dataset(entry);
    const coverages = [];
    for (const seed of range(20)) {
      const order = randomOrder(randomStream(`${seed}`), data.rowCount);
      const cut = Math.min(5000, Math.floor(0.75 * data.rowCount));
      const [train, held] = [order.slice(0, cut), order.slice(cut, cut + 5000)].map((rows) =>
        selectRows(data, rows),
      );
      const intervals = predictionIntervals(await randomForest().fit(train, { seed }), held);
      coverages.push(
        average(
          intervals.map(({ low, high }, i) => low <= held.targets[i] && held.targets[i] <= high),
        ),
      );
    }
    console.log(entry.file, average(coverages));
    expect(average(coverages)).toBeGreaterThanOrEqual(0.88);
    expect(average(coverages)).toBeLessThanOrEqual(0.94);
  },
);

test("with 2% positives, balanced sampling scores every class and stays calibrated", async () => {
  const adult = await dataset(manifest.find(({ file }) => file === "adult.csv"));
  const [negatives, positives] = [0, 1].map((code) =>
    range(adult.rowCount).filter((row) => adult.targets[row] === code),
  );
  const data = selectRows(adult, [
    ...negatives,
    ...positives.slice(0, Math.round(negatives.length / 49)),
  ]);
  const model = await randomForest({ sampling: "balanced" }).fit(data);
  expect(model.outOfBag).toMatchObject({ rowCount: data.rowCount, warnings: [] });
  const mean = average(model.probabilities(data).map(([, p]) => p));
  expect(mean).toBeGreaterThan(0.01);
  expect(mean).toBeLessThan(0.03);
});

test("100 fully grown trees on 10,000 rows save in at most 15 MB", async () => {
  const bytes = save(await randomForest().fit(friedman1().draw(10_000)));
  expect(bytes.length).toBeLessThanOrEqual(15e6);
});
