import type { Dataset } from "../data/dataset.ts";
import type { LearnerSpec } from "../learners/learner-spec.ts";

/**
 * One independent piece of work. It and its result are plain data: objects, arrays, typed arrays
 * and primitives. The result depends on nothing but the job.
 */
export interface Job {
  /** The name of what to do, which a worker looks up among its own tasks. */
  readonly task: string;
  /** The learner, for the worker to rebuild. */
  readonly learner: LearnerSpec;
  /** By reference: an executor sends each distinct object to a worker once, and caches it there. */
  readonly datasets: readonly Dataset[];
  /** The seed path. */
  readonly path: string;
  /** Whatever else the task needs. */
  readonly params: unknown;
}

/** Runs jobs somewhere else: on threads, or on other machines. */
export interface Executor {
  /** How many jobs to hand over before waiting for the oldest, so that no worker goes idle. */
  readonly capacity: number;
  /** Whether the workers can rebuild a learner of this kind. If not, its jobs run inline. */
  offers(kind: string): Promise<boolean>;
  /** Runs one job. When `signal` aborts, it stops the job and rejects. */
  execute(job: Job, signal: AbortSignal): Promise<unknown>;
}
