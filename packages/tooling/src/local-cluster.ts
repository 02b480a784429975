import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { execa } from "execa";
import type { TestContext } from "vitest";
import { printed } from "./printed.ts";
import { command } from "./workspace.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts a Redis server on loopback and one worker, until the test ends. Returns their URL. */
export async function startLocalCluster({ onTestFinished }: TestContext): Promise<string> {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const start = execa({ reject: false, killSignal: "SIGKILL" });

  const redis = start`redis-server --bind 127.0.0.1 --port ${port} --save ${""}`;
  onTestFinished(() => void redis.kill());
  await printed(redis, /Ready to accept/);

  const worker = start`node ${command} worker --threads 1 --redis ${url}`;
  onTestFinished(() => void worker.kill());
  return url;
}
