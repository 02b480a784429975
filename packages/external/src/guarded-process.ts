import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A process that cannot outlive the thread that started it. */
export interface GuardedProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** Sets whether a program with nothing else to do waits for it. */
  keepAlive(wanted: boolean): void;
  /** Ends it and all that it started, whatever they are doing, and removes their temporary files. */
  stop(): void;
}

/**
 * Reads a process group's number, and tidies up when its own input closes. The system closes that
 * input however this thread ends, even by SIGKILL, where no handler of ours could run.
 */
const guardScript = `
read group; read end
if [ -n "$group" ]; then
  kill -s TERM -- "-$group"; rm -rf "$1"
  for wait in 1 2 3 4 5 6 7 8 9 10; do kill -s 0 -- "-$group" || break; sleep 0.05; done
  kill -s KILL -- "-$group"
fi
rm -rf "$1"`;

/** Starts a command in a process group and a temporary folder of its own. */
export function startGuarded(
  command: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
): GuardedProcess {
  if (process.platform === "win32") {
    // There Node itself ends its children when it ends.
    const child = spawn(command, args, { env, windowsHide: true });
    return { child, keepAlive: (wanted) => hold(child, wanted), stop: () => void child.kill() };
  }
  const folder = join(tmpdir(), `bagwood-${randomBytes(8).toString("hex")}`);
  // Detached, neither hears the terminal's Ctrl-C: the guard must survive it, and the model stay quiet.
  const guard = spawn("/bin/sh", ["-c", guardScript, "bagwood-guard", folder], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  guard.unref();
  (guard.stdin as Socket).unref().on("error", () => {});
  const stop = (): void => void guard.stdin.end();
  try {
    mkdirSync(folder, 0o700);
    const folders = { TMPDIR: folder, JOBLIB_TEMP_FOLDER: folder };
    const child = spawn(command, args, { detached: true, env: { ...env, ...folders } });
    guard.stdin.write(`${child.pid ?? ""}\n`);
    return { child, keepAlive: (wanted) => hold(child, wanted), stop };
  } catch (error) {
    stop();
    throw error;
  }
}

function hold(child: ChildProcessWithoutNullStreams, wanted: boolean): void {
  for (const handle of [child, ...([child.stdin, child.stdout, child.stderr] as Socket[])])
    handle[wanted ? "ref" : "unref"]();
}
