import { randomUUID } from "node:crypto";
import { InputError, type Job } from "@bagwood/core";
import { en, ja } from "@bagwood/core/internal/messages";
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import type { Batcher } from "./batcher.ts";
import { encode } from "./codec.ts";
import { briefly } from "./connect.ts";
import { throwFailure } from "./failure-reason.ts";
import { keys, lifetime, type Order, queueSettings } from "./protocol.ts";
import { orderOf, readResults, renewQueue, storeDatasets } from "./store.ts";

/** A job that someone is waiting for. */
interface Request {
  readonly job: Job;
  readonly order: Order;
  timesSent: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Jobs of one run that travel as one BullMQ job. */
interface Batch {
  readonly requests: readonly Request[];
  readonly signal: AbortSignal;
}

/** How often a failing batch is tried, in case the fault was one machine's. */
const attempts = 3;

/** How often a job is sent when Redis keeps losing it. */
const mostSends = 5;

/**
 * A submitter's side of one queue. A job is done when its result is in Redis, whoever put it there
 * and however often. BullMQ's events only say when to look.
 */
export class Channel {
  readonly #redis: Redis;
  readonly #batcher: Batcher;
  readonly #queue: Queue;
  readonly #events: QueueEvents;
  readonly #unsent = new Map<AbortSignal, Request[]>();
  readonly #sent = new Map<string, Batch>();
  #missing = new Set<string>();
  #sending = Promise.resolve();

  constructor(name: string, redis: Redis, batcher: Batcher) {
    this.#redis = redis;
    this.#batcher = batcher;
    this.#queue = new Queue(name, { connection: redis, ...queueSettings });
    // From the start, since a quick batch can finish before the first read.
    this.#events = new QueueEvents(name, { connection: redis, ...queueSettings, lastEventId: "0" });
    this.#events.on("completed", ({ jobId }) => void this.#collect(jobId));
    this.#events.on("failed", ({ jobId, failedReason }) => void this.#collect(jobId, failedReason));
    // These repeat the connection's errors. `renew` makes up for any event that they cost.
    this.#queue.on("error", () => {});
    this.#events.on("error", () => {});
  }

  /** Resolves to the job's result. It may never settle once `signal` has aborted. */
  submit(job: Job, signal: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const order = orderOf(job);
      this.#enqueue({ job, order, timesSent: 0, resolve, reject }, signal);
    });
  }

  /** Extends the leases, and collects any batch that has left the queue unheard or been evicted. */
  async renew(): Promise<void> {
    const ids = [...this.#sent.keys()];
    const requests = [...this.#sent.values()].flatMap((batch) => batch.requests);
    const datasets = new Set(requests.flatMap(({ order }) => order.datasetHashes));
    const [queued] = await Promise.all([
      this.#queue.getRanges(["wait", "active"], 0, -1).then((found) => new Set(found)),
      ...Array.from(datasets, (hash) => this.#redis.expire(keys.dataset(hash), lifetime.dataset)),
      ...ids.map((id) => this.#redis.expire(keys.batch(id), lifetime.batch)),
    ]);
    // Missed once, a batch may still be on its way in, or the news of its failure on its way out.
    const missing = ids.filter((id) => !queued.has(id));
    const lost = missing.filter((id) => this.#missing.has(id));
    this.#missing = new Set(missing);
    await Promise.all(lost.map((id) => this.#collect(id)));
  }

  /** Gives up the batches of the runs that are over, which tells workers to drop them. */
  async drop(isOver: (run: AbortSignal) => boolean): Promise<void> {
    await this.#sending;
    const ids = [...this.#sent].filter(([, { signal }]) => isOver(signal)).map(([id]) => id);
    for (const id of ids) this.#sent.delete(id);
    await Promise.allSettled(
      ids.flatMap((id) => [this.#redis.del(keys.batch(id)), this.#queue.remove(id)]),
    );
  }

  /** Gives up every batch, and ends its own connection. The one that it was given stays open. */
  async close(): Promise<void> {
    await briefly(this.drop(() => true));
    await briefly(Promise.all([this.#events.close(), this.#queue.close()]));
  }

  /** Jobs that arrive together, or while others are being sent, are batched together. */
  #enqueue(request: Request, signal: AbortSignal): void {
    if (!this.#unsent.has(signal)) {
      this.#unsent.set(signal, []);
      this.#sending = this.#sending.then(async () => {
        await new Promise(setImmediate);
        const requests = this.#unsent.get(signal)!;
        this.#unsent.delete(signal);
        await this.#send(requests, signal).catch((error) => rejectAll(requests, error));
      });
    }
    this.#unsent.get(signal)!.push(request);
  }

  async #send(requests: readonly Request[], signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const unfinished = await this.#resolveFinished(requests);
    if (unfinished.some((request) => ++request.timesSent > mostSends)) {
      throw new InputError("executor-unavailable", {
        en: en`Redis keeps losing this study's jobs. Give it more memory, and set its
          maxmemory-policy to noeviction.`,
        ja: ja`Redis からジョブが繰り返し消えています。メモリを増やし、maxmemory-policy を noeviction に
          設定してください。`,
      });
    }
    const datasets = unfinished.flatMap(({ job }) => job.datasets);
    await storeDatasets(this.#redis, datasets);
    await Promise.all(
      this.#batcher.split(unfinished).map((requests) => this.#add({ requests, signal })),
    );
    await renewQueue(this.#redis, this.#queue.name);
  }

  async #add(batch: Batch): Promise<void> {
    const jobId = randomUUID();
    const orders = encode(batch.requests.map(({ order }) => order));
    await this.#redis.set(keys.batch(jobId), orders, "EX", lifetime.batch);
    const options = { jobId, attempts };
    const added = this.#queue.add("batch", {}, options);
    // Before the reply, because the event of its completion comes by another connection.
    this.#sent.set(jobId, batch);
    await added;
    await this.#redis.expire(this.#queue.toKey(jobId), lifetime.queue);
  }

  /** Settles a batch that has left the queue. Jobs that have neither result nor failure go again. */
  async #collect(id: string, failedReason?: string): Promise<void> {
    const batch = this.#sent.get(id);
    if (!batch) return;
    this.#sent.delete(id);
    try {
      const [unfinished] = await Promise.all([
        this.#resolveFinished(batch.requests),
        this.#redis.del(keys.batch(id)),
      ]);
      if (failedReason !== undefined) throwFailure(failedReason);
      for (const request of unfinished) this.#enqueue(request, batch.signal);
    } catch (error) {
      rejectAll(batch.requests, error);
    }
  }

  /** Resolves the requests whose results are in Redis, and returns the others. */
  async #resolveFinished(requests: readonly Request[]): Promise<Request[]> {
    const orders = requests.map(({ order }) => order);
    const results = await readResults(this.#redis, orders);
    for (const [index, finished] of results.entries()) {
      if (!finished) continue;
      this.#batcher.record(requests[index]!.job, finished.milliseconds);
      requests[index]!.resolve(finished.result);
    }
    return requests.filter((_, index) => !results[index]);
  }
}

function rejectAll(requests: readonly Request[], error: unknown): void {
  for (const request of requests) request.reject(error);
}
