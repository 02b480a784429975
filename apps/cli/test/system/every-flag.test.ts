// Tries every flag of every command. Each must change what comes out, or be refused.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { randomStream } from "@bagwood/core/internal/math";
import { readHeldOut, readTable } from "@bagwood/read";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { camelCase } from "../../src/definitions/flag.ts";
import { reference } from "../../src/definitions/reference.ts";
import { runInProcess } from "../in-process.ts";

vi.mock("@bagwood/read", { spy: true });

const folder = mkdtempSync(join(tmpdir(), "bagwood-flags-"));

/** A table on which every way of reading and of using a column makes a difference. */
function table() {
  const random = randomStream("flags");
  const rows = Array.from({ length: 60 }, (_, row) => {
    const [a, b, day] = [random(), 1 + (row % 12), 1 + (row % 28)];
    const y = 5 * a + b / 4 + random();
    return [
      `row-${row}`,
      a.toFixed(2),
      b,
      ["=é", "東"][row % 2],
      `${day}/03/2024`,
      y > 4.5 ? "yes" : "no",
      y.toFixed(2),
    ];
  });
  return ["id,a,b,c,day,class,y", ...rows].join("\n");
}

/** Runs in this process, since a process for each flag would take minutes. */
async function run(words) {
  const paths = words.map((word) => word.replace("@", `${folder}/`));
  const result = await runInProcess([...paths, "--threads=1"]);
  const made = existsSync(join(folder, "made")) && readFileSync(join(folder, "made"), "hex");
  rmSync(join(folder, "made"), { force: true });
  return { ...result, made };
}

const few = "--n-estimators 12";
const study = `${few} --replicates 4 --train-size 20`;

/** A flag is heard if it is on any of its command's lines. */
const lines = {
  demo: ["out-of-bag"],
  diagnose: [`@t.csv ${few} --max-depth 4`, `@t.csv --target class ${few}`],
  train: [
    `@t.csv ${few}`,
    `@t.csv --target class --ignore y ${few} --max-depth 2`,
    `friedman1 ${few} --out @made`,
  ],
  inspect: ["@numbers", "@numbers --data @t.csv"],
  predict: ["@numbers @t.csv --keep c", "@classes @t.csv"],
  evaluate: ["@numbers @t.csv", "@classes @t.csv"],
  export: ["@numbers --onnx @model.onnx"],
  decompose: [
    `@t.csv --learner bagging ${study}`,
    `@t.csv --target class --ignore y --learner bagging --max-depth 2 ${study}`,
  ],
  sweep: [
    `@t.csv --vary train-size=15,20 --replicates 4 --learner bagging ${few}`,
    `@t.csv --target class --ignore y --vary max-depth=1,2 --learner bagging ${study}`,
  ],
  correlation: [`@t.csv ${study}`, `@t.csv --target class --ignore y --max-depth 2 ${study}`],
  bootstrap: ["@t.csv --column b --resamples 200"],
  datasets: ["friedman1 --rows 5", "--seed 0"],
};

const samples = {
  "--encoding": ["shift_jis"],
  "--delimiter": [";"],
  "--missing": ["3"],
  "--costs": ["yes=5"],
  "--keep": ["id"],
  "--learner": ["extra-trees"],
  "--vary": ["min-samples-leaf=1,5"],
  "--option": ["shift=1"],
  "--n-estimators": ["auto"],
  "--statistic": ["median"],
  "--data": ["@t.csv"],
  "--last-row": ["50"],
  "--first-year": ["1950"],
};

/** Values to try: each choice, or what suits the flag's placeholder. */
function valuesOf({ name, value, choices }) {
  if (value === null) return [[]];
  const byPlaceholder = /FILE|MODEL/.test(value)
    ? ["@made"]
    : /COLUMN/.test(value)
      ? ["b", "a", "day"]
      : ["3", "0.3", "15"];
  return (samples[name] ?? choices ?? byPlaceholder).map((text) => [text]);
}

/** They say where the fits run, which changes no result. The cluster's tests try them. */
const placeFlags = ["--threads", "--redis"];

/** They settle cells that the table lacks. The reader's tests try those, so here they must reach it. */
const settlingFlags = ["--first-year", "--clock", "--percent", "--not-missing", "--numeric"];

function reachedTheReader({ name }) {
  const calls = [readTable, readHeldOut].flatMap((read) => read.mock.calls);
  return calls.some((call) => camelCase(name.slice(2)) in call.at(-1));
}

beforeAll(async () => {
  writeFileSync(join(folder, "t.csv"), table());
  await run(`train @t.csv ${few} --out @numbers`.split(" "));
  await run(`train @t.csv --target class --ignore y ${few} --out @classes`.split(" "));
});
afterAll(() => rmSync(folder, { recursive: true }));

const plainRuns = new Map();

async function isHeard(line, flag, value) {
  const asJson = ["--json", "--language", "--exact"].includes(flag.name) ? [] : ["--json"];
  const words = [...line.split(" "), ...asJson];
  const key = words.join(" ");
  if (!plainRuns.has(key)) plainRuns.set(key, await run(words));
  const plain = plainRuns.get(key);
  expect(plain.status, plain.stderr).toBe(0);

  vi.clearAllMocks();
  const at = words.indexOf(flag.name);
  const others = at === -1 ? words : words.toSpliced(at, 1 + value.length);
  const { status, stdout, stderr, made } = await run([...others, flag.name, ...value]);
  expect(status, stderr).not.toBe(1);
  if (status === 0 && settlingFlags.includes(flag.name)) return reachedTheReader(flag);
  if (status === 0)
    return made !== plain.made || stdout !== plain.stdout || stderr !== plain.stderr;
  // A value out of range shows nothing.
  return value[0] === "auto" || !/ must be /.test(stderr);
}

describe.for(reference.commands.filter(({ name }) => name !== "worker"))(
  "$name",
  ({ name, flags }) => {
    test.for(flags.filter((flag) => !placeFlags.includes(flag.name)))(
      "obeys or refuses $name",
      async (flag) => {
        for (const line of lines[name]) {
          for (const value of valuesOf(flag))
            if (await isHeard(`${name} ${line}`, flag, value)) return;
        }
        expect.unreachable(`${flag.name} made no difference`);
      },
    );
  },
);
