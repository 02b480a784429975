import type { Dataset } from "../data/dataset.ts";
import type { Learner } from "../learners/learner.ts";
import { kindsIn, type LearnerSpec } from "../learners/learner-spec.ts";
import { type Checkpoint, createCheckpoint, type RunOptions } from "../options/run-options.ts";
import type { Executor } from "./executor.ts";

/** A job before it travels, or after it arrives: it holds the learner itself. */
export interface Work<Params> {
  readonly learner: Learner;
  readonly datasets: readonly Dataset[];
  readonly path: string;
  readonly params: Params;
}

/** Something that a job can ask for. A worker finds it by name. */
export interface JobTask<Params = unknown, Result = unknown> {
  readonly name: string;
  run(work: Work<Params>, checkpoint: Checkpoint): Promise<Result>;
}

/**
 * Runs a task on each piece of work, and yields the results in the order of the work, whichever
 * finishes first. Work is drawn only as the executor has room for it. A failure, or leaving the
 * loop early, stops every job that is still running. A run inside another job passes that job's
 * checkpoint.
 */
export async function* runJobs<Params, Result>(
  task: JobTask<Params, Result>,
  pieces: Iterable<Work<Params>>,
  { executor, signal }: RunOptions,
  checkpoint: Checkpoint = createCheckpoint(signal),
): AsyncGenerator<Result> {
  const finished = new AbortController();
  const stop = signal ? AbortSignal.any([signal, finished.signal]) : finished.signal;
  const waiting: (() => Promise<Result>)[] = [];
  const oldest = async (): Promise<Result> => {
    await checkpoint();
    return waiting.shift()!();
  };

  try {
    for (const work of pieces) {
      signal?.throwIfAborted();
      const { spec } = work.learner;
      if (executor && (await travels(spec, executor))) {
        const result = executor.execute({ ...work, task: task.name, learner: spec }, stop);
        // A failure is reported when its turn comes, so the error is the same on every executor.
        result.catch(() => {});
        waiting.push(() => result as Promise<Result>);
      } else {
        waiting.push(() => task.run(work, checkpoint));
      }
      if (waiting.length >= (executor?.capacity ?? 1)) yield await oldest();
    }
    while (waiting.length > 0) yield await oldest();
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    finished.abort();
  }
}

async function travels(spec: LearnerSpec, executor: Executor): Promise<boolean> {
  for (const kind of kindsIn(spec)) if (!(await executor.offers(kind))) return false;
  return true;
}
