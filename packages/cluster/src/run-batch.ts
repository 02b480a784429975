import type { Dataset } from "@bagwood/core";
import type { Finished, Pool } from "@bagwood/parallel/internal";
import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { decode } from "./codec.ts";
import { keys, type Order } from "./protocol.ts";
import { storeResult } from "./store.ts";

/**
 * Runs a batch's jobs, and stores each result as it comes. It leaves out a job whose dataset has
 * gone from Redis, which the submitter then sends again, and stops once nobody wants the batch.
 */
export type BatchRunner = (id: string, signal: AbortSignal) => Promise<void>;

const cacheLimits = { maxSize: 2 ** 30, max: 10_000, ttl: 10 * 60_000 };
const leaseCheckMilliseconds = 1000;

/** Makes the runner of one worker, with its cache of datasets. */
export function createBatchRunner(redis: Redis, pool: Pool): BatchRunner {
  const datasets = new LRUCache<string, Dataset>({
    ...cacheLimits,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    ignoreFetchAbort: true,
    sizeCalculation: ({ rowCount, columns }) => 1 + 8 * rowCount * (columns.length + 1),
    async fetchMethod(hash) {
      const bytes = await redis.getBuffer(keys.dataset(hash));
      return bytes ? decode<Dataset>(bytes) : undefined;
    },
  });

  const run = async (order: Order, signal: AbortSignal): Promise<Finished | undefined> => {
    const [isDone, ...found] = await Promise.all([
      redis.exists(keys.result(order.hash)),
      ...order.datasetHashes.map((hash) => datasets.fetch(hash)),
    ]);
    if (isDone || !found.every((data) => data !== undefined)) return undefined;
    return pool.run({ ...order.job, datasets: found }, signal);
  };

  return async (id, signal) => {
    const bytes = await redis.getBuffer(keys.batch(id));
    if (!bytes) return;
    const over = new AbortController();
    const stop = AbortSignal.any([signal, over.signal]);
    const leaseCheck = setInterval(() => {
      redis
        .exists(keys.batch(id))
        .then((isWanted) => isWanted || over.abort(), over.abort.bind(over));
    }, leaseCheckMilliseconds);

    const running = decode<Order[]>(bytes).map(async (order) => {
      const finished = await run(order, stop);
      if (finished) await storeResult(redis, order, finished);
    });
    for (const job of running) job.catch(() => {});
    try {
      // In order, so that the failure reported is the one that an inline run would meet.
      for (const job of running) await job;
    } catch (error) {
      if (!over.signal.aborted) throw error;
    } finally {
      clearInterval(leaseCheck);
      over.abort();
    }
  };
}
