import type { Progress, RunContext } from "@bagwood/core";

/** Work that has not begun, and what it will take. */
export interface Step<Result, Input = void> {
  /** It is expected to take as long as this many trees on the whole table. */
  readonly cost: number;
  /** The most times that it fits the learner that is diagnosed, whatever its options. */
  readonly fits: number;
  run(context: RunContext, input: Input): Promise<Result>;
}

/** The step that does these in turn. */
export function inOrder<Result>(steps: readonly Step<Result>[]): Step<Result[]> {
  const total = steps.reduce((cost, step) => cost + step.cost, 0);
  return {
    cost: total,
    fits: steps.reduce((fits, step) => fits + step.fits, 0),
    async run(context) {
      const results: Result[] = [];
      let done = 0;
      for (const step of steps) {
        await context.checkpoint();
        results.push(await step.run(partOf(context, done / total, step.cost / total)));
        done += step.cost;
      }
      return results;
    },
  };
}

/** The same work, with its result changed. */
export function mapStep<From, To>(step: Step<From>, change: (result: From) => To): Step<To> {
  return { ...step, run: async (context) => change(await step.run(context)) };
}

/** The context of a part of some work, which begins at `start` and takes this `share` of it. */
export function partOf(context: RunContext, start: number, share: number): RunContext {
  const onProgress = (part: Progress): void =>
    context.onProgress?.({ completed: start + share * shareOf(part), total: 1 });
  return { ...context, onProgress };
}

function shareOf({ completed, total }: Progress): number {
  return total > 0 ? Math.min(1, completed / total) : 1;
}

/** Runs a step that has been booked. */
export type Booked<Result, Input = void> = (input: Input) => Promise<Result>;

/** What a diagnosis can do without, if it may not fit the learner often enough. */
export type OptionalStep =
  | "parts"
  | "learning-curve"
  | "importances"
  | "checks"
  | "causes"
  | "settings"
  | "columns"
  | "bagging"
  | "combinations"
  | "terms";

/** Steps of progress in a whole diagnosis. */
const progressSteps = 1000;

/** Keeps the steps of one diagnosis within a number of fits, and reports their progress as one. */
export class Agenda {
  /** The fits of every step booked so far. */
  fits = 0;
  /** The steps that would have taken too many. */
  readonly skipped: OptionalStep[] = [];
  readonly #context: RunContext;
  readonly #mostFits: number;
  #total = 0;
  #done = 0;
  #reported = -1;

  constructor(context: RunContext, mostFits = Infinity) {
    this.#context = context;
    this.#mostFits = mostFits;
  }

  /** Counts a step in. It runs when the result is called, which it need not be. */
  book<Result, Input>(step: Step<Result, Input>): Booked<Result, Input> {
    this.fits += step.fits;
    this.#total += step.cost;
    return async (input) => {
      await this.#context.checkpoint();
      const onProgress = (part: Progress): void =>
        this.#report((this.#done + step.cost * shareOf(part)) / this.#total);
      const result = await step.run({ ...this.#context, onProgress }, input);
      onProgress({ completed: 1, total: 1 });
      this.#done += step.cost;
      return result;
    };
  }

  /** The same, or `null` if the step would take the fits past their limit. */
  bookIfAffordable<Result, Input>(
    name: OptionalStep,
    step: Step<Result, Input>,
  ): Booked<Result, Input> | null {
    if (this.fits + step.fits <= this.#mostFits) return this.book(step);
    if (!this.skipped.includes(name)) this.skipped.push(name);
    return null;
  }

  /** Passes over the steps that turned out not to be needed. */
  finish(): void {
    this.#report(1);
  }

  #report(share: number): void {
    const completed = Math.floor(progressSteps * share);
    if (!(completed > this.#reported)) return;
    this.#reported = completed;
    this.#context.onProgress?.({ completed, total: progressSteps });
  }
}
