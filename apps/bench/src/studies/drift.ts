// How often `checkDrift` warns: on unchanged rows (false alarms) and on rows with one changed column.
import { parseArgs } from "node:util";
import { type Dataset, fromRows, type Random } from "@bagwood/core";
import { exp, randomIndex, randomNormal, randomStream } from "@bagwood/core/internal/math";
import { checkDrift, type LoadedModel, randomForest } from "@bagwood/ensemble";

const { values: flags } = parseArgs({ options: { seeds: { type: "string", default: "200" } } });
const seedCount = Number(flags.seeds);
const trainingSizes = [100, 2000];
const batchSizes = [1, 20, 200, 2000];
const rowsPerGroup = 10;

type Row = Record<string, number | string | null>;
type Structure = "independent" | "groups" | "time";

/** Ten features. With groups or time, 80% of each one's latent variance is shared or persistent. */
function drawRows(structure: Structure, start: number, rowCount: number, random: Random): Row[] {
  const states = Array.from({ length: 10 }, () => randomNormal(random));
  return Array.from({ length: rowCount }, (_, row) => {
    const isSameGroup = structure === "groups" && row % rowsPerGroup > 0;
    const persistence = structure === "time" ? 0.9 : Number(isSameGroup);
    const latent = states.map((state, j) => {
      states[j] = persistence * state + Math.sqrt(1 - persistence ** 2) * randomNormal(random);
      return Math.sqrt(0.8) * states[j] + Math.sqrt(0.2) * randomNormal(random);
    });
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0, j = 0] = latent;
    return {
      normal: a,
      skewed: exp(b),
      heavyTailed: exp(2 * c),
      binary: Number(d > 0),
      count: Math.floor(exp(0.7 * e)),
      sparse: f < 1.3 ? 0 : exp(f),
      incomplete: g < -0.5 ? null : random(),
      category: "abcde"[Math.min(4, Math.floor(Math.abs(2 * h)))]!,
      manyLevels: `level ${Math.floor(exp(2 + 1.5 * i))}`,
      step: structure === "time" ? start + row : j,
      group: Math.floor(row / rowsPerGroup),
      y: random(),
    };
  });
}

function createDataset(structure: Structure, rows: Row[]): Dataset {
  if (structure === "groups") return fromRows(rows, { target: "y", groups: "group" });
  const time = structure === "time" ? "step" : undefined;
  return fromRows(rows, { target: "y", ignore: ["group"], time });
}

type Change = readonly [column: string, change: (cell: Row[string], random: Random) => Row[string]];
const changes: Record<string, Change> = {
  "lognormal × 2.2": ["skewed", (cell) => 2.2 * Number(cell)],
  "normal + 1 SD": ["normal", (cell) => Number(cell) + 1],
  "normal × 2": ["normal", (cell) => 2 * Number(cell)],
  "35% missing": ["normal", (cell, random) => (random() < 0.35 ? null : cell)],
  "0/1 as −1/1": ["binary", (cell) => 2 * Number(cell) - 1],
  "all at + 10 SD": ["normal", (cell) => Number(cell) + 10],
  "5% at + 10 SD": ["normal", (cell, random) => Number(cell) + (random() < 0.05 ? 10 : 0)],
  "uniform categories": ["category", (_, random) => "abcde"[randomIndex(random, 5)]!],
  "normal + 0.1 SD (negligible)": ["normal", (cell) => Number(cell) + 0.1],
};

/** For each case, whether the batch drew a warning: of any column if unchanged, else of that one. */
function checkBatch(model: LoadedModel, rows: Row[], random: Random): [string, boolean][] {
  const detections = Object.entries(changes).map(([name, [column, change]]): [string, boolean] => {
    const changed = rows.map((row) => ({ ...row, [column]: change(row[column]!, random) }));
    return [name, checkDrift(model, changed).some((warning) => warning.column === column)];
  });
  return [["unchanged", checkDrift(model, rows).length > 0], ...detections];
}

const learner = randomForest({ nEstimators: 1, maxDepth: 1, outOfBag: false });
for (const structure of ["independent", "groups", "time"] as const) {
  const warningCounts: Record<string, Record<string, number>> = {};
  for (const trainingSize of trainingSizes) {
    for (let seed = 0; seed < seedCount; seed++) {
      const random = randomStream(`drift/${structure}/${trainingSize}/${seed}`);
      const trainingRows = drawRows(structure, 0, trainingSize, random);
      const model = await learner.fit(createDataset(structure, trainingRows));
      for (const batchSize of batchSizes) {
        const batch = drawRows(structure, trainingSize, batchSize, random);
        const sizes = `${trainingSize}/${batchSize}`;
        for (const [name, hasWarning] of checkBatch(model, batch, random)) {
          warningCounts[name] ??= {};
          warningCounts[name][sizes] = (warningCounts[name][sizes] ?? 0) + Number(hasWarning);
        }
      }
    }
  }
  console.log(`${structure}: batches with a warning, of ${seedCount}, by training/batch rows`);
  console.table(warningCounts);
}
