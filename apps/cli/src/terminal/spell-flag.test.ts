import { execFileSync } from "node:child_process";
import { column, en, option, spell } from "@bagwood/core/internal/messages";
import { splitList } from "@bagwood/core/internal/options";
import { expect, test } from "vitest";
import { spellFlag } from "./spell-flag.ts";

test.each([
  ["testSize", undefined, "--test-size"],
  ["task", "regression", "--task regression"],
  ["replace", false, "--no-replace"],
  ["maxDepth", Infinity, "--max-depth none"],
  ["sampleSize", { fraction: 0.07 }, "--sample-size 7%"],
  ["missing", [-200], "--missing=-200"],
  ["ignore", ["a", "b"], "--ignore a,b"],
])("%s: %j is %s", (name, value, flag) => {
  expect(spellFlag(name, value)).toBe(flag);
});

test("users' own names are left alone, even those of options", () => {
  const message = en`${column("maxDepth")} in maxDepth.csv: pass ${option("ignore", ["maxDepth"])}.`;
  expect(spell(message, { option: spellFlag })).toBe(
    '"maxDepth" in maxDepth.csv: pass --ignore maxDepth.',
  );
});

test.skipIf(process.platform === "win32")("a shell reads any names back as they were", () => {
  const names = ["price $HOME", "it's, so", 'a "b"', "`echo x`", "long ".repeat(30).trim()];
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${spellFlag("ignore", names)}`], {
    encoding: "utf8",
  });
  expect(splitList(words.split("\n")[1])).toEqual(names);
});
