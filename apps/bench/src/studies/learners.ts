// The held-out error and CPU time of each learner's defaults, beside CatBoost's and LightGBM's:
// `study learners [TABLE…] [--only blend,catboost] [--tables FOLDER] [--python PATH]`.
// The folder holds CSV files and a manifest.json that gives each one's file, target and task.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Dataset, Learner, Model } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";
import { applyRemedy, diagnose } from "@bagwood/diagnosis";
import {
  blend,
  boosting,
  evaluate,
  type LoadedModel,
  linear,
  randomForest,
} from "@bagwood/ensemble";
import { inApp, program } from "../peers.ts";
import {
  type Entry,
  heldOutFolds,
  holdOut,
  squaredError,
  tablesFlag,
  tablesIn,
} from "../public-tables.ts";
import { byWorkload, type Column } from "../tables.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string" },
    tables: tablesFlag,
    python: { type: "string" },
  },
});

/** Errors are the mean squared error, or the Brier score summed over classes. */
interface Outcome {
  readonly error: number;
  readonly cpuSeconds: number;
  /** The error that the fit itself expected. */
  readonly claimed?: number;
}

type Contestant = (entry: Entry, data: Dataset, fold: number) => Promise<Outcome>;

function own(fit: (data: Dataset) => Promise<{ model: Model; claimed: number }>): Contestant {
  return async (_, data, fold) => {
    const { train, test } = holdOut(data, fold);
    const start = process.cpuUsage();
    const { model, claimed } = await fit(train);
    const { user, system } = process.cpuUsage(start);
    const error = squaredError(evaluate(model, test));
    return { error, claimed, cpuSeconds: (user + system) / 1e6 };
  };
}

function fitting(learner: Learner): Contestant {
  return own(async (data) => {
    const model = (await learner.fit(data)) as LoadedModel;
    return { model, claimed: squaredError(model.outOfBag!.scores!) };
  });
}

function peer(name: string): Contestant {
  return async ({ file, target, task }, _, fold) => {
    const args = [inApp("peers/run_boosters.py"), name, join(flags.tables, file), target, task];
    const python = flags.python ?? program("boosters", "python");
    return JSON.parse(execFileSync(python, [...args, `${fold}`], { encoding: "utf8" }));
  };
}

const contestants: Record<string, Contestant> = {
  forest: fitting(randomForest()),
  linear: fitting(linear()),
  boosting: fitting(boosting()),
  blend: fitting(blend()),
  diagnosed: own(async (table) => {
    const { recommended } = await diagnose(table);
    const { learner, data } = applyRemedy(table, recommended);
    return { model: await learner.fit(data), claimed: recommended.error.value };
  }),
  lightgbm: peer("lightgbm"),
  catboost: peer("catboost"),
};

const entrants = flags.only?.split(",") ?? Object.keys(contestants);
const results = new Map<string, Record<string, Outcome[]>>();
for await (const { table, entry, dataset } of tablesIn(flags.tables, positionals)) {
  const outcomes: Record<string, Outcome[]> = {};
  for (const name of entrants) {
    outcomes[name] = [];
    for (const fold of heldOutFolds)
      outcomes[name].push(await contestants[name]!(entry, dataset, fold));
  }
  results.set(table, outcomes);
  console.error(JSON.stringify({ table, ...outcomes }));
}

type Figure = readonly [contestant: string, measure: keyof Outcome];

function figure(table: string, [name, measure]: Figure): number {
  return mean((results.get(table)![name] ?? []).map((outcome) => outcome[measure] ?? NaN));
}

function ratio(heading: string, above: Figure, below: Figure): Column {
  return [heading, (table) => figure(table, above) / figure(table, below), true];
}

function print(title: string, columns: readonly Column[]): void {
  console.log(`${title}\n\n${byWorkload([...results.keys()], columns, "Table")}\n`);
}

const rivals = entrants.filter((name) => name !== "catboost");
print("Held-out error: each one's over CatBoost's", [
  ["CatBoost", (table) => figure(table, ["catboost", "error"])],
  ...rivals.map((name) => ratio(name, [name, "error"], ["catboost", "error"])),
]);
print("CPU time of a fit: each one's over CatBoost's", [
  ["CatBoost (s)", (table) => figure(table, ["catboost", "cpuSeconds"])],
  ...rivals.map((name) => ratio(name, [name, "cpuSeconds"], ["catboost", "cpuSeconds"])),
]);
print("Other ratios of errors", [
  ratio("boosting over LightGBM", ["boosting", "error"], ["lightgbm", "error"]),
  ratio("blend over forest", ["blend", "error"], ["forest", "error"]),
  ratio("blend's claim over its error", ["blend", "claimed"], ["blend", "error"]),
  ratio("diagnosed over blend", ["diagnosed", "error"], ["blend", "error"]),
  ratio("diagnosed's claim over its error", ["diagnosed", "claimed"], ["diagnosed", "error"]),
]);
