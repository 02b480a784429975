import { fromMatrix, selectRows } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { linear, load, predictionIntervals, randomForest, save } from "../../dist/index.js";
import { average, range } from "../samples.ts";

const trainingRowCount = 200;
const rows = range(trainingRowCount + 50);

function drawSeries(random, computeNext) {
  let previous = 0;
  const y = rows.map((time) => {
    previous = computeNext(previous, time) + randomNormal(random);
    return previous;
  });
  const x = rows.map((time) => [time, random()]);
  return { ...fromMatrix(x, y), times: Float64Array.from(rows) };
}

function drawGroups(random) {
  const groups = Int32Array.from(rows, (row) => row / 25);
  const groupEffects = range(10).map(() => 3 * randomNormal(random));
  const x = rows.map(() => [random(), random()]);
  const y = x.map(([signal], row) => signal + groupEffects[groups[row]] + randomNormal(random));
  return { ...fromMatrix(x, y), groups };
}

function drawHeavyTails(random) {
  const x = rows.map(() => [randomNormal(random), random()]);
  const y = x.map(([signal]) => Math.exp(1.5 * signal + randomNormal(random)));
  return fromMatrix(x, y);
}

const forest = randomForest({ nEstimators: 30 });

test.each([
  ["heavy tails", forest, drawHeavyTails],
  ["8 groups", linear(), drawGroups],
  ["a stationary series", forest, (random) => drawSeries(random, (previous) => 0.7 * previous)],
  ["a trend", forest, (random) => drawSeries(random, (_, time) => 0.3 * time)],
  ["a random walk, by a forest", forest, (random) => drawSeries(random, (previous) => previous)],
  ["a random walk, by a line", linear(), (random) => drawSeries(random, (previous) => previous)],
])(
  "90%% intervals cover 87%% of fresh rows: %s",
  { timeout: 120_000 },
  async (_, learner, draw) => {
    const coverages = [];
    for (const seed of range(100)) {
      const data = draw(randomStream(`coverage/${seed}`));
      const fitted = await learner.fit(selectRows(data, rows.slice(0, trainingRowCount)), { seed });
      const testData = selectRows(data, rows.slice(trainingRowCount));
      const covered = predictionIntervals(load(save(fitted)), testData).map(({ low, high }, row) =>
        Number(low <= testData.targets[row] && testData.targets[row] <= high),
      );
      coverages.push(average(covered));
    }
    expect(average(coverages)).toBeGreaterThan(0.87);
  },
);
