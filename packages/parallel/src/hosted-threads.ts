// Threads for a worker, which its page starts for it. Firefox 153 can deadlock inside a worker's
// `new Worker` while a debugger watches, as one does under WebDriver. The page's own call never waits
// for the debugger. Jobs and results travel on a port of their own, so the page never handles them.
import type { Executor, Wording } from "@bagwood/core";
import { expose, transfer, wrap } from "comlink";
import { platform } from "#platform";
import type { StartedWorker } from "./platform.ts";
import { Pool } from "./pool.ts";
import type { Extension } from "./service.ts";

/** What a page does for its worker. */
interface Host {
  /** Starts a thread that answers on `port`. Resolves, to the reason, only if the thread dies. */
  start(id: number, port: MessagePort): Promise<string | Wording | undefined>;
  end(id: number): void;
}

/** The page's side of {@link hostedThreads}. */
export interface ThreadHost {
  /** To be transferred to the worker. */
  readonly line: MessagePort;
  /** Ends the threads, which would otherwise outlive the worker. */
  close(): void;
}

/** Starts and ends threads as the holder of its `line` asks. */
export function createThreadHost(): ThreadHost {
  const workers = new Map<number, StartedWorker>();
  const host: Host = {
    start: (id, port) =>
      new Promise((onDeath) => {
        const worker = platform.startWorker(onDeath);
        workers.set(id, worker);
        void wrap<Extension>(worker.endpoint).answerOn(transfer(port, [port]));
      }),
    end(id) {
      workers.get(id)?.terminate();
      workers.delete(id);
    },
  };
  const { port1, port2 } = new MessageChannel();
  expose(host, port1);
  return {
    line: port2,
    close() {
      port1.close();
      for (const id of workers.keys()) host.end(id);
    },
  };
}

/** Like `threads()`, but the host at the other end of `line` starts and ends the threads. */
export function hostedThreads(line: MessagePort): Executor {
  const host = wrap<Host>(line);
  let nextId = 0;
  return new Pool(platform.coreCount(), [], (onDeath) => {
    const id = nextId++;
    const { port1, port2 } = new MessageChannel();
    void host.start(id, transfer(port2, [port2])).then(onDeath);
    return {
      endpoint: port1,
      keepAlive() {},
      terminate() {
        port1.close();
        void host.end(id);
      },
    };
  });
}
