import type { Executor, Job } from "@bagwood/core";
import { platform } from "#platform";
import { checkPlain } from "./check-plain.ts";
import type { StartWorker } from "./platform.ts";
import type { Finished } from "./service.ts";
import { createPacker } from "./shared-columns.ts";
import { startThread, type Thread } from "./thread.ts";
import { watchAborts } from "./watch-aborts.ts";
import { refuseInWorker } from "./worker-mark.ts";

/** A job that someone is waiting for. */
interface Request {
  readonly job: Job;
  readonly signal: AbortSignal;
  resolve(finished: Finished): void;
  reject(error: unknown): void;
}

/** A thread, and the requests that it has been sent, oldest first. */
interface Lane {
  readonly thread: Thread;
  readonly requests: Set<Request>;
  ready: boolean;
}

/** Results are collected in order, so the others need work to go on with while one is slow. */
const capacityPerThread = 4;

/** A worker's memory never shrinks, and it keeps its last datasets, so an idle one is ended. */
const idleMilliseconds = 10_000;

/** Shares jobs among threads, which it starts when they are needed and replaces when they end. */
export class Pool implements Executor {
  readonly capacity: number;
  /** The number of threads. */
  readonly count: number;
  /** The absolute URLs of users' modules. */
  readonly modules: readonly string[];
  readonly #startWorker: StartWorker;
  readonly #lanes = new Set<Lane>();
  readonly #watch = watchAborts((signal) => this.#cancel(signal));
  #pack = createPacker();
  #queue: Request[] = [];
  #kinds: Promise<string[]> | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    count: number,
    modules: readonly string[],
    startWorker: StartWorker = platform.startWorker,
  ) {
    this.capacity = count * capacityPerThread;
    this.count = count;
    this.modules = modules;
    this.#startWorker = startWorker;
  }

  /** Starts the threads, and lists the kinds of learner that they can rebuild. */
  kinds(): Promise<string[]> {
    this.#kinds ??= Promise.race(this.#fill()).catch((error) => {
      this.#kinds = undefined;
      throw error;
    });
    return this.#kinds;
  }

  async offers(kind: string): Promise<boolean> {
    return (await this.kinds()).includes(kind);
  }

  async execute(job: Job, signal: AbortSignal): Promise<unknown> {
    // Only threads that are starting list their kinds, so a job must not start them first.
    await this.kinds();
    return (await this.run(job, signal)).result;
  }

  /** Like `execute`, but also tells how long the job took. */
  run(job: Job, signal: AbortSignal): Promise<Finished> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      checkPlain(job);
      this.#watch(signal);
      this.#queue.push({ job, signal, resolve, reject });
      this.#dispatch();
    });
  }

  /** Starts the threads that are missing. Each promise lists the kinds that one of them offers. */
  #fill(): Promise<string[]>[] {
    refuseInWorker();
    return Array.from({ length: this.count - this.#lanes.size }, () => this.#open());
  }

  #open(): Promise<string[]> {
    const started = new Promise<string[]>((resolve, reject) => {
      const fail = (error: unknown): void => {
        reject(error);
        this.#lose(lane, error);
      };
      const lane: Lane = {
        thread: startThread(this.#startWorker, this.#pack, fail),
        requests: new Set(),
        ready: false,
      };
      this.#lanes.add(lane);
      lane.thread.load(this.modules).then((kinds) => {
        lane.ready = true;
        resolve(kinds);
        this.#dispatch();
      }, fail);
    });
    // Waiting jobs hear of a failure through #lose.
    started.catch(() => {});
    return started;
  }

  #dispatch(): void {
    if (this.#queue.length > 0) void this.#fill();
    // A second job waits at the thread, so that it never idles while its result travels. The last
    // few jobs are held back for whichever thread is free first.
    this.#feed(0, 1);
    this.#feed(1, this.count);

    clearTimeout(this.#idleTimer);
    if (this.#queue.length > 0 || [...this.#lanes].some((lane) => lane.requests.size > 0)) return;
    this.#idleTimer = platform.later(() => this.#closeAll(), idleMilliseconds);
  }

  /** Gives a job to each thread that has `load` of them, while at least `leastQueued` wait. */
  #feed(load: number, leastQueued: number): void {
    for (const lane of this.#lanes) {
      if (this.#queue.length < leastQueued) return;
      if (!lane.ready || lane.requests.size !== load) continue;
      const request = this.#queue.shift()!;
      const waiting = this.#queue.map(({ job }) => job);
      lane.requests.add(request);
      void lane.thread
        .run(request.job, waiting)
        .then(request.resolve, request.reject)
        .then(() => {
          lane.requests.delete(request);
          this.#dispatch();
        });
    }
  }

  /** Ends a thread, and puts its jobs back at the front of the queue. */
  #close(lane: Lane): void {
    lane.thread.stop();
    this.#lanes.delete(lane);
    this.#queue.unshift(...lane.requests);
    lane.requests.clear();
  }

  #closeAll(): void {
    for (const lane of this.#lanes) this.#close(lane);
    // Lets the shared copies go too.
    this.#pack = createPacker();
  }

  /** Only ending its thread stops a job that never yields. Other runs' jobs there start again. */
  #cancel(signal: AbortSignal): void {
    const isCancelled = (request: Request): boolean => request.signal === signal;
    for (const lane of this.#lanes) if ([...lane.requests].some(isCancelled)) this.#close(lane);
    for (const request of this.#queue.filter(isCancelled)) request.reject(signal.reason);
    this.#queue = this.#queue.filter((request) => !isCancelled(request));
    this.#dispatch();
  }

  /** A death fails the job that was running. A thread that cannot even start fails them all. */
  #lose(lane: Lane, error: unknown): void {
    if (!this.#lanes.has(lane)) return;
    const running = Math.min(lane.requests.size, 1);
    if (lane.ready) this.#close(lane);
    else this.#closeAll();
    const failed = this.#queue.splice(0, lane.ready ? running : Infinity);
    for (const request of failed) request.reject(error);
    this.#dispatch();
  }
}
