// What is public is compared with the reports in ../surface. `npm run reports` rewrites them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { jsonFields } from "../src/json-fields.ts";
import { scratchFolder, writeFiles } from "../src/scratch.ts";
import { entries, typeReports } from "../src/type-reports.ts";
import { command, root } from "../src/workspace.ts";

const scratch = scratchFolder();
const surface = join(root, "packages/tooling/surface");
const matchesReport = (text, file) =>
  expect(`${text.trim()}\n`).toMatchFileSnapshot(join(surface, file));

describe("the libraries", () => {
  let reports = new Map();
  beforeAll(() => {
    reports = typeReports(scratch);
  });

  test.for(entries.map(({ name }) => name))("%s has the recorded types", (name) =>
    matchesReport(reports.get(name), `types/${name}.txt`),
  );

  test("no recorded entry has gone", () => {
    const recorded = readdirSync(writeFiles(join(surface, "types"), {}));
    expect(recorded.filter((file) => !reports.has(file.replace(".txt", "")))).toEqual([]);
  });
});

describe("the command", () => {
  const { commands } = JSON.parse(readFileSync(join(root, "apps/cli/dist/commands.json"), "utf8"));
  const bagwood = async (line) =>
    (await execa({ cwd: scratch, stdin: "ignore" })`node ${command} ${line.split(" ")}`).stdout;

  test("takes the recorded arguments and flags", () => {
    const sections = commands.map(({ name, arguments: words, flags }) => [
      [name, ...words.map((word) => (word.optional ? `[${word.name}]` : word.name))].join(" "),
      ...flags
        .map(({ name, value, choices, required }) =>
          [name, choices?.join("|") ?? value, required && "(required)"].filter(Boolean).join(" "),
        )
        .sort(),
    ]);
    return matchesReport(sections.map((lines) => lines.join("\n  ")).join("\n\n"), "flags.txt");
  });

  // Between them, the runs of a command fill each of its optional fields.
  const small = "--n-estimators 10 --threads 1";
  const study = `${small} --train-size 40 --replicates 4`;
  const runs = {
    demo: ["--threads 1"],
    diagnose: [
      `penguins --target species ${small}`,
      `diabetes ${small} --no-other-learners`,
      `numbers.csv --time x1 ${small} --no-other-learners --max-fits 14`,
      `uneven.csv --by x ${small} --no-other-learners`,
    ],
    train: [
      `classes.csv --target species ${small} --out saved`,
      `friedman1 ${small}`,
      "iris --learner tree",
      `breast-cancer ${small} --costs malignant=5`,
      "diabetes --learner linear",
    ],
    inspect: [
      "classes --data classes.csv --feature island --tree 1 --rules",
      "numbers --data numbers.csv",
    ],
    predict: [
      "classes classes.csv --probabilities --shap-class Adelie --set",
      "numbers numbers.csv --interval 0.8 --quantiles 0.5 --shap",
    ],
    evaluate: ["classes classes.csv", "numbers numbers.csv"],
    export: ["numbers --onnx numbers.onnx"],
    decompose: [
      `friedman1 ${study} --test-size 20`,
      `iris ${study}`,
      "diabetes --time age --learner tree --replicates 4 --threads 1",
      "fits.csv --predictions --target y",
    ],
    sweep: [`friedman1 --vary max-depth=1,none ${study} --test-size 20`],
    correlation: [`friedman1 ${study} --test-size 20`],
    bootstrap: ["classes.csv --column body_mass_g --statistic mean"],
    datasets: ["", "iris"],
  };

  beforeAll(async () => {
    writeFiles(scratch, {
      "classes.csv": await bagwood("datasets penguins"),
      "numbers.csv": await bagwood("datasets friedman1 --rows 100"),
      "uneven.csv": [
        "x,y",
        ...Array.from({ length: 600 }, (_, i) => `${i % 9},${(i % 9 ? 1 : 30) * Math.sin(i * i)}`),
      ].join("\n"),
      "fits.csv": "a,b,c,d,y\n1,2,3,1,2.5\n4,6,5,7,5.5\n9,7,8,6,6.5\n2,1,4,3,1.5\n",
    });
    await bagwood(`train classes.csv --target species ${small} --out classes`);
    await bagwood(`train numbers.csv ${small} --out numbers`);
  });

  const withJson = commands.filter(({ flags }) => flags.some(({ name }) => name === "--json"));
  test.for(withJson.map(({ name }) => name))("%s prints the recorded JSON fields", async (name) => {
    const lines = runs[name].map((args) => `${name} --json ${args}`.trim());
    const outputs = await Promise.all(lines.map(async (line) => JSON.parse(await bagwood(line))));
    await matchesReport(jsonFields(outputs).join("\n"), `json/${name}.txt`);
  });
});
