import { expose } from "comlink";
import { type ExperimentName, experiments } from "../experiments/index.ts";
import type { Settings } from "./definition.ts";

let current = new AbortController();

/** Runs an experiment, and abandons the one before: nobody will look at it. */
function run(name: ExperimentName, settings: Settings): Promise<unknown> {
  current.abort(new Error("A newer run replaced this one."));
  current = new AbortController();
  return experiments[name](settings as never, current.signal);
}

export type Run = typeof run;

expose(run);
