import type { Executor } from "../execution/executor.ts";
import type { Seed } from "../math/random.ts";
import { described } from "./descriptor.ts";
import { type Rule, type Rules, rule } from "./options.ts";

/** How far a long call has come, in its own units (members, fits). */
export interface Progress {
  /** The units that are done. */
  readonly completed: number;
  /** The units that are expected in all. */
  readonly total: number;
}

/** Taken by every long call. */
export interface RunOptions {
  /** The same seed gives the same bits on any executor. @defaultValue 0 */
  readonly seed?: Seed;
  /** Where the fits run, such as `threads()`. @defaultValue this thread */
  readonly executor?: Executor;
  /** Stops the work. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called as work completes. */
  readonly onProgress?: (progress: Progress) => void;
}

export const seedRule: Rule = rule.either(rule.number, rule.text);

export const runRules: Rules<RunOptions> = {
  seed: described(seedRule, {
    label: { en: "Seed", ja: "シード" },
    help: "the same seed gives the same result, on any number of threads or machines",
    default: 0,
    placeholder: "SEED",
  }),
  executor: rule.matching(
    "an executor, such as threads()",
    (value) => typeof Object(value).execute === "function",
  ),
  signal: rule.matching("an AbortSignal", (value) => value instanceof AbortSignal),
  onProgress: rule.function,
};

/** Lets other events in now and then, and throws once the run has been cancelled. */
export type Checkpoint = () => Promise<void>;

/** Short enough for a page to feel alive, long enough that the pauses cost a few percent. */
const millisecondsBetweenPauses = 50;

/** Makes the checkpoint that all the steps of one run share. */
export function createCheckpoint(signal?: AbortSignal): Checkpoint {
  let lastPause = performance.now();
  return async () => {
    if (performance.now() - lastPause > millisecondsBetweenPauses) {
      await new Promise((resolve) => setTimeout(resolve));
      lastPause = performance.now();
    }
    signal?.throwIfAborted();
  };
}
