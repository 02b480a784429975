import type { Endpoint } from "comlink";
import type { Platform } from "../platform.ts";

export const platform: Platform = {
  coreCount: () => navigator.hardwareConcurrency,
  sharesMemory: globalThis.crossOriginIsolated,
  moduleUrl: (module) => new URL(module, location.href).href,
  startWorker(onDeath) {
    // Bundlers find the worker's file by this exact expression. The build writes it here with all
    // its imports inside, because Vite's dev server would serve the CommonJS ones unconverted.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("error", ({ message }) => onDeath(message));
    return { endpoint: worker, keepAlive() {}, terminate: () => worker.terminate() };
  },
  parent: () => globalThis as unknown as Endpoint,
  later: (action, milliseconds) => setTimeout(action, milliseconds),
};
