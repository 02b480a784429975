// Coverage of 90% prediction intervals on fresh rows, where the rows are not independent normals.
import { parseArgs } from "node:util";
import { type Dataset, fromMatrix, type Random, selectRows } from "@bagwood/core";
import { indices } from "@bagwood/core/internal/data";
import { exp, mean, randomNormal, randomStream } from "@bagwood/core/internal/math";
import { blend, boosting, linear, predictionIntervals, randomForest } from "@bagwood/ensemble";

const { values: flags, positionals: selectedNames } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "100" },
    rows: { type: "string", default: "300" },
    learner: { type: "string", default: "forest" },
  },
});
const learners = { forest: randomForest, boosting, linear, blend };
const learner = learners[flags.learner as keyof typeof learners]();
const trainingRowCount = Number(flags.rows);
const rowCount = 2 * trainingRowCount;

/** Draws `rowCount` rows, of which the first half is for training. */
type Scenario = (random: Random) => Dataset;

function createIndependentScenario(drawTarget: (x: number, random: Random) => number): Scenario {
  return (random) => {
    const x = Array.from({ length: rowCount }, () => [randomNormal(random), randomNormal(random)]);
    return fromMatrix(
      x,
      x.map(([signal = 0]) => drawTarget(signal, random)),
    );
  };
}

/** Each group has a feature of its own and a random effect with 80% of the unexplained variance. */
function createGroupedScenario(trainingGroupCount: number): Scenario {
  return (random) => {
    const groups = indices(rowCount).map((row) => (row * trainingGroupCount) / trainingRowCount);
    const drawGroupValues = (): number[] =>
      Array.from({ length: 2 * trainingGroupCount }, () => randomNormal(random));
    const groupFeatures = drawGroupValues();
    const groupEffects = drawGroupValues();
    const x = Array.from(groups, (group) => [randomNormal(random), groupFeatures[group]!]);
    const y = x.map(
      ([signal = 0], row) => 2 * signal + 2 * groupEffects[groups[row]!]! + randomNormal(random),
    );
    return { ...fromMatrix(x, y), groups };
  };
}

/** A latent AR(1) state with unit innovations, plus a trend, a feature's effect and noise. */
function createTimeScenario({ persistence = 0, slope = 0, noise = 0 }): Scenario {
  return (random) => {
    const times = Float64Array.from(indices(rowCount));
    const x = Array.from(times, (time) => [randomNormal(random), time]);
    let state = 0;
    const y = x.map(([signal = 0, time = 0]) => {
      state = persistence * state + randomNormal(random);
      return 2 * signal + slope * time + state + noise * randomNormal(random);
    });
    return { ...fromMatrix(x, y), times };
  };
}

function drawStudentT2(random: Random): number {
  const uniform = random();
  return (2 * uniform - 1) / Math.sqrt(2 * uniform * (1 - uniform));
}

const scenarios: Record<string, Scenario> = {
  lognormal: createIndependentScenario((x, random) => exp(1.5 * x + 0.8 * randomNormal(random))),
  "student-t2": createIndependentScenario((x, random) => 2 * x + drawStudentT2(random)),
  "10-groups": createGroupedScenario(10),
  "30-groups": createGroupedScenario(30),
  stationary: createTimeScenario({}),
  autoregressive: createTimeScenario({ persistence: 0.8 }),
  trend: createTimeScenario({ slope: 0.2 }),
  "random-walk": createTimeScenario({ persistence: 1 }),
  "noisy-random-walk": createTimeScenario({ persistence: 1, noise: 3 }),
};

/** The test rows are the next tenth, the next quarter and all of the second half. */
async function measureCoverage(data: Dataset, seed: number): Promise<Record<string, number>> {
  const rows = indices(rowCount);
  const model = await learner.fit(selectRows(data, rows.subarray(0, trainingRowCount)), { seed });
  const test = selectRows(data, rows.subarray(trainingRowCount));
  const intervals = predictionIntervals(model, test);
  const covered = intervals.map(({ low, high }, row) =>
    Number(low <= test.targets[row]! && test.targets[row]! <= high),
  );
  return {
    "next 10%": mean(covered.slice(0, trainingRowCount / 10)),
    "next 25%": mean(covered.slice(0, trainingRowCount / 4)),
    "next 100%": mean(covered),
    "width, next 10%": mean(
      intervals.slice(0, trainingRowCount / 10).map(({ low, high }) => high - low),
    ),
  };
}

const results: Record<string, Record<string, number>> = {};
for (const [name, drawData] of Object.entries(scenarios)) {
  if (selectedNames.length > 0 && !selectedNames.includes(name)) continue;
  const runs: Record<string, number>[] = [];
  for (let seed = 0; seed < Number(flags.seeds); seed++) {
    runs.push(await measureCoverage(drawData(randomStream(`${name}/${seed}`)), seed));
  }
  results[name] = Object.fromEntries(
    Object.keys(runs[0]!).map((key) => [key, +mean(runs.map((run) => run[key]!)).toFixed(3)]),
  );
}
console.table(results);
