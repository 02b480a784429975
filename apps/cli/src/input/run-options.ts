import type { Executor, RunOptions } from "@bagwood/core";
import { checkValue } from "@bagwood/core/internal/options";
import { threads } from "@bagwood/parallel";
import { getDefaultThreadCount, threadRules } from "@bagwood/parallel/internal";
import type { Values } from "../definitions/flag.ts";
import type { localFlags, runFlags } from "../definitions/run-flags.ts";
import type { Session } from "../session.ts";

type RunValues = Values<typeof runFlags>;

/** The server that the flag or the environment names, if any. */
export function redisUrl({ redis }: RunValues): string | undefined {
  return redis ?? (process.env.BAGWOOD_REDIS_URL || undefined);
}

/** The run options for work on this machine. */
export function localOptions(flags: Values<typeof localFlags>, session: Session): RunOptions {
  const { seed, threads: count = getDefaultThreadCount() } = flags;
  checkValue("threads", "threads", count, threadRules.count);
  const modules = [...session.modules.values()];
  const executor: Executor | undefined = count > 1 ? threads({ count, modules }) : undefined;
  return { seed, executor, onProgress: session.progress.update };
}

/** Has this machine's threads start while the table is read. A failure is reported by their first job. */
export function startThreads(flags: RunValues, session: Session): void {
  if (redisUrl(flags) !== undefined) return;
  const { executor } = localOptions(flags, session);
  executor?.offers("tree").catch(() => {});
}

/** The run options for work that may go to other machines. Only then is a Redis client loaded. */
export async function runOptions(flags: RunValues, session: Session): Promise<RunOptions> {
  const local = localOptions(flags, session);
  const url = redisUrl(flags);
  if (url === undefined) return local;
  if (flags.redis === undefined)
    session.note({
      en: "Using the workers at $BAGWOOD_REDIS_URL",
      ja: "$BAGWOOD_REDIS_URL のワーカーを使います",
    });
  const { cluster } = await import("@bagwood/cluster");
  const executor = cluster({ url, onWarning: session.warn });
  session.closeAtEnd(executor);
  return { ...local, executor };
}
