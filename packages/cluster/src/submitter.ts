import { InputError, type Job } from "@bagwood/core";
import { kindsIn } from "@bagwood/core/internal/learners";
import { en, ja } from "@bagwood/core/internal/messages";
import { checkPlain, watchAborts } from "@bagwood/parallel/internal";
import type { Redis } from "ioredis";
import { Batcher } from "./batcher.ts";
import { Channel } from "./channel.ts";
import { builtInQueue, customKind } from "./protocol.ts";
import { isServed, queueOf, type Roster, readRoster } from "./roster.ts";
import type { ServerAddress } from "./server-address.ts";
import { checkWritable } from "./store.ts";
import { noWorkers, otherVersions, type Warn } from "./warnings.ts";

/** A job that has been handed over and has not settled. */
interface Open {
  readonly job: Job;
  readonly signal: AbortSignal;
  /** Whether it has gone to a queue. A user's learner has none until a worker offers it. */
  routed: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** For each thread: a batch running, a batch fetched, and two to cover for a slower worker. */
const batchesPerThread = 4;

/** Seconds enough for Redis to restart, and for workers started with the study to appear. */
const patience = { redis: 60, workers: 3 };

/** Routes jobs to their queues, and once a second looks after Redis, the workers and the leases. */
export class Submitter {
  readonly #redis: Redis;
  readonly #address: ServerAddress;
  readonly #onWarning: Warn;
  readonly #batcher = new Batcher();
  readonly #channels = new Map<string, Channel>();
  /** Settled once for each user's learner, so that a study never mixes two forms of its code. */
  readonly #queues = new Map<string, string>();
  readonly #open = new Set<Open>();
  readonly #watch = watchAborts((signal) => this.#cancel(signal));
  readonly #timer = setInterval(() => this.#tick(), 1000);
  #roster: Roster;
  #hasNamedOthers = false;
  #isWatching = false;
  #secondsWithout = { redis: 0, workers: 0 };

  constructor(redis: Redis, roster: Roster, address: ServerAddress, onWarning: Warn) {
    this.#redis = redis;
    this.#roster = roster;
    this.#address = address;
    this.#onWarning = onWarning;
    this.#nameOtherVersions();
  }

  get capacity(): number {
    const threads = this.#roster.workers.reduce((total, worker) => total + worker.threads, 0);
    return Math.max(threads, 1) * batchesPerThread * this.#batcher.jobsPerBatch;
  }

  /** Whether there are workers, and none of them has this user's learner. */
  lacks(kind: string): boolean {
    return this.#roster.workers.length > 0 && this.#queueFor({ kind, options: {} }) === undefined;
  }

  async execute(job: Job, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    checkPlain(job);
    this.#watch(signal);
    let open!: Open;
    return new Promise((resolve, reject) => {
      open = { job, signal, routed: false, resolve, reject };
      this.#open.add(open);
      this.#route(open);
    }).finally(() => this.#open.delete(open));
  }

  /** Fails the open jobs with `reason`, tells the workers to drop them, and disconnects. */
  async close(reason: unknown): Promise<void> {
    clearInterval(this.#timer);
    this.#failAll(reason);
    await Promise.all(Array.from(this.#channels.values(), (channel) => channel.close()));
    this.#redis.disconnect();
  }

  #queueFor(learner: Parameters<typeof customKind>[0]): string | undefined {
    const kind = customKind(learner);
    if (kind === undefined) return builtInQueue;
    const queue = this.#queues.get(kind) ?? queueOf(this.#roster.workers, kind);
    if (queue) this.#queues.set(kind, queue);
    return queue;
  }

  #route(open: Open): void {
    const queue = this.#queueFor(open.job.learner);
    // A blend can hold several users' learners, and a worker must offer each of them.
    const queues = kindsIn(open.job.learner).map((kind) => this.#queueFor({ kind, options: {} }));
    if (!queue || queues.includes(undefined)) return;
    if (!this.#channels.has(queue)) {
      this.#channels.set(queue, new Channel(queue, this.#redis, this.#batcher));
    }
    open.routed = true;
    this.#channels.get(queue)!.submit(open.job, open.signal).then(open.resolve, open.reject);
  }

  #cancel(signal: AbortSignal): void {
    for (const open of this.#open) if (open.signal === signal) open.reject(signal.reason);
    for (const channel of this.#channels.values()) void channel.drop((run) => run === signal);
  }

  #failAll(error: unknown): void {
    for (const open of this.#open) open.reject(error);
  }

  #tick(): void {
    if (!this.#isWatching) {
      this.#isWatching = true;
      this.#secondsWithout.redis = 0;
      void this.#lookAfter()
        .catch((error) => this.#failAll(error))
        .finally(() => {
          this.#isWatching = false;
        });
    } else if (this.#redis.status !== "ready" && ++this.#secondsWithout.redis >= patience.redis) {
      const { label } = this.#address;
      const wording = {
        en: en`Redis at ${label} has been away for ${patience.redis} seconds. When it is back, run the
          study again: built-in learners resume from the jobs that finished.`,
        ja: ja`${label} の Redis に ${patience.redis} 秒間接続できません。復旧してからもう一度実行すると、
          組み込みの学習器は完了したジョブの続きから再開します。`,
      };
      this.#failAll(new InputError("executor-unavailable", wording));
    }
  }

  async #lookAfter(): Promise<void> {
    this.#roster = await readRoster(this.#redis);
    for (const open of this.#open) if (!open.routed) this.#route(open);
    this.#nameOtherVersions();
    this.#hintAtWorkers();
    // A full Redis also refuses the workers' reports of their failures, which would never arrive.
    if (this.#open.size > 0) await checkWritable(this.#redis);
    await Promise.all(Array.from(this.#channels.values(), (channel) => channel.renew()));
  }

  #hintAtWorkers(): void {
    const stranded = [...this.#open].find(
      ({ job, routed }) => !routed || !isServed(this.#roster.workers, this.#queueFor(job.learner)),
    );
    this.#secondsWithout.workers = stranded ? this.#secondsWithout.workers + 1 : 0;
    if (!stranded || this.#secondsWithout.workers !== patience.workers) return;
    this.#onWarning(noWorkers(this.#address.label, customKind(stranded.job.learner)));
  }

  #nameOtherVersions(): void {
    if (this.#hasNamedOthers || this.#roster.others.length === 0) return;
    this.#hasNamedOthers = true;
    this.#onWarning(otherVersions(this.#roster.others));
  }
}
