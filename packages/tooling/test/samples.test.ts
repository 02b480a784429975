import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { runSample } from "../src/run-sample.ts";
import { samplesIn } from "../src/samples.ts";
import { scratchFolder, writeFiles } from "../src/scratch.ts";
import { compile, strictOptions } from "../src/strict-project.ts";
import { libraries, root, sourceFiles } from "../src/workspace.ts";

const documents = sourceFiles("*.md", "packages/*/src/*.ts", ":!packages/tooling");
const found = documents.flatMap((file) => samplesIn(file));
// A translation often shows the same code.
const samples = found.filter((sample) => sample === found.find(({ code }) => code === sample.code));

const planted = (line, code) => ({ place: `planted:${line}`, language: "ts", code });
const wrongType = planted(
  1,
  'import { decisionTree } from "@bagwood/tree";\ndecisionTree({ maxDepth: "3" });',
);
const wrongResult = planted(2, "console.log([1 + 1]); // [3]");

const nameOf = ({ place }) => place.replace(/\W+/g, "-");
const project = scratchFolder();
let complaints = [];

beforeAll(async () => {
  const files = [...samples, wrongType, wrongResult].map((sample) => [
    `src/${nameOf(sample)}.${sample.language}`,
    sample.code,
  ]);
  writeFiles(project, {
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions: strictOptions, include: ["src"] },
    ...Object.fromEntries(files),
  });
  const modules = join(project, "node_modules");
  mkdirSync(join(modules, "@bagwood"), { recursive: true });
  for (const { name, folder } of libraries) symlinkSync(join(root, folder), join(modules, name));
  symlinkSync(join(root, "packages/tooling/node_modules/@types"), join(modules, "@types"));
  complaints = (await compile(project)).split(/\n(?=\S)/);
});

test("every sample type-checks strictly, while a planted mistake does not", () => {
  expect(complaints).toEqual([expect.stringMatching(/planted-1.*TS2322/)]);
});

test.concurrent.for(samples.map((sample) => [sample.place, sample]))(
  "%s runs",
  ([, sample], context) => runSample(project, nameOf(sample), context),
);

test("a sample fails if a comment misstates its result", async (context) => {
  await expect(runSample(project, nameOf(wrongResult), context)).rejects.toThrow("ERR_ASSERTION");
});

test("samples are found in lists, included files and doc comments", () => {
  const markdown =
    "1. Run:\n   ```js [a]\n   a;\n   ```\n```json\n1\n```\n<<< @/.vitepress/config.ts [b]\n";
  expect(samplesIn("a.md", markdown)).toEqual([
    { place: "a.md:2", language: "js", code: "   a;\n" },
    { place: "a.md:8", language: "ts", code: expect.stringContaining("defineConfig") },
  ]);
  expect(samplesIn("a.ts", "/**\n * @example\n * ```ts\n * b;\n *\n * c;\n * ```\n */")).toEqual([
    { place: "a.ts:3", language: "ts", code: "b;\n\nc;\n" },
  ]);
});
