import { randomUUID } from "node:crypto";
import type { Dataset, Job } from "@bagwood/core";
import type { Finished } from "@bagwood/parallel/internal";
import type { Redis } from "ioredis";
import { decode, encode } from "./codec.ts";
import { contentHash } from "./content-hash.ts";
import { customKind, keys, lifetime, type Order, prefix, version } from "./protocol.ts";

const hashes = new WeakMap<Dataset, string>();

function datasetHash(data: Dataset): string {
  if (!hashes.has(data)) hashes.set(data, contentHash(data));
  return hashes.get(data)!;
}

/**
 * Writes a job with hashes for its datasets. No hash covers all that a user's code imports or reads,
 * so a job that runs such code gets a unique hash, and its result is never reused.
 */
export function orderOf({ datasets, ...job }: Job): Order {
  const datasetHashes = datasets.map(datasetHash);
  const nonce = customKind(job.learner) && randomUUID();
  return { job, datasetHashes, hash: contentHash([version, nonce, job, datasetHashes]) };
}

/** Makes sure that Redis holds these datasets for a while. Only those it lacks are sent. */
export async function storeDatasets(redis: Redis, datasets: readonly Dataset[]): Promise<void> {
  const distinct = new Map(datasets.map((data) => [keys.dataset(datasetHash(data)), data]));
  await Promise.all(
    Array.from(distinct, async ([key, data]) => {
      if (await redis.expire(key, lifetime.dataset)) return;
      await redis.set(key, encode(data), "EX", lifetime.dataset);
    }),
  );
}

/** Saves a result. A job that ran twice writes the same result under the same key. */
export async function storeResult(redis: Redis, order: Order, finished: Finished): Promise<void> {
  await redis.set(keys.result(order.hash), encode(finished), "EX", lifetime.result);
}

/** Fetches each order's result, or `null` if it has none yet. */
export async function readResults(
  redis: Redis,
  orders: readonly Order[],
): Promise<(Finished | null)[]> {
  const values = await redis.mgetBuffer(orders.map(({ hash }) => keys.result(hash)));
  return values.map((bytes) => bytes && decode<Finished>(bytes));
}

const queueKeys = ["meta", "id", "events", "marker", "wait", "active", "stalled"];

/** Gives BullMQ's own keys, which it would keep for ever, a lifetime from now. */
export async function renewQueue(redis: Redis, queue: string): Promise<void> {
  await Promise.all(
    queueKeys.map((key) => redis.expire(`${prefix}:${queue}:${key}`, lifetime.queue)),
  );
}

/** Fails as any write would, if Redis is full or takes no writes. */
export async function checkWritable(redis: Redis): Promise<void> {
  await redis.set(keys.probe, "", "EX", 1);
}
