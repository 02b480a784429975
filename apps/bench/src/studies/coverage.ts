// How often the decomposition's 95% intervals hold the true terms. It takes several minutes.
// `study coverage closed` runs the closed forms alone; any other word, the tables that it names.
import { ridge } from "@bagwood/baselines";
import { type Dataset, defineLearner, defineSource, type Source, selectRows } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";
import { friedman1, friedman3, waveform } from "@bagwood/datasets";
import {
  type Comparison,
  compare,
  type DecomposeOptions,
  decompose,
  type Terms,
} from "@bagwood/decomposition";
import { randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

type Sample = Dataset<unknown, number | string>;
type Truths = Partial<Record<keyof Terms, number>>;

async function repeat<Result>(
  runs: number,
  run: (seed: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let seed = 0; seed < runs; seed++) results.push(await run(seed));
  return results;
}

/** The percentage of the results whose interval for `term` holds `truth`. */
function covered(results: readonly Terms[], term: keyof Terms, truth: number): number {
  const hits = results.filter(
    (result) => result[term]!.low <= truth && truth <= result[term]!.high,
  );
  return Math.round((1000 * hits.length) / results.length) / 10;
}

/** y = f(x) + N(0, 1), with each input uniform on (−1, 1). */
function surface(inputs: number, truth: (row: number[]) => number): Source {
  const featureNames = Array.from({ length: inputs }, (_, j) => `x${j + 1}`);
  const drawRow = (random: () => number): number[] => featureNames.map(() => 2 * random() - 1);
  return defineSource({ name: "surface", featureNames, noise: 1, drawRow, truth });
}

async function closedForms(): Promise<void> {
  const sampleMean = defineLearner({
    name: "mean",
    fit(_x, y) {
      const average = mean(y);
      return () => average;
    },
  });
  const leastSquares = ridge({ alpha: 0 });
  const line = Array.from({ length: 20 }, (_, i) => [(i + 0.5) / 10 - 1]);
  const onLine = { trainInputs: line, testInputs: line };
  // On a symmetric design the best line through 2x² is flat, at its mean.
  const heights = line.map(([x]) => 2 * x! ** 2);
  const curvature = mean(heights.map((height) => (height - mean(heights)) ** 2));

  // The mean has bias² Var f and variance Var y/n. Least squares has variance σ²p/n on its design.
  const cases = [
    [
      "sample mean",
      sampleMean,
      surface(1, ([x]) => 3 * x!),
      { trainSize: 20, testSize: 100 },
      3,
      0.2,
    ],
    [
      "line through a parabola",
      leastSquares,
      surface(1, ([x]) => 2 * x! ** 2),
      onLine,
      curvature,
      0.1,
    ],
    ["line through a line", leastSquares, surface(1, ([x]) => x!), onLine, 0, 0.1],
  ] as const;

  const rows = [];
  for (const [name, learner, source, options, bias, variance] of cases) {
    for (const replicates of [101, 20]) {
      const results = await repeat(2000, (seed) =>
        decompose(learner, source, { ...options, replicates, seed }),
      );
      rows.push({
        case: name,
        replicates,
        bias: covered(results, "bias", bias),
        variance: covered(results, "variance", variance),
        error: covered(results, "error", 1 + bias + variance),
      });
    }
  }
  console.table(rows);
}

const tableTerms = ["biasPlusNoise", "variance", "error"] as const;
const tableRows = 200;
const tableRuns = 200;
const learners = {
  tree: decisionTree(),
  smooth: decisionTree({ minSamplesLeaf: 15 }),
  forest: randomForest({ nEstimators: 10 }),
};

/** Every learner's terms, and then every difference between two of them. */
function figures({ results, differences }: Comparison): Terms[] {
  return [...results, ...differences];
}

function valuesOf(terms: Terms): Truths {
  return Object.fromEntries(tableTerms.map((term) => [term, terms[term].value]));
}

/** Writes each row twice, in a group of its own: a table with half the information it seems. */
function doubled(data: Sample): Sample {
  const rows = Int32Array.from({ length: 2 * data.rowCount }, (_, row) => row >> 1);
  return { ...selectRows(data, rows), groups: rows };
}

async function tableCase(
  name: string,
  source: Source,
  options: DecomposeOptions,
  rowCount = tableRows,
  disguise = (data: Sample): Sample => data,
): Promise<object> {
  const disguised: Source = { ...source, draw: (...size) => disguise(source.draw(...size)) };
  const runs = await repeat(tableRuns, (seed) =>
    compare(learners, disguised.draw(rowCount, { seed }), { ...options, seed }).then(figures),
  );
  let truths: Truths[];
  if (options.method === "bootstrap") {
    // Overlapping samples have terms of their own, so the target is their mean over the tables.
    truths = runs[0]!.map((_, i) =>
      Object.fromEntries(
        tableTerms.map((term) => [term, mean(runs.map((run) => run[i]![term].value))]),
      ),
    );
  } else {
    const long = {
      loss: options.loss,
      smoothing: options.smoothing,
      trainSize: 0.4 * rowCount,
      replicates: 500,
      testSize: 10_000,
    };
    truths = figures(await compare(learners, disguised, long)).map(valuesOf);
  }
  const ranges = tableTerms.map((term) => {
    const shares = truths.map((truth, i) =>
      covered(
        runs.map((run) => run[i]!),
        term,
        truth[term]!,
      ),
    );
    return [term, `${Math.min(...shares)} to ${Math.max(...shares)}`];
  });
  return { case: name, ...Object.fromEntries(ranges) };
}

const bootstrap = { method: "bootstrap", replicates: 11 } as const;
const tableCases: Parameters<typeof tableCase>[] = [
  ["squared, friedman1", friedman1(), {}],
  ["squared, friedman3", friedman3(), {}],
  ["squared, 2,000 rows, 10 halves", friedman1(), { replicates: 10 }, 2000],
  ["squared, rows doubled in groups", friedman1(), {}, tableRows, doubled],
  ["0-1, Kohavi–Wolpert", waveform(), {}],
  ["Brier", waveform(), { loss: "brier" }],
  ["log, 200 rows", waveform(), { loss: "log", smoothing: 0.01 }],
  [
    "log, 2,000 rows, 10 halves",
    waveform(),
    { loss: "log", smoothing: 0.01, replicates: 10 },
    2000,
  ],
  ["squared, bootstrap", friedman1(), bootstrap],
  ["0-1, James, bootstrap", waveform(), { ...bootstrap, definition: "james" }],
  ["0-1, Domingos, bootstrap", waveform(), { ...bootstrap, definition: "domingos" }],
];

const [word = ""] = process.argv.slice(2);
if (word === "" || word === "closed") await closedForms();
const tables = [];
for (const one of tableCases) if (one[0].includes(word)) tables.push(await tableCase(...one));
if (tables.length > 0) console.table(tables);
