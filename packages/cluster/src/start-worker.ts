import { hostname } from "node:os";
import type { Warning } from "@bagwood/core";
import { en, ja, warning, wordingOf } from "@bagwood/core/internal/messages";
import { checkOptions, type Rules, rule } from "@bagwood/core/internal/options";
import { sharedPool, threadRules } from "@bagwood/parallel/internal";
import { type Job as QueuedJob, WaitingError, Worker } from "bullmq";
import { briefly, connect } from "./connect.ts";
import { writeFailure } from "./failure-reason.ts";
import { type Offer, offersOf } from "./offered-code.ts";
import { builtInQueue, queueSettings, version } from "./protocol.ts";
import { explainRefusal, isRefusal } from "./refusals.ts";
import { announce, announceSeconds, withdraw } from "./roster.ts";
import { createBatchRunner } from "./run-batch.ts";
import { parseAddress, urlRule } from "./server-address.ts";
import { renewQueue } from "./store.ts";
import { printWarning, seldom } from "./warnings.ts";

/** The options of {@link startWorker}. */
export interface WorkerOptions {
  /** `redis://host:6379`, or `rediss://user:password@host:6380/0`. No message shows the password. */
  readonly url: string | URL;
  /** How many jobs run at once. @defaultValue one for each core */
  readonly threads?: number;
  /** Paths or file URLs of modules that export your own learners, made by `defineLearner`. */
  readonly modules?: readonly (URL | string)[];
  /**
   * Hears what does not stop the worker: `"job-failed"`, `"queue-error"` and `"redis-lost"`.
   * @defaultValue `console.warn` of the message
   */
  readonly onWarning?: (warning: Warning) => void;
}

/** A worker that is serving jobs. */
export interface ClusterWorker {
  /** Its host and process, as errors name it. */
  readonly name: string;
  /** The Redis server's address, without the password. */
  readonly server: string;
  /** How many threads run its jobs. */
  readonly threads: number;
  /** Stops at once, and hands the jobs that it was running back to the queue. */
  close(): Promise<void>;
}

const workerRules: Rules<WorkerOptions> = {
  url: urlRule,
  threads: threadRules.count,
  modules: threadRules.modules,
  onWarning: rule.function,
};

const workerSettings = {
  ...queueSettings,
  // Jobs run on other threads, so locks are renewed on time and a dead worker is noticed soon.
  lockDuration: 8000,
  stalledInterval: 2000,
  runRetryDelay: 1000,
  // How many workers a batch may outlive, before it counts as the thing that kills them.
  maxStalledCount: 3,
  removeOnComplete: { count: 0 },
  removeOnFail: { count: 0 },
};

/**
 * Serves jobs from Redis on this machine's threads, until it is closed. It runs the built-in
 * learners and those in `modules`, and never code that comes through the queue.
 *
 * @throws {@link InputError} if Redis cannot be reached, a module cannot be loaded, or an option is
 * wrong.
 * @see {@link cluster}
 */
export async function startWorker(options: WorkerOptions): Promise<ClusterWorker> {
  checkOptions("startWorker", options, workerRules);
  const { onWarning = printWarning } = options;
  const address = parseAddress("startWorker", options.url);
  const name = `${hostname()}:${process.pid}`;
  const pool = sharedPool({ count: options.threads, modules: options.modules });
  await pool.kinds();
  const offers = await offersOf(pool.modules, name);

  const redis = await connect(address, onWarning);
  const runBatch = createBatchRunner(redis, pool);
  const running = new Map<AbortController, Promise<void>>();

  const attempt = async (job: QueuedJob, signal: AbortSignal, offer?: Offer): Promise<void> => {
    try {
      await offer?.checkUnchanged();
      await runBatch(job.id!, signal);
    } catch (error) {
      if (signal.aborted) {
        await job.moveToWait(job.token);
        throw new WaitingError();
      }
      const cause = wordingOf(explainRefusal(address, error));
      const wording = { en: en`A job failed: ${cause}`, ja: ja`ジョブが失敗しました: ${cause}` };
      onWarning(warning("job-failed", wording));
      throw new Error(await writeFailure(error));
    }
  };

  const serve = (queue: string, offer?: Offer): Worker => {
    const take = (job: QueuedJob): Promise<void> => {
      const stop = new AbortController();
      const done = attempt(job, stop.signal, offer).finally(() => running.delete(stop));
      running.set(stop, done);
      return done;
    };
    // The extra batch is fetched while the others run, so that no thread waits for the network.
    const concurrency = pool.count + 1;
    const worker = new Worker(queue, take, { ...workerSettings, connection: redis, concurrency });
    return worker.on("error", (error) => {
      // BullMQ repeats a refused command at once, and for ever. The next heartbeat tries again.
      if (isRefusal(error)) void worker.pause(true);
      report(error);
    });
  };

  const warnOfQueue = seldom(onWarning);
  const report = (error: unknown): void => {
    // Every socket complains, again and again, when Redis goes away. One warning has said it.
    if (redis.status !== "ready" || "syscall" in Object(error)) return;
    const cause = address.explain(error);
    const wording = isRefusal(error)
      ? wordingOf(explainRefusal(address, error))
      : { en: en`The queue reports: ${cause}`, ja: ja`キューのエラーです: ${cause}` };
    warnOfQueue(warning("queue-error", wording));
  };

  const queues = Object.fromEntries(offers.map(({ kind, queue }) => [kind, queue]));
  const presence = { name, version, threads: pool.count, queues };
  await announce(redis, presence).catch((error) => {
    redis.disconnect();
    throw explainRefusal(address, error);
  });
  const workers = [serve(builtInQueue), ...offers.map((offer) => serve(offer.queue, offer))];
  const heartbeat = setInterval(() => {
    if (redis.status !== "ready") return;
    announce(redis, presence).catch(report);
    for (const worker of workers) {
      if (worker.isPaused()) void worker.resume();
      renewQueue(redis, worker.name).catch(report);
    }
  }, announceSeconds * 1000);

  return {
    name,
    server: address.label,
    threads: pool.count,
    async close() {
      clearInterval(heartbeat);
      await Promise.all(workers.map((worker) => worker.pause(true)));
      for (const stop of running.keys()) stop.abort();
      await briefly(Promise.allSettled([withdraw(redis, presence), ...running.values()]));
      await briefly(Promise.all(workers.map((worker) => worker.close(true))));
      redis.disconnect();
    },
  };
}
