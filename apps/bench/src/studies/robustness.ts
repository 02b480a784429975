// Coverage of the noise bound and of 90% prediction intervals, under default settings, on simulated
// tables whose rows are heavy-tailed, duplicated, grouped or ordered in time.
import { parseArgs } from "node:util";
import { fromRows, type Random } from "@bagwood/core";
import { mean, randomNormal, randomStream } from "@bagwood/core/internal/math";
import { applyRemedy, diagnose } from "@bagwood/diagnosis";
import { type LoadedModel, predictionIntervals, randomForest } from "@bagwood/ensemble";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "100" },
    "no-other-learners": { type: "boolean", default: false },
  },
});

type Row = Record<string, number> & { readonly y: number };

interface Scenario {
  /** Var(y | features), averaged over the features. */
  readonly noiseVariance: number;
  readonly columns?: { readonly groups?: string; readonly time?: string };
  draw(random: Random): { train: Row[]; test: Row[] };
}

const otherLearners = !flags["no-other-learners"];
const trainRowCount = 300;
const testRowCount = 1000;

function createList<Item>(length: number, create: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => create(index));
}

/** Draws three standard normal features, and y = 2·x1 + x2² + `noise`. */
function drawRow(random: Random, noise: number): Row {
  const [x1, x2, x3] = createList(3, () => randomNormal(random)) as [number, number, number];
  return { x1, x2, x3, y: 2 * x1 + x2 * x2 + noise };
}

function drawIndependently(drawOne: (random: Random) => Row): Scenario["draw"] {
  return (random) => ({
    train: createList(trainRowCount, () => drawOne(random)),
    test: createList(testRowCount, () => drawOne(random)),
  });
}

/** Draws Student's t with 3 degrees of freedom, whose variance is 3. */
function drawStudent(random: Random): number {
  return randomNormal(random) / Math.sqrt(mean(createList(3, () => randomNormal(random) ** 2)));
}

/** ln y = x1 + ε, with Var(ε) = 0.25, so 80% of the variance of ln y is explained. */
function drawLognormalRow(random: Random): Row {
  const row = drawRow(random, 0);
  return { ...row, y: Math.exp(row.x1! + 0.5 * randomNormal(random)) };
}

/** Each group of 10 rows shares one effect of variance 1, and a feature that identifies the group. */
function drawGroups(random: Random, rowCount: number): Row[] {
  return createList(rowCount / 10, (group) => {
    const effect = randomNormal(random);
    const size = randomNormal(random);
    return createList(10, () => ({
      ...drawRow(random, effect + randomNormal(random)),
      size,
      group,
    }));
  }).flat();
}

/** A series with a linear trend and AR(1) noise of variance 1. The test rows are the next tenth. */
function drawSeries(random: Random): { train: Row[]; test: Row[] } {
  let noise = randomNormal(random);
  const rows = createList(trainRowCount + trainRowCount / 10, (day) => {
    noise = 0.6 * noise + 0.8 * randomNormal(random);
    return { ...drawRow(random, noise + day / 100), day };
  });
  return { train: rows.slice(0, trainRowCount), test: rows.slice(trainRowCount) };
}

const scenarios: Record<string, Scenario> = {
  lognormal: {
    // E[exp(2·x1)] · Var(exp ε)
    noiseVariance: Math.exp(2) * (Math.exp(0.25) - 1) * Math.exp(0.25),
    draw: drawIndependently(drawLognormalRow),
  },
  student: {
    noiseVariance: 3,
    draw: drawIndependently((random) => drawRow(random, drawStudent(random))),
  },
  duplicates: {
    noiseVariance: 3,
    draw(random) {
      const drawOne = (): Row => drawRow(random, Math.sqrt(3) * randomNormal(random));
      const rows = createList(trainRowCount / 3, drawOne);
      return { train: [...rows, ...rows, ...rows], test: createList(testRowCount, drawOne) };
    },
  },
  groups: {
    noiseVariance: 2,
    columns: { groups: "group" },
    draw: (random) => ({
      train: drawGroups(random, 400),
      test: drawGroups(random, testRowCount),
    }),
  },
  time: { noiseVariance: 1, columns: { time: "day" }, draw: drawSeries },
};

function measureCoverage(model: LoadedModel, rows: readonly Row[]): number {
  const intervals = predictionIntervals(model, rows, { level: 0.9 });
  return mean(intervals.map(({ low, high }, i) => Number(low <= rows[i]!.y && rows[i]!.y <= high)));
}

async function runScenario(name: string): Promise<Record<string, string | number>> {
  const { noiseVariance, columns, draw } = scenarios[name]!;
  const bounds: number[] = [];
  const forestCoverages: number[] = [];
  const recommendedCoverages: number[] = [];
  let noSignalCount = 0;
  for (let seed = 0; seed < Number(flags.seeds); seed++) {
    const { train, test } = draw(randomStream(`robustness/${name}/${seed}`));
    const table = fromRows(train, { target: "y", ...columns });
    const { noiseBound, recommended, verdict } = await diagnose(table, { seed, otherLearners });
    if (noiseBound) bounds.push(noiseBound.atMost.value);
    if (verdict.code === "no-signal") noSignalCount++;
    const { learner, data } = applyRemedy(table, recommended);
    recommendedCoverages.push(
      measureCoverage((await learner.fit(data, { seed })) as LoadedModel, test),
    );
    forestCoverages.push(measureCoverage(await randomForest().fit(table, { seed }), test));
  }
  const formatPercent = (values: readonly number[]): string =>
    `${(100 * mean(values)).toFixed(1)}%`;
  return {
    scenario: name,
    "no-signal": noSignalCount,
    "bounds stated": bounds.length,
    "bounds that hold": bounds.filter((bound) => bound >= noiseVariance).length,
    "forest's coverage": formatPercent(forestCoverages),
    "recommended model's coverage": formatPercent(recommendedCoverages),
  };
}

const results = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(scenarios)) {
  results.push(await runScenario(name));
}
console.table(results);
