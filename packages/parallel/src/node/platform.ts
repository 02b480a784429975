import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { parentPort, Worker } from "node:worker_threads";
import { messageOf } from "@bagwood/core/internal/messages";
import adapter from "comlink/dist/umd/node-adapter.js";
import type { Platform } from "../platform.ts";
import { readCpuQuota } from "./cpu-quota.ts";

// The adapter's types describe an ES module, but the file is CommonJS and exports the function.
const nodeEndpoint = adapter as unknown as typeof adapter.default;

export const platform: Platform = {
  coreCount: () => Math.min(availableParallelism(), Math.ceil(readCpuQuota())),
  sharesMemory: true,
  moduleUrl: (module) => (/^(file|data):/.test(module) ? module : pathToFileURL(module).href),
  startWorker(onDeath) {
    // The program's own flags, such as --input-type, can be invalid for a worker.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
    worker.on("error", (error) => onDeath(messageOf(error)));
    worker.on("exit", (code) =>
      onDeath({ en: `it exited with code ${code}`, ja: `終了コード ${code}` }),
    );
    return {
      endpoint: nodeEndpoint(worker),
      keepAlive: (wanted) => (wanted ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },
  parent: () => nodeEndpoint(parentPort!),
  later: (action, milliseconds) => setTimeout(action, milliseconds).unref(),
};
