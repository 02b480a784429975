import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const cwd = join(import.meta.dirname, "../../lessons/code");
const programs = readdirSync(cwd).filter((file) => file.endsWith(".mjs"));

test.each(programs)("node %s prints the output that its lesson shows", async (program) => {
  const { stdout } = await promisify(execFile)(process.execPath, [program], { cwd });
  await expect(stdout).toMatchFileSnapshot(join(cwd, program.replace(/mjs$/, "txt")));
});
