#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { createProgram } from "./program.ts";
import { surviveClosedStreams } from "./terminal/print.ts";

surviveClosedStreams();
// The flags come from the libraries, but as data that the build wrote, which keeps --help quick.
const reference = JSON.parse(readFileSync(new URL("commands.json", import.meta.url), "utf8"));
const words = process.argv.length > 2 ? process.argv.slice(2) : ["--help"];
await createProgram(reference, words, async (...invocation) => {
  const { runCommand } = await import("./run-command.ts");
  process.exitCode = await runCommand(...invocation);
}).parseAsync(words, { from: "user" });
