import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Workload } from "./workloads.ts";

/** A path inside this app. */
export const inApp = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Keeps the peers' numerical libraries to the one thread that each contestant is given. */
export const oneThreadEnv = {
  ...process.env,
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
  MKL_NUM_THREADS: "1",
};

const environments = {
  main: ["scikit-learn", "mlxtend", "r-ranger", "pandas"],
  boosters: ["catboost", "lightgbm", "shap", "scikit-learn", "pandas"],
  // Its build of oneDAL does not work with later versions.
  onedal: ["scikit-learn=1.7", "scikit-learn-intelex"],
};

/** The path of a program in one of the peers' environments, which is installed on first use. */
export function program(environment: keyof typeof environments, name: string): string {
  const prefix = inApp(`.cache/${environment}`);
  if (!existsSync(`${prefix}/bin/${name}`)) {
    const create = ["create", "--yes", "--prefix", prefix, "--channel", "conda-forge"];
    execFileSync("micromamba", [...create, ...environments[environment]], {
      stdio: ["ignore", 2, 2],
    });
  }
  return `${prefix}/bin/${name}`;
}

/** The folder that holds a workload's rows, which are written on first use. */
export function dataFolder({ name, recipe }: Workload): string {
  const folder = inApp(`.cache/data/${name}`);
  if (!existsSync(`${folder}/shape.json`)) {
    const args = [inApp("peers/make_data.py"), folder, JSON.stringify(recipe)];
    execFileSync(program("main", "python"), args, { stdio: "inherit" });
  }
  return folder;
}
