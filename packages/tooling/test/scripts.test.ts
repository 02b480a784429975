import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../src/scratch.ts";
import { root } from "../src/workspace.ts";

const scratch = scratchFolder();

test("where npx needs a shell, a path with spaces reaches it whole", () => {
  const script = "packages/tooling/scripts/run.mjs";
  const checkout = writeFiles(join(scratch, "My Code & More"), {
    [script]: readFileSync(join(root, script), "utf8"),
    "package.json": { name: "root", packageManager: "pnpm@10" },
    "windows.cjs": 'Object.defineProperty(process, "platform", { value: "win32" });',
    npx: '#!/bin/sh\nprintf "%s\\n" "$@" >>words',
  });
  chmodSync(join(checkout, "npx"), 0o755);

  execFileSync(process.execPath, ["--require", "./windows.cjs", script, "pack"], {
    cwd: checkout,
    env: { PATH: checkout + delimiter + process.env.PATH, comspec: "/bin/sh" },
  });

  const words = readFileSync(join(checkout, "words"), "utf8").split("\n");
  expect(words).toContain(join(checkout, "tarballs", "%s.tgz"));
});
