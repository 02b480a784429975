// Needs the Python on the PATH to have scikit-learn and pandas.
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { models } from "../external.ts";
import { sandbox } from "../sandbox.ts";

const hasLightGbm = spawnSync("python3", ["-c", "import lightgbm"]).status === 0;

const tablePath = (name) =>
  fileURLToPath(new URL(`../../../../../shared/data/clean/${name}.csv`, import.meta.url));

// The two sides draw different folds, which moves the score most on the small table.
test.for([
  ["pipeline", "titanic", 0.08, 15],
  ["boosted", "titanic", 0.08, 15],
  ["pipeline", "adult", 0.01, 5],
  ["boosted", "adult", 0.01, 5],
])(
  "%s.py is diagnosed on %s with the error that Python cross-validates",
  async ([model, table, tolerance, fits], { skip }) => {
    skip(model === "boosted" && !hasLightGbm, "LightGBM is not installed");
    const box = sandbox(models(`${model}.py`, "cross_validate.py"));
    const words = [
      "diagnose",
      tablePath(table),
      `--learner=${model}.py`,
      "--no-other-learners",
      `--max-fits=${fits}`,
    ];

    const diagnosis = await box.json([...words, "--threads=2"]);

    const printed = execFileSync("python3", ["cross_validate.py", model, tablePath(table)], {
      cwd: box.folder,
      env: { ...process.env, OMP_NUM_THREADS: "1", LOKY_MAX_CPU_COUNT: "1" },
      encoding: "utf8",
    });
    const theirs = Number(printed.trimEnd().split("\n").at(-1));
    expect(Math.abs(diagnosis.error.value / theirs - 1)).toBeLessThan(tolerance);
    if (table === "titanic") expect(await box.json(words)).toEqual(diagnosis);
  },
);
