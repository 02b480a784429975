// One boosted model beside LightGBM's, on one thread: the same number of trees, depth, leaf size,
// learning rate, bins and sampling, and no early stopping. Both times include binning.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dataFolder, inApp, oneThreadEnv, program } from "../peers.ts";
import { median } from "../results.ts";
import { byWorkload } from "../tables.ts";
import type { BoostingMeasures, BoostingTrial } from "../trials/boosting.ts";
import { workloads } from "../workloads.ts";

type Shape = Omit<BoostingTrial, "folder" | "seed"> & { readonly workload: string };

const usual = { depth: 6, leafSize: 20, learningRate: 0.1, share: 1 };

const shapes: Record<string, Shape> = {
  friedman: { ...usual, workload: "friedman-all", trees: 200 },
  "two-class": { ...usual, workload: "two-class", trees: 50 },
  "california, halves": { ...usual, workload: "california", trees: 500, share: 0.5 },
  "adult, depth 8": { ...usual, workload: "adult", trees: 200, depth: 8 },
  // LightGBM grows a tree for each of the 26 classes, so these are 20 of its rounds.
  letter: { ...usual, workload: "letter", trees: 520 },
  "wide, depth 4": { ...usual, workload: "wide", trees: 50, depth: 4 },
  "tiny, depth 4": { ...usual, workload: "tiny", trees: 3000, depth: 4, leafSize: 5 },
  million: { ...usual, workload: "million", trees: 20 },
};

function run(file: string, script: string, trial: BoostingTrial): BoostingMeasures {
  const args = [inApp(script), JSON.stringify(trial)];
  return JSON.parse(execFileSync(file, args, { env: oneThreadEnv, encoding: "utf8" }));
}

/** LightGBM's CPU time and held-out error over Bagwood's. Each trial is a new process. */
export async function boostingMatch(rounds: number): Promise<string> {
  const pairs = new Map<string, { ours: BoostingMeasures; theirs: BoostingMeasures }[]>();
  for (const [name, shape] of Object.entries(shapes)) {
    const workload = workloads.find((one) => one.name === shape.workload)!;
    if (workload.recipe.kind === "table" && !existsSync(workload.recipe.path)) continue;
    const trials = Array.from({ length: rounds }, (_, seed) => {
      const trial = { ...shape, folder: dataFolder(workload), seed };
      return {
        ours: run(process.execPath, "dist/trials/boosting.js", trial),
        theirs: run(program("boosters", "python"), "peers/run_lightgbm.py", trial),
      };
    });
    pairs.set(name, trials);
  }
  const ratioOf = (measure: keyof BoostingMeasures) => (name: string) =>
    median(pairs.get(name)!.map(({ ours, theirs }) => theirs[measure] / ours[measure]));
  return byWorkload(
    [...pairs.keys()],
    [
      ["Trees", (name) => shapes[name]!.trees],
      ["Bagwood (s)", (name) => median(pairs.get(name)!.map(({ ours }) => ours.cpuSeconds))],
      ["LightGBM's time", ratioOf("cpuSeconds"), true],
      ["LightGBM's error", ratioOf("error"), true],
    ],
  );
}
