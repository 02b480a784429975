import { vi } from "vitest";
import { reference } from "../src/definitions/reference.ts";
import { createProgram } from "../src/program.ts";
import { runCommand } from "../src/run-command.ts";

/** Runs the command's source in this process, which saves loading it all again. One at a time. */
export async function runInProcess(words, folder = process.cwd()) {
  const result = { stdout: "", stderr: "", status: null };
  const exit = new Error("The command exited.");
  const spies = ["stdout", "stderr"].map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text, done) => {
      result[stream] += text;
      if (typeof done === "function") done();
      return true;
    }),
  );
  const exiting = vi.spyOn(process, "exit").mockImplementation((status) => {
    result.status = status;
    throw exit;
  });
  const home = process.cwd();
  process.chdir(folder);
  vi.stubEnv("BAGWOOD_REDIS_URL", "");
  try {
    await createProgram(reference, words, async (...call) => {
      result.status = await runCommand(...call);
    }).parseAsync(words, { from: "user" });
  } catch (error) {
    if (error !== exit) throw error;
  } finally {
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const spy of [...spies, exiting]) spy.mockRestore();
  }
  return result;
}
