// Usage: npm run bench -- [WORKLOAD or MATCH…] [--repeats 5] [--only bagwood,sklearn]
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Contestant, runTrial } from "./contestants.ts";
import { matches } from "./matches/index.ts";
import { inApp } from "./peers.ts";
import { median, Results } from "./results.ts";
import { tables } from "./tables.ts";
import { timed } from "./trial.ts";
import { decomposition, long, small, tenth, type Workload, workloads } from "./workloads.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repeats: { type: "string", default: "5" }, only: { type: "string" } },
});

function isChosen({ name, recipe }: Workload): boolean {
  if (positionals.length > 0 && !positionals.includes(name)) return false;
  if (recipe.kind !== "table" || existsSync(recipe.path)) return true;
  console.error(`Skipping ${name}: there is no ${recipe.path}. Set BAGWOOD_TABLES to its folder.`);
  return false;
}

const everyone: Contestant[] = ["twoThreads", "outOfBag", "bagwood", "sklearn", "onedal", "ranger"];
const entrants = new Map<Workload, Contestant[]>([
  ...workloads.map((workload): [Workload, Contestant[]] => [workload, everyone]),
  [tenth, ["bagwood"]],
  [long, ["bagwood", "twoThreads"]],
  [small, ["bagwood", "mlRandomForest"]],
  [decomposition, ["bagwood", "sklearn"]],
]);
const chosen = [...entrants.keys()].filter(isChosen);

// Contestants take turns, so that a slow spell of the machine falls on all of them.
const results = new Results();
for (let seed = 0; seed < Number(values.repeats); seed++) {
  for (const workload of chosen) {
    for (const contestant of entrants.get(workload)!) {
      if (values.only && !values.only.split(",").includes(contestant)) continue;
      const measures = runTrial(contestant, workload, seed);
      results.add(workload.name, contestant, measures);
      console.error(
        `run ${seed + 1}, ${workload.name}, ${contestant}: ${JSON.stringify(measures)}`,
      );
    }
  }
}

async function startUpRatio(): Promise<number> {
  const seconds = async (...args: string[]): Promise<number> =>
    (await timed(() => execFileSync(process.execPath, args)))[1];
  const ratios: number[] = [];
  for (let run = 0; run < 21; run++) {
    ratios.push(
      (await seconds(inApp("../cli/dist/main.js"), "--help")) / (await seconds("-e", "")),
    );
  }
  return median(ratios);
}

const names = workloads.filter((workload) => chosen.includes(workload)).map(({ name }) => name);
if (chosen.length > 0) console.log(tables(results, names, await startUpRatio()));
for (const [name, play] of Object.entries(matches)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n${await play(Number(values.repeats))}`);
}
