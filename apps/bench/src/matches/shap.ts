// SHAP values of the same trees and rows, for every class, beside shap's TreeExplainer. Times are
// CPU time on one thread. Ours includes preparing the trees, and shap's does not.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { type Dataset, fromTable, selectRows } from "@bagwood/core";
import { indices, outputWidth, rowAt } from "@bagwood/core/internal/data";
import { boosting, randomForest, shapValues } from "@bagwood/ensemble";
import { collapseNodes, type Tree, unpackTree } from "@bagwood/tree/internal";
import { dataFolder, inApp, oneThreadEnv, program } from "../peers.ts";
import { median } from "../results.ts";
import { byWorkload } from "../tables.ts";
import { inTemporaryFolder } from "../temporary-folder.ts";
import { readRows } from "../trial.ts";
import { workloads } from "../workloads.ts";

const forest = randomForest({ nEstimators: 10, outOfBag: false });
const boosted = boosting({ nEstimators: 40 });

/** A learner, the workload whose first rows it fits, how many of those, and how many to explain. */
const cases = {
  "forest, numbers": [forest, "friedman-all", 10_000, 32],
  "forest, two classes": [forest, "two-class", 10_000, 64],
  "forest, ten classes": [forest, "ten-class", 5000, 32],
  "boosting, numbers": [boosted, "friedman-all", 5000, 500],
  "boosting, ten classes": [boosted, "ten-class", 5000, 200],
} as const;

function firstRows(workload: string, part: "train" | "test", count: number): Dataset {
  const folder = dataFolder(workloads.find(({ name }) => name === workload)!);
  return selectRows(fromTable(readRows(folder, part), { target: "y" }), indices(count));
}

/** A tree as shap takes it. These workloads have no categories and no missing values. */
function forShap(tree: Tree, width: number): object {
  const nodes = unpackTree(tree);
  const leaves = collapseNodes(nodes).map(({ leaf }) => leaf);
  const lefts = nodes.map((node) => (node.type === "leaf" ? -1 : node.left));
  return {
    children_left: lefts,
    children_right: lefts.map((left) => (left < 0 ? -1 : left + 1)),
    children_default: lefts,
    features: nodes.map((node) => (node.type === "leaf" ? -1 : node.feature)),
    thresholds: nodes.map((node) => (node.type === "numeric" ? node.threshold : 0)),
    values: leaves.map(({ mean, shares }) =>
      Array.from({ length: width }, (_, k) => shares.find(({ code }) => code === k)?.share ?? mean),
    ),
    node_sample_weight: leaves.map(({ weight }) => weight),
  };
}

interface Figures {
  readonly microsecondsPerRow: number;
  readonly ratio: number;
}

async function play(name: keyof typeof cases, rounds: number, folder: string): Promise<Figures> {
  const [learner, workload, trainCount, rowCount] = cases[name];
  const fitted = await learner.fit(firstRows(workload, "train", trainCount));
  // Both sides explain the plain sum of the trees, since shap knows nothing of what follows it.
  const root = { kind: "tree-ensemble", trees: fitted.trees, aggregation: "sum" } as const;
  const model = { ...fitted, root };
  const test = firstRows(workload, "test", rowCount);
  const trees = model.trees.map((tree) => forShap(tree, outputWidth(model)));
  const rows = Array.from(indices(rowCount), (row) => rowAt(test, row));
  writeFileSync(`${folder}/given.json`, JSON.stringify({ trees, rows }));

  const times = Array.from({ length: rounds }, () => {
    const before = process.cpuUsage();
    const { values } = shapValues(model, test);
    const { user, system } = process.cpuUsage(before);
    const args = [inApp("peers/run_shap.py"), `${folder}/given.json`];
    const peer: { seconds: number; values: number[] } = JSON.parse(
      execFileSync(program("boosters", "python"), args, {
        env: oneThreadEnv,
        encoding: "utf8",
        maxBuffer: Infinity,
      }),
    );
    const ours = values.flat(2);
    const agree = (value: number, i: number): boolean => Math.abs(value - peer.values[i]!) < 1e-8;
    if (ours.length !== peer.values.length || !ours.every(agree)) {
      throw new Error(`Our SHAP values differ from shap's on "${name}".`);
    }
    return { ours: user + system, theirs: 1e6 * peer.seconds };
  });
  return {
    microsecondsPerRow: median(times.map(({ ours }) => ours)) / rowCount,
    ratio: median(times.map(({ ours, theirs }) => theirs / ours)),
  };
}

export function shap(rounds: number): Promise<string> {
  return inTemporaryFolder(async (folder) => {
    const names = Object.keys(cases) as (keyof typeof cases)[];
    const figures = new Map<string, Figures>();
    for (const name of names) figures.set(name, await play(name, rounds, folder));
    return byWorkload(names, [
      ["SHAP values of a row (µs)", (name) => figures.get(name)!.microsecondsPerRow],
      ["shap", (name) => figures.get(name)!.ratio, true],
    ]);
  });
}
