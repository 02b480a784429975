import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dist } from "../test/sandbox.ts";
import { commands as definitions } from "./definitions/commands.ts";
import { reference } from "./definitions/reference.ts";
import { parseFlags } from "./input/parse-flags.ts";
import { createProgram } from "./program.ts";

async function parse(line) {
  let found = null;
  const program = createProgram(reference, line.split(" "), async (name, args, typed) => {
    found = { name, args, flags: parseFlags(definitions[name].flags, typed) };
  });
  await program.parseAsync(line.split(" "), { from: "user" });
  return found;
}

test("every example in commands.json parses as its command", async () => {
  const { commands } = JSON.parse(readFileSync(join(dist, "commands.json"), "utf8"));
  expect(commands).toHaveLength(13);
  for (const { name, examples } of commands) {
    const parsed = [];
    for (const { command } of examples)
      parsed.push(await parse(command.replace(/^bagwood | > .*/g, "")));
    expect(parsed[0].name).toBe(name);
  }
});

test("only typed flags are passed on, each as the library takes it", async () => {
  const flags =
    "--no-header --missing -200 --ignore a\\,b,c --ignore d --max-depth none --max-features 1 --sample-size 1.0";
  expect(await parse(`train - ${flags} --n-estimators auto`)).toEqual({
    name: "train",
    args: ["-"],
    flags: {
      header: false,
      missing: ["-200"],
      ignore: ["a,b", "c", "d"],
      maxDepth: Infinity,
      maxFeatures: 1,
      sampleSize: { fraction: 1 },
      nEstimators: "auto",
    },
  });
});
