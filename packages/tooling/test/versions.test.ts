import { readFileSync } from "node:fs";
import { join } from "node:path";
import getReleasePlan from "@changesets/get-release-plan";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../src/scratch.ts";
import { readPackages, root } from "../src/workspace.ts";

const scratch = scratchFolder();
const read = (folder, file) => readFileSync(join(folder, file), "utf8");

/** Bumps a copy of the manifests, all at 1.0.0, and returns the versions that moved. */
async function bump(name, changeset) {
  const manifests = readPackages(root).map(({ folder, ...manifest }) => [
    `${folder}/package.json`,
    { ...manifest, version: "1.0.0" },
  ]);
  const settings = ["package.json", "pnpm-workspace.yaml", ".changeset/config.json"];
  const cwd = writeFiles(join(scratch, name), {
    ...Object.fromEntries([...manifests, ...settings.map((file) => [file, read(root, file)])]),
    ".changeset/change.md": `---\n${changeset}\n---\n\nA change.\n`,
  });
  const run = execa({ cwd, preferLocal: true, localDir: import.meta.dirname });
  await run`node ${join(root, "packages/tooling/scripts/note-bundled.mjs")}`;
  await run`changeset version`;
  const moved = readPackages(cwd).filter(({ version }) => version !== "1.0.0");
  return Object.fromEntries(moved.map(({ name, version }) => [name, version]));
}

test("a change to one library bumps its dependents and the command, and nothing else", async () => {
  expect(await bump("library", '"@bagwood/parallel": minor')).toEqual({
    "@bagwood/parallel": "1.1.0",
    "@bagwood/cluster": "1.0.1",
    bagwood: "1.0.1",
  });
  expect(read(scratch, "library/apps/cli/CHANGELOG.md")).toContain("@bagwood/parallel 1.1.0");
});

test("a change to the command bumps no library", async () => {
  expect(await bump("command", '"bagwood": minor')).toEqual({ bagwood: "1.1.0" });
});

test("the pending changesets can be applied", async () => {
  await expect(getReleasePlan(root)).resolves.toHaveProperty("releases");
});
