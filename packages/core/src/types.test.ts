import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";

const tsc = join(createRequire(import.meta.url).resolve("typescript/package.json"), "../bin/tsc");

test("column names and label types flow from the records to the predictions", () => {
  const flags = `--ignoreConfig --noEmit --strict --skipLibCheck --lib es2023,dom
    --module nodenext --allowImportingTsExtensions ../test/type-flow.ts`;
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...flags.split(/\s+/)], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
