import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import type { TestContext } from "vitest";
import { assertResults } from "./assert-results.ts";
import { startLocalCluster } from "./local-cluster.ts";
import { writeFiles } from "./scratch.ts";

/**
 * Runs a project's compiled sample in an empty folder, and checks the results that its comments
 * state. One that reads `BAGWOOD_REDIS_URL` is given a cluster.
 */
export async function runSample(
  project: string,
  name: string,
  context: TestContext,
): Promise<void> {
  const code = readFileSync(join(project, "dist", `${name}.js`), "utf8");
  writeFiles(project, { [`checked/${name}.js`]: assertResults(code) });
  const url = code.includes("BAGWOOD_REDIS_URL") ? await startLocalCluster(context) : undefined;
  await execa(process.execPath, [join(project, "checked", `${name}.js`)], {
    cwd: writeFiles(join(project, "runs", name), {}),
    env: { BAGWOOD_REDIS_URL: url },
    stdin: "ignore",
    cancelSignal: context.signal,
  });
}
