import manifest from "@bagwood/cluster/package.json" with { type: "json" };
import type { Job, LearnerSpec } from "@bagwood/core";
import { kindsIn } from "@bagwood/core/internal/learners";

/** Every package that computes is pinned by this one, so equal versions give equal bits. */
export const version: string = manifest.version;

/** Begins every key, BullMQ's included. */
export const prefix = "bagwood";

/** The keys that hold the bytes. BullMQ's own jobs are JSON, which has no NaN or typed arrays. */
export const keys = {
  /** A batch's orders. The key is also a lease: once it is gone, nobody wants the batch. */
  batch: (id: string): string => `${prefix}:batch:${id}`,
  dataset: (hash: string): string => `${prefix}:dataset:${hash}`,
  result: (hash: string): string => `${prefix}:result:${hash}`,
  roster: `${prefix}:roster`,
  /** Written only to learn whether Redis still takes writes. */
  probe: `${prefix}:probe`,
} as const;

/** Seconds until each kind of key expires. A submitter renews those that it is waiting on. */
export const lifetime = { batch: 60, dataset: 300, result: 86_400, queue: 86_400 } as const;

/**
 * Served by every worker of this version. Each user's learner has a queue of its own, named after
 * its code and the version, so no worker ever takes a job that it would have to refuse.
 */
export const builtInQueue = `built-in-${version}`;

/** What BullMQ's queues, workers and listeners share. Its version check needs `INFO`, which many accounts lack. */
export const queueSettings = { prefix, skipVersionCheck: true } as const;

/** A job as it lies in Redis. */
export interface Order {
  readonly job: Omit<Job, "datasets">;
  readonly datasetHashes: readonly string[];
  /** The key of its result. Equal jobs of built-in learners share it, so that a study can resume. */
  readonly hash: string;
}

/** The kind of the user's learner that a spec is built on, if there is one. */
export function customKind(spec: LearnerSpec): string | undefined {
  return kindsIn(spec).find((kind) => kind.startsWith("custom:"));
}
