import type { Job } from "@bagwood/core";
import { contentHash } from "./content-hash.ts";

/** A batch costs the queue a millisecond or two, which is little beside this much work. */
const batchMilliseconds = 100;

/** Bounds the datasets and results that are in flight when jobs take next to no time. */
const mostJobs = 64;

/** Learns how long jobs take, and groups quick ones so that the queue's overhead stays small. */
export class Batcher {
  readonly #milliseconds = new Map<string, number>();
  /** How many jobs like the last that finished would make one batch. */
  jobsPerBatch = 1;

  /** Notes how long a job took. */
  record(job: Job, milliseconds: number): void {
    const counted = Math.max(milliseconds, batchMilliseconds / mostJobs);
    this.#milliseconds.set(likeness(job), counted);
    this.jobsPerBatch = Math.ceil(batchMilliseconds / counted);
  }

  /** Cuts requests into batches, in order. A job unlike any seen so far goes alone. */
  split<Request extends { readonly job: Job }>(requests: readonly Request[]): Request[][] {
    const batches: Request[][] = [];
    let filled = Infinity;
    for (const request of requests) {
      const expected = this.#milliseconds.get(likeness(request.job)) ?? Infinity;
      if (filled >= batchMilliseconds || expected >= batchMilliseconds) {
        batches.push([]);
        filled = 0;
      }
      batches.at(-1)!.push(request);
      filled += expected;
    }
    return batches;
  }
}

/** Jobs take about as long if they share a task and a learner, and their data are of like size. */
function likeness({ task, learner, datasets }: Job): string {
  const sizes = datasets.map(({ rowCount }) => Math.round(Math.log2(rowCount)));
  return contentHash([task, learner, sizes]);
}
