// Opening a model file of 120 MB, beside only reading its bytes and taking their CRC-32 with zlib.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fromTable } from "@bagwood/core";
import { boosting, randomForest, save } from "@bagwood/ensemble";
import { dataFolder, inApp } from "../peers.ts";
import { median } from "../results.ts";
import { byWorkload } from "../tables.ts";
import { inTemporaryFolder } from "../temporary-folder.ts";
import { readRows } from "../trial.ts";
import { workloads } from "../workloads.ts";

const fileBytes = 120e6;
const forest = randomForest({ nEstimators: 4, outOfBag: false });

/** A learner, and the workload that it fits. */
const cases = {
  "forest, numbers": [forest, "friedman-3"],
  "forest, ten classes": [forest, "ten-class"],
  "boosting, ten classes": [boosting({ nEstimators: 10 }), "ten-class"],
} as const;

/** A few trees are repeated until they fill the file, which reads no faster for that. */
async function modelFile(name: keyof typeof cases): Promise<Uint8Array> {
  const [learner, workload] = cases[name];
  const folder = dataFolder(workloads.find(({ name }) => name === workload)!);
  const model = await learner.fit(fromTable(readRows(folder, "train"), { target: "y" }));
  const repeated = (copies: number): Uint8Array => {
    const trees = Array.from({ length: copies }, () => model.trees).flat();
    const child = { kind: "tree-ensemble", trees, aggregation: "sum" } as const;
    const root = model.root?.kind === "link" ? { ...model.root, child } : child;
    return save({ ...model, trees, root });
  };
  return repeated(Math.round(fileBytes / (repeated(2).length - repeated(1).length)));
}

/** Milliseconds on the clock, in a new process. */
function time(step: "read" | "load", path: string): number {
  return Number(execFileSync(process.execPath, [inApp("dist/trials/open-file.js"), step, path]));
}

export function loading(rounds: number): Promise<string> {
  return inTemporaryFolder(async (folder) => {
    const names = Object.keys(cases) as (keyof typeof cases)[];
    const path = `${folder}/model.bagwood`;
    const times = new Map<string, { read: number; load: number }[]>();
    for (const name of names) {
      writeFileSync(path, await modelFile(name));
      const round = () => ({ read: time("read", path), load: time("load", path) });
      times.set(name, Array.from({ length: rounds }, round));
    }
    return byWorkload(names, [
      ["Read and load (ms)", (name) => median(times.get(name)!.map(({ load }) => load))],
      [
        "Over reading and checksum",
        (name) => median(times.get(name)!.map(({ read, load }) => load / read)),
        true,
      ],
    ]);
  });
}
