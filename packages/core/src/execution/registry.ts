import type { Learner } from "../learners/learner.ts";
import type { LearnerFactory } from "../learners/learner-descriptor.ts";
import type { LearnerSpec } from "../learners/learner-spec.ts";
import { InputError } from "../messages/errors.ts";
import { show } from "../messages/show.ts";
import { listed } from "../messages/suggest.ts";
import { en, ja } from "../messages/wording.ts";
import type { Job } from "./executor.ts";
import type { JobTask } from "./run-jobs.ts";

/** Everything that a worker is willing to run. Each package exports its own part of it. */
export interface Registry {
  readonly tasks: readonly JobTask[];
  readonly kinds: ReadonlyMap<string, LearnerFactory>;
}

/** Runs a job that has travelled. It can name code in the registry, and bring none of its own. */
export async function runJob(job: Job, registry: Registry): Promise<unknown> {
  const task = registry.tasks.find(({ name }) => name === job.task);
  if (!task) {
    throw new InputError("executor-unavailable", {
      en: `This worker has no task ${show(job.task)}. Install the same version of Bagwood on it.`,
      ja: `このワーカーにはタスク ${show(job.task)} がありません。同じバージョンの Bagwood を入れてください。`,
    });
  }
  // A worker is stopped from outside, so its checkpoint has no reason to pause.
  return task.run({ ...job, learner: rebuildLearner(job.learner, registry) }, async () => {});
}

function rebuildLearner(
  { kind, options, base, parts = [] }: LearnerSpec,
  registry: Registry,
): Learner {
  const create = registry.kinds.get(kind);
  const rebuild = (part: LearnerSpec): Learner => rebuildLearner(part, registry);
  if (create) return create(options, ...(base ? [base] : parts).map(rebuild));
  const known = listed([...registry.kinds.keys()]);
  throw new InputError("executor-unavailable", {
    en: en`This worker has no learner ${show(kind)}, only ${known}. Start it with the module that
      defines that learner.`,
    ja: ja`このワーカーには学習器 ${show(kind)} がなく、使えるのは ${known} だけです。
      その学習器を定義したモジュールを指定して起動してください。`,
  });
}
