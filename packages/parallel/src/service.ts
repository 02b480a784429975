import type { Dataset, Job } from "@bagwood/core";
import { type Registry, runJob } from "@bagwood/core/internal/execution";
import { useRankBoard } from "@bagwood/tree/internal";
import { transfer } from "comlink";
import { loadLearners } from "./load-learners.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import type { Parcel } from "./shared-columns.ts";
import { transferables } from "./transferables.ts";

/** A job on its way to a worker, with the changes to that worker's store of datasets. */
export interface Delivery {
  readonly job: Omit<Job, "datasets">;
  readonly datasetIds: readonly number[];
  readonly added: readonly (readonly [id: number, parcel: Parcel])[];
  readonly released: readonly number[];
}

/** A job's result, and how long its thread worked on it. */
export interface Finished {
  readonly result: unknown;
  readonly milliseconds: number;
}

/** What a worker does for the thread that started it. */
export interface Service {
  /** Adds the learners of users' modules, and lists every kind that the worker now offers. */
  load(modules: readonly string[]): Promise<Outcome<string[]>>;
  run(delivery: Delivery): Promise<Outcome<Finished>>;
}

/** How a worker is handed on to a thread that did not start it. */
export interface Extension {
  /** Offers the same service on another line. */
  answerOn(port: MessagePort): void;
}

/** Serves the tasks and kinds of the given registries. */
export function createService(registries: readonly Registry[]): Service {
  const tasks = registries.flatMap((registry) => registry.tasks);
  const kinds = new Map(registries.flatMap((registry) => [...registry.kinds]));
  // Every job on a dataset gets the same object, so what a learner derives from it is reused.
  const store = new Map<number, Dataset>();

  const addLearners = async (modules: readonly string[]): Promise<string[]> => {
    for (const [kind, create] of await loadLearners(modules)) kinds.set(kind, create);
    return [...kinds.keys()];
  };

  const timed = async (job: Job): Promise<Finished> => {
    const start = performance.now();
    const result = await runJob(job, { tasks, kinds });
    return { result, milliseconds: performance.now() - start };
  };

  return {
    load: (modules) => outcomeOf(addLearners(modules)),
    async run({ job, datasetIds, added, released }) {
      for (const id of released) store.delete(id);
      for (const [id, { data, board }] of added) {
        store.set(id, data);
        if (board) useRankBoard(data, board);
      }
      const datasets = datasetIds.map((id) => store.get(id)!);
      const outcome = await outcomeOf(timed({ ...job, datasets }));
      return transfer(outcome, transferables(outcome, datasets));
    },
  };
}
