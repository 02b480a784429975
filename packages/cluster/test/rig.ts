import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cluster } from "@bagwood/cluster";
import { Redis } from "ioredis";
import { vi } from "vitest";

const learners = join(import.meta.dirname, "learners.mjs");

/** Waits for a condition. The limit only guards against a hang. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 20 });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A folder, a loopback port and processes for one test, all of which end with it. */
export async function createRig({ onTestFinished }) {
  const folder = await mkdtemp(join(tmpdir(), "bagwood-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const [log, gate] = [join(folder, "log"), join(folder, "gate")];
  writeFileSync(log, "");

  function start(command, args, env) {
    const child = spawn(command, args, { cwd: folder, env: { ...process.env, ...env } });
    const exited = once(child, "close");
    const stop = (signal = "SIGKILL") => {
      child.kill(signal);
      return exited;
    };
    const handle = { pid: child.pid, stdout: "", stderr: "", exited, stop };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].on("data", (text) => {
        handle[stream] += text;
      });
    }
    onTestFinished(() => stop());
    return handle;
  }

  async function whenReady(handle, words) {
    const failed = handle.exited.then(() =>
      Promise.reject(new Error(handle.stdout + handle.stderr)),
    );
    await Promise.race([until(() => handle.stdout.includes(words)), failed]);
    return handle;
  }

  const script = (name, args, env) =>
    start(process.execPath, [join(import.meta.dirname, name), ...args], env);

  return {
    folder,
    port,
    url,
    log,
    gate,
    script,
    openGate: () => writeFileSync(gate, ""),
    /** The fits that workers have begun: by which process, and on which training set. */
    fits: () =>
      Array.from(readFileSync(log, "utf8").matchAll(/(\d+) (.+)\n/g), ([, pid, set]) => ({
        pid: Number(pid),
        set,
      })),
    redis: (...args) =>
      whenReady(
        start("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", "", ...args]),
        "Ready to accept",
      ),
    worker: ({ address = url, modules = [learners], env } = {}) =>
      whenReady(script("worker.mjs", [address, ...modules], env), "ready"),
    client() {
      const client = new Redis(url).on("error", () => {});
      onTestFinished(() => client.disconnect());
      return client;
    },
    cluster(address = url) {
      const warnings = [];
      const executor = cluster({ url: address, onWarning: (warning) => warnings.push(warning) });
      onTestFinished(() => executor.close());
      return { executor, warnings };
    },
  };
}
