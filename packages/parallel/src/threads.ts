import type { Executor } from "@bagwood/core";
import { checkOptions, type Rules, rule } from "@bagwood/core/internal/options";
import { platform } from "#platform";
import { Pool } from "./pool.ts";

/** The options of {@link threads}. */
export interface ThreadOptions {
  /** How many threads run jobs, from 1 to 1024. @defaultValue one for each core, within the CPU quota */
  readonly count?: number;
  /**
   * Modules that export your own learners, made by `defineLearner`. Every thread imports them, so
   * they should only define things. Text is a path from the working directory in Node, and an
   * address relative to the page in a browser. A learner that is in none of them runs inline.
   */
  readonly modules?: readonly (URL | string)[];
}

export const threadRules: Rules<ThreadOptions> = {
  count: rule.integer(1, 1024),
  modules: rule.listOf(
    rule.matching("a URL or a path", (value) => value instanceof URL || typeof value === "string"),
  ),
};

/**
 * An executor that runs fits on several threads, in Node and in browsers. Results are the same,
 * bit for bit, as without it.
 *
 * There is nothing to close. Threads start on first use, end after ten idle seconds and never keep
 * a finished program alive. Calls with the same options share the same threads.
 *
 * @throws {@link InputError} for an unknown option or a value out of range.
 * @example
 * ```ts
 * import { fromMatrix, randomForest } from "@bagwood/ensemble";
 * import { threads } from "@bagwood/parallel";
 *
 * const data = fromMatrix([[1], [2], [3], [7], [8], [9]], ["a", "a", "a", "b", "b", "b"]);
 * const model = await randomForest().fit(data, { executor: threads() });
 * model.predict([[8]]); // ["b"]
 * ```
 */
export function threads(options: ThreadOptions = {}): Executor {
  checkOptions("threads", options, threadRules);
  return sharedPool(options);
}

/** The thread count when none is given: one for each core that this process may use. */
export function getDefaultThreadCount(): number {
  return platform.coreCount();
}

const pools = new Map<string, Pool>();

/** One pool for each set of options, so that `threads()` in a loop does not pile up workers. */
export function sharedPool({ count = getDefaultThreadCount(), modules = [] }: ThreadOptions): Pool {
  const urls = modules.map((module) => platform.moduleUrl(String(module)));
  const key = JSON.stringify([count, urls]);
  if (!pools.has(key)) pools.set(key, new Pool(count, urls));
  return pools.get(key)!;
}
