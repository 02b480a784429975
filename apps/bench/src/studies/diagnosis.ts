// How often a diagnosis is right: `study diagnosis [PART…]`, where a part is one of `parts` below.
// It reads the real tables from ../shared/data, beside the repository.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Dataset, type Estimate, fromMatrix, selectRows } from "@bagwood/core";
import { mean, randomNormal, randomOrder, randomStream } from "@bagwood/core/internal/math";
import { friedman1, friedman2 } from "@bagwood/datasets";
import { checkData, type DiagnoseOptions, type Diagnosis, diagnose } from "@bagwood/diagnosis";
import { forecastMoreData, forecastMoreTrees } from "@bagwood/diagnosis/internal";
import { evaluate, randomForest } from "@bagwood/ensemble";
import { threads } from "@bagwood/parallel";
import { readTable, toDataset } from "@bagwood/read";
import { publicTable, tablesFlag, tablesIn } from "../public-tables.ts";
import { median } from "../results.ts";

async function overSeeds<Result>(
  count: number,
  run: (seed: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let seed = 1; seed <= count; seed++) results.push(await run(seed));
  return results;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const tally = (hits: readonly boolean[]): string =>
  `${hits.filter(Boolean).length} of ${hits.length}`;
const holds = ({ low, high }: Estimate, value: number): boolean => low <= value && value <= high;
const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, i) => from + i);

function sample(rows: readonly number[], count: number, path: string): number[] {
  return Array.from(randomOrder(randomStream(path), rows.length).slice(0, count), (i) => rows[i]!);
}

/** The forest's own findings and remedies. */
function diagnoseAlone(data: Dataset, options: DiagnoseOptions): Promise<Diagnosis> {
  return diagnose(data, { ...options, otherLearners: false });
}

async function moreData(): Promise<void> {
  const rows = [];
  const covered: boolean[] = [];
  const misses: number[] = [];
  for await (const { table: file, dataset: data } of tablesIn()) {
    if (data.rowCount < 1000) continue;
    const { limit, spread } = (await randomForest().fit(data)).outOfBag.convergence!;
    const whole = limit + spread / 100;
    const curves = await overSeeds(10, (seed) => {
      const half = sample(range(0, data.rowCount), data.rowCount / 2, `half/${seed}`);
      return forecastMoreData(selectRows(data, half), { seed });
    });
    const miss = (point: number): number =>
      median(curves.map((curve) => Math.abs(curve[point]!.error.value / whole - 1)));
    const held = curves.map((curve) => holds(curve[3]!.error, whole));
    covered.push(...held);
    misses.push(miss(3));
    rows.push({ file, miss: percent(miss(3)), "no change": percent(miss(2)), held: tally(held) });
  }
  console.table(rows);
  console.log(`Median miss ${percent(median(misses))}; the interval held ${tally(covered)}.`);
}

async function moreTrees(): Promise<void> {
  const rows = [];
  for await (const { table: file, dataset: data } of tablesIn()) {
    if (data.task !== "regression") continue;
    const { error } = (await randomForest({ nEstimators: 1000 }).fit(data)).outOfBag;
    const misses = await overSeeds(9, async (seed) => {
      const { value } = await forecastMoreTrees(data, { nEstimators: 50, seed });
      return Math.abs(value / error - 1);
    });
    rows.push({ file, miss: median(misses) });
  }
  console.table(rows.map(({ file, miss }) => ({ file, miss: percent(miss) })));
  console.log(`Median miss ${percent(median(rows.map(({ miss }) => miss)))}.`);
}

/** Uniform inputs, and a target made from them and one normal draw. */
function simulate(
  rowCount: number,
  width: number,
  seed: number,
  target: (x: number[], noise: number) => number,
): Dataset {
  const random = randomStream(`simulate/${seed}`);
  const x = range(0, rowCount).map(() => range(0, width).map(() => random()));
  return fromMatrix(
    x,
    x.map((row) => target(row, randomNormal(random))),
  );
}

function withCopy(data: Dataset): Dataset {
  const features = [...data.features, { name: "copy", type: "numeric" as const }];
  return { ...data, features, columns: [...data.columns, data.targets] };
}

async function cases(): Promise<void> {
  const adult = await publicTable("adult");
  const ofClass = (code: number): number[] =>
    range(0, adult.rowCount).filter((row) => adult.targets[row] === code);
  const thinned = (seed: number): Dataset => {
    const rows = [9800, 200].flatMap((count, code) =>
      sample(ofClass(code), count, `thin/${seed}/${code}`),
    );
    return selectRows(
      adult,
      rows.sort((a, b) => a - b),
    );
  };
  const line = (x: number[], noise: number): number => Math.sqrt(12) * (x[0]! - 0.5) + 2 * noise;
  const runs: Record<string, (seed: number) => Promise<Diagnosis>> = {
    "Friedman 1, n = 1,000, 3 trees": (seed) =>
      diagnoseAlone(friedman1().draw(1000, { seed }), { nEstimators: 3, seed }),
    "Friedman 1, n = 300, depth 2": (seed) =>
      diagnoseAlone(friedman1().draw(300, { seed }), { maxDepth: 2, seed }),
    "Friedman 2, n = 200, one feature": (seed) =>
      diagnoseAlone(friedman2().draw(200, { seed }), { maxFeatures: 1, seed }),
    "A noisy line, n = 1,000": (seed) => diagnoseAlone(simulate(1000, 2, seed, line), { seed }),
    "Pure noise, n = 300": (seed) =>
      diagnoseAlone(
        simulate(300, 5, seed, (_, noise) => noise),
        { seed },
      ),
    "Friedman 1 and a copy, n = 300": (seed) =>
      diagnoseAlone(withCopy(friedman1().draw(300, { seed })), { seed }),
    "adult, 2% positives": (seed) => diagnoseAlone(thinned(seed), { seed }),
  };
  for (const [name, run] of Object.entries(runs)) {
    const answers = await overSeeds(20, async (seed) => {
      const { verdict } = await run(seed);
      return verdict.code === "improvable" ? verdict.action : verdict.code;
    });
    const counts = [...new Set(answers)].map(
      (one) => `${one} ${tally(answers.map((other) => other === one))}`,
    );
    console.log(`${name}: ${counts.join(", ")}`);
  }
}

/** Does the interval of the error hold the same forest's error on 5,000 fresh rows? */
async function coverage(): Promise<void> {
  const rows = [];
  for (const nEstimators of [3, 100]) {
    const results = await overSeeds(40, async (seed) => {
      const data = friedman1().draw(300, { seed });
      const { error } = await diagnoseAlone(data, { nEstimators, seed });
      const model = await randomForest({ nEstimators }).fit(data, { seed });
      const fresh = evaluate(model, friedman1().draw(5000, { seed: `fresh/${seed}` })).error;
      return {
        ratio: error.value / fresh,
        held: holds(error, fresh),
        plain: model.outOfBag.error / fresh,
      };
    });
    rows.push({
      nEstimators,
      "error / fresh": mean(results.map(({ ratio }) => ratio)).toFixed(3),
      "out of bag / fresh": mean(results.map(({ plain }) => plain)).toFixed(3),
      held: tally(results.map(({ held }) => held)),
    });
  }
  console.table(rows);
}

/** 1,100 steps of y = 5x + drift + noise. The last 100 are the future. */
async function time(): Promise<void> {
  const results = await overSeeds(20, async (seed) => {
    const random = randomStream(`series/${seed}`);
    const x = range(0, 1100).map((step) => [step, random(), random()]);
    const y = x.map(([step, input]) => 5 * input! + step! / 100 + randomNormal(random));
    const series = fromMatrix(x, y, { featureNames: ["step", "a", "b"] });
    const [past, future] = [
      selectRows(series, range(0, 1000)),
      selectRows(series, range(1000, 1100)),
    ];
    const model = await randomForest().fit(past, { seed });
    const later = evaluate(model, future).error;
    const { error, time } = await diagnoseAlone(past, { time: "step", seed });
    const held = holds(time!.nextPeriod, later);
    const mixed = selectRows(past, randomOrder(random, 1000));
    const warns = async (data: Dataset): Promise<boolean> =>
      checkData(data, { model: await randomForest().fit(data) }).some(
        ({ code }) => code === "time",
      );
    return {
      error,
      later,
      held,
      plain: model.outOfBag.error,
      ordered: await warns(past),
      mixed: await warns(mixed),
    };
  });
  console.table({
    "with time / later rows": median(
      results.map(({ error, later }) => error.value / later),
    ).toFixed(2),
    "out of bag / later rows": median(results.map(({ plain, later }) => plain / later)).toFixed(2),
    "nextPeriod held": tally(results.map(({ held }) => held)),
    "warned in order": tally(results.map(({ ordered }) => ordered)),
    "warned when shuffled": tally(results.map(({ mixed }) => mixed)),
  });
}

/** Hourly bike rentals in Seoul. The last 30 days are the future. */
async function bikes(): Promise<void> {
  const bytes = readFileSync(join(tablesFlag.default, "../raw/SeoulBikeData.csv"));
  const read = await readTable(bytes, { encoding: "windows-1252" });
  const { dataset } = toDataset(read, { target: "Rented Bike Count", ignore: ["Row"] });
  const cut = dataset.rowCount - 30 * 24;
  const [past, future] = [range(0, cut), range(cut, dataset.rowCount)].map((rows) =>
    selectRows(dataset, rows),
  );
  const model = await randomForest().fit(past!);
  const { error, time } = await diagnoseAlone(past!, { time: "Date" });
  const root = (squared: number): string => Math.sqrt(squared).toFixed(0);
  console.table({
    "out-of-bag RMSE": root(model.outOfBag.error),
    "with time": `${root(error.value)} (${root(error.low)} to ${root(error.high)})`,
    "in any one period": `${root(time!.nextPeriod.low)} to ${root(time!.nextPeriod.high)}`,
    "on the future": root(evaluate(model, future!).error),
  });
}

/** How often any remedy is said to help with a target of pure noise, every learner being tried. */
async function noise(): Promise<void> {
  const helped = await overSeeds(20, async (seed) => {
    const data = simulate(300, 5, seed, (_, draw) => draw);
    return (await diagnose(data, { seed })).remedies.some(({ helps }) => helps);
  });
  console.log(`On pure noise, a remedy helped in ${tally(helped)} seeds.`);
}

async function speed(): Promise<void> {
  const executor = threads({ count: 2 });
  const rows = [];
  for (const file of ["penguins", "adult", "diamonds"]) {
    const data = await publicTable(file);
    for (const otherLearners of [false, true]) {
      const [started, usage] = [performance.now(), process.cpuUsage()];
      await diagnose(data, { executor, otherLearners });
      const { user, system } = process.cpuUsage(usage);
      const seconds = ((performance.now() - started) / 1000).toFixed(1);
      rows.push({
        file,
        otherLearners,
        seconds,
        "CPU seconds": ((user + system) / 1e6).toFixed(1),
      });
    }
  }
  console.table(rows);
}

const parts = {
  "more-data": moreData,
  "more-trees": moreTrees,
  cases,
  coverage,
  time,
  bikes,
  noise,
  speed,
};
const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(parts)) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
