import { execFileSync } from "node:child_process";
import { dataFolder, inApp, oneThreadEnv, program } from "./peers.ts";
import { type Measures, readShape, type Trial } from "./trial.ts";
import type { Workload } from "./workloads.ts";

type Command = (trial: Trial) => string[];

const node =
  (script: string, changes: Partial<Trial> = {}): Command =>
  (trial) => [
    process.execPath,
    inApp(`dist/trials/${script}.js`),
    JSON.stringify({ ...trial, ...changes }),
  ];

const python =
  (environment: "main" | "onedal", library: string, singleRows: number): Command =>
  (trial) => [
    program(environment, "python"),
    inApp("peers/run_sklearn.py"),
    library,
    JSON.stringify({ ...trial, singleRows }),
  ];

const ranger: Command = ({ folder, trees, maxFeatures, threads, seed }) => {
  const { levels, classes } = readShape(folder);
  const numbers = [levels.length, classes, trees, maxFeatures, threads, seed].map(String);
  return [program("main", "Rscript"), inApp("peers/run_ranger.R"), folder, ...numbers];
};

const commands = {
  bagwood: node("bagwood", { singleRows: 2000 }),
  twoThreads: node("bagwood", { threads: 2 }),
  outOfBag: node("bagwood", { outOfBag: true }),
  sklearn: python("main", "sklearn", 20),
  onedal: python("onedal", "sklearnex", 0),
  ranger,
  mlRandomForest: node("ml-random-forest"),
} satisfies Record<string, Command>;

export type Contestant = keyof typeof commands;

export function runTrial(contestant: Contestant, workload: Workload, seed: number): Measures {
  const { trees, maxFeatures, replicates = 0 } = workload;
  const defaults = { threads: 1, singleRows: 0, outOfBag: false };
  const trial = { ...defaults, folder: dataFolder(workload), trees, maxFeatures, replicates, seed };
  const [file, ...args] = commands[contestant](trial);
  return JSON.parse(
    execFileSync(file!, args, {
      env: oneThreadEnv,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    }),
  );
}
