import type { Wording } from "@bagwood/core";
import type { Endpoint } from "comlink";

/** A worker, as the thread that started it sees it. */
export interface StartedWorker {
  readonly endpoint: Endpoint;
  /** Sets whether a program with nothing else to do waits for this worker. */
  keepAlive(wanted: boolean): void;
  terminate(): void;
}

/** `onDeath` hears no reason if the worker's script could not be fetched. */
export type StartWorker = (onDeath: (reason?: string | Wording) => void) => StartedWorker;

/** All that differs between Node and browsers. */
export interface Platform {
  coreCount(): number;
  /** Whether a `SharedArrayBuffer` can be sent to a worker. */
  readonly sharesMemory: boolean;
  /** Makes a module's address absolute, because a worker would resolve it against its own. */
  moduleUrl(module: string): string;
  readonly startWorker: StartWorker;
  /** Inside a worker, the line to the thread that started it. */
  parent(): Endpoint;
  /** A `setTimeout` that keeps no program alive. */
  later(action: () => void, milliseconds: number): ReturnType<typeof setTimeout>;
}
