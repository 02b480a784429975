import type { Dataset, Job } from "@bagwood/core";
import type { Delivery } from "./service.ts";
import type { Packer, Parcel } from "./shared-columns.ts";

/**
 * Tracks the datasets that one worker holds. Given the next job and the jobs that are waiting, it
 * sends what the worker lacks and releases what none of them uses.
 */
export type DatasetLedger = (job: Job, waiting: readonly Job[]) => Delivery;

/** Makes the ledger of a worker that holds nothing yet. */
export function createDatasetLedger(pack: Packer): DatasetLedger {
  const held = new Map<Dataset, number>();
  let nextId = 0;

  return ({ datasets, ...job }, waiting) => {
    const released: number[] = [];
    for (const [data, id] of held) {
      if (datasets.includes(data) || waiting.some((next) => next.datasets.includes(data))) continue;
      held.delete(data);
      released.push(id);
    }
    const added: [number, Parcel][] = [];
    for (const data of datasets) {
      if (held.has(data)) continue;
      held.set(data, nextId);
      added.push([nextId++, pack(data)]);
    }
    return { job, datasetIds: datasets.map((data) => held.get(data)!), added, released };
  };
}
