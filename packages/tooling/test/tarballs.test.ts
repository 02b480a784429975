import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { libraries, published, root, tarballOf } from "../src/workspace.ts";

const run = execa({ preferLocal: true });

describe.concurrent.for(published.map(({ name }) => name))("%s", (name) => {
  test("passes publint", () => run`publint --strict ${tarballOf(name)}`);

  test("holds a README and a licence, and no tests", async () => {
    const { stdout: files } = await run({ lines: true })`tar --list --file ${tarballOf(name)}`;
    expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
    expect(files.filter((file) => file.includes(".test."))).toEqual([]);
  });
});

test.concurrent.for(libraries.map(({ name }) => name))(
  "%s has types that resolve",
  (name) => run`attw --profile esm-only --no-definitely-typed ${tarballOf(name)}`,
);

function siblingsNeededBy(name) {
  const { dependencies = {} } = libraries.find((library) => library.name === name);
  const direct = Object.keys(dependencies).filter((each) => each.startsWith("@bagwood/"));
  return [...direct, ...direct.flatMap(siblingsNeededBy)];
}

test("the install guide names the tarballs that each library needs", () => {
  const guide = readFileSync(join(root, "apps/docs/guide/install.md"), "utf8");
  const rows = guide.matchAll(/\| `(@bagwood\/\w+)` *\|(.*)\|$/gm);
  const stated = Array.from(rows, ([, name, needs]) => [name, needs.trim()]);
  const actual = libraries.map(({ name }) => {
    const needs = new Set(siblingsNeededBy(name).map((each) => basename(each)));
    return [name, [...needs].sort().join(", ")];
  });
  expect(stated.sort()).toEqual(actual);
});
