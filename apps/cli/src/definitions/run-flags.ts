import type { RunOptions } from "@bagwood/core";
import { runRules } from "@bagwood/core/internal/execution";
import type { ExperimentOptions, LossOptions } from "@bagwood/decomposition";
import { experimentRules, lossRules } from "@bagwood/decomposition/internal";
import { flagsFor, group } from "./flag.ts";

const { seed: _underRunning, ...designFlags } = flagsFor<
  Omit<ExperimentOptions, "executor" | "signal" | "onProgress" | "testInputs" | "trainInputs">
>("The experiment", experimentRules);

export const experimentFlags = designFlags;

export const lossFlags = flagsFor<LossOptions>("The experiment", lossRules);

export const seedFlag = flagsFor<Pick<RunOptions, "seed">>("Running", runRules);

export const localFlags = {
  ...seedFlag,
  ...group("Running", {
    threads: {
      kind: "number",
      value: "N",
      about: "how many fits run at once",
      default: "all cores, within a container's CPU quota",
    },
  }),
};

export const runFlags = {
  ...localFlags,
  ...group("Running", {
    redis: {
      kind: "text",
      value: "URL",
      about: "hand the fits to `bagwood worker` processes through this server",
      default: "$BAGWOOD_REDIS_URL",
    },
  }),
};

export const languageFlag = group("Output", {
  language: {
    kind: "text",
    value: "CODE",
    choices: ["en", "ja"],
    about: "the language of results, reports and messages",
    default: "en",
  },
});

/** What every command that prints a result takes. */
export const jsonFlag = group("Output", {
  json: { kind: "switch", about: "print the result as JSON" },
  ...languageFlag,
});

export const reportFlags = {
  ...jsonFlag,
  ...group("Output", {
    html: {
      kind: "output",
      value: "FILE",
      about: "also write a self-contained report with figures",
    },
  }),
};
