import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const dist = fileURLToPath(new URL("../dist", import.meta.url));

const built = join(dist, "main.js");

/** `npm test` saves a process wherever it can. `test:full` gives each line of the same tests its own. */
const { runInProcess } = import.meta.env.MODE === "quick" && (await import("./in-process.ts"));

/** A user's module must be loaded by Node itself, and threads must end with their process. */
const needsProcess = /\.\/|--threads.[2-9]/;

/** Words are cut at spaces. Unless they say otherwise, one thread saves starting any. */
function wordsOf(line) {
  const [command, ...rest] = typeof line === "string" ? line.split(" ") : line;
  return [command, "--threads=1", ...rest];
}

/** An empty folder in which one test runs the built command. */
export function sandbox(files = {}, main = built) {
  const folder = mkdtempSync(join(tmpdir(), "bagwood-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name, content) => writeFileSync(join(folder, name), content);
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** `shell` is run first, in the shell that becomes the command. */
  function start(words, env = {}, shell = undefined) {
    const line = [process.execPath, main, ...wordsOf(words)];
    const [program, ...args] = shell ? ["sh", "-c", `${shell}; exec "$@"`, "sh", ...line] : line;
    const child = spawn(program, args, {
      cwd: folder,
      env: { ...process.env, BAGWOOD_REDIS_URL: "", ...env },
    });
    onTestFinished(() => child.kill("SIGKILL"));
    return child;
  }

  async function run(words, options) {
    if (runInProcess && main === built && !options && !needsProcess.test(wordsOf(words).join(" ")))
      return runInProcess(wordsOf(words), folder);
    const { input, env, shell } = options ?? {};
    const child = start(words, env, shell);
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { stdout, stderr, status };
  }

  async function output(words, options) {
    const { stdout, stderr, status } = await run(words, options);
    expect(status, stderr).toBe(0);
    return stdout;
  }

  return {
    folder,
    start,
    run,
    output,
    json: async (words, options) =>
      JSON.parse(
        await output(typeof words === "string" ? `${words} --json` : [...words, "--json"], options),
      ),
    write,
    read: (name, encoding = "utf8") => readFileSync(join(folder, name), encoding),
    list: () => readdirSync(folder).sort(),
  };
}

/** A learner that needs no install, and refuses to run on the main thread. */
export const threadedLearner = `
  import { isMainThread } from "node:worker_threads";
  export default {
    name: "mean",
    options: { shift: 0 },
    fit(x, y, { options }) {
      if (isMainThread) throw new Error("on the main thread");
      const mean = y.reduce((a, b) => a + b) / y.length;
      return () => mean + options.shift;
    },
  };`;
