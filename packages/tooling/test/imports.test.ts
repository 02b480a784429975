import { mkdirSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { brokenRules, mayImport } from "../src/import-rules.ts";
import { scratchFolder, writeFiles } from "../src/scratch.ts";
import { libraries, root } from "../src/workspace.ts";

const scratch = scratchFolder();

test("the source keeps every import rule", async () => {
  const folders = [
    ...libraries.map(({ folder }) => `${folder}/src`),
    ...["packages/tree/assembly", "apps/cli/src", "apps/bench/src", "apps/docs/.vitepress/theme"],
  ];
  expect(await brokenRules(root, folders)).toEqual([]);
});

test("every library has its place in the layers", () => {
  expect(Object.keys(mayImport).sort()).toEqual(libraries.map(({ folder }) => basename(folder)));
});

/** Names the rules that one line breaks, in a checkout whose packages resolve as pnpm links them. */
async function plant(file, line) {
  const checkout = writeFiles(join(scratch, crypto.randomUUID()), {
    "packages/tree/package.json": { exports: "./dist/index.js" },
    "packages/tree/dist/index.js": "",
    "packages/core/src/index.ts": "",
    "packages/parallel/src/node/platform.ts": "",
    "node_modules/ioredis/index.js": "",
    [file]: line,
  });
  mkdirSync(join(checkout, "node_modules/@bagwood"));
  symlinkSync(join(checkout, "packages/tree"), join(checkout, "node_modules/@bagwood/tree"));
  return (await brokenRules(checkout, [file])).map((broken) => broken.split(":")[0]);
}

test.for([
  ...Object.keys(mayImport).map((name) => [
    `packages/${name}/src/a.ts`,
    `import "@bagwood/${name === "read" ? "onnx" : "read"}";`,
    `layer-of-${name}`,
  ]),
  [
    "packages/decomposition/src/a.ts",
    'import type { T } from "@bagwood/tree";',
    "layer-of-decomposition",
  ],
  ["packages/report/src/a.ts", 'import { t } from "@bagwood/tree";', "layer-of-report"],
  ["packages/tree/src/a.ts", 'import "../../core/src/index.ts";', "siblings-by-package-name"],
  ["packages/read/src/a.ts", 'await import("node:fs");', "no-node-built-ins-in-browser-code"],
  ["apps/docs/.vitepress/theme/a.ts", 'import "fs";', "no-node-built-ins-in-browser-code"],
  [
    "packages/parallel/src/a.ts",
    'import "./node/platform.ts";',
    "node-only-files-behind-a-condition",
  ],
  ["packages/parallel/src/a.ts", 'import "ioredis";', "redis-only-in-cluster"],
  ["apps/cli/src/a.ts", 'import "bullmq";', "redis-only-in-cluster"],
])("%s may not hold %s", async ([file, line, rule]) => {
  expect(await plant(file, line)).toEqual([rule]);
});

test.for([
  ["packages/ensemble/src/a.ts", 'import "@bagwood/tree";'],
  ["packages/report/src/a.ts", 'import type { T } from "@bagwood/tree";'],
  ["packages/parallel/src/a-node.ts", 'import "node:os";'],
  ["packages/cluster/src/a.ts", 'import "ioredis"; import "node:os";'],
])("%s may hold %s", async ([file, line]) => {
  expect(await plant(file, line)).toEqual([]);
});

test.for(['import "./b.ts";', 'import type { B } from "./b.ts";'])(
  "a circle that is closed by %s is refused",
  async (line) => {
    const checkout = writeFiles(join(scratch, crypto.randomUUID()), {
      "packages/core/src/a.ts": line,
      "packages/core/src/b.ts": 'import "./a.ts";',
    });
    expect(await brokenRules(checkout, ["packages/core/src"])).toEqual([
      expect.stringMatching(/^no-circles/),
    ]);
  },
);
