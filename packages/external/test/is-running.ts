import { existsSync, readFileSync } from "node:fs";

/** Whether a process runs. One that has ended can stay listed on Linux until a parent collects it. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
