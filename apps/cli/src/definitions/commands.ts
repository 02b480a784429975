import type { Definition } from "./command.ts";
import type { Values } from "./flag.ts";
import { interpreterFlags } from "./learner-flags.ts";
import { evaluate, exportModel, inspect, predict, train } from "./model-commands.ts";
import { jsonFlag, languageFlag } from "./run-flags.ts";
import { bootstrap, correlation, decompose, demo, diagnose, sweep } from "./study-commands.ts";

const datasets = {
  summary: "List the generators and bundled tables",
  description:
    "Lists the names that can stand in for a file. Given one, it prints its rows as CSV.",
  arguments: [{ name: "NAME", about: "a generator or a bundled table", optional: true }],
  flags: {
    rows: {
      kind: "number",
      value: "N",
      about: "the rows to draw from a generator",
      default: "1000",
    },
    seed: { kind: "number", value: "SEED", about: "decides which rows are drawn", default: "0" },
    ...jsonFlag,
  },
  examples: [
    ["List them", "bagwood datasets"],
    ["Get a file to try things on", "bagwood datasets penguins > penguins.csv"],
  ],
} as const satisfies Definition;

const worker = {
  summary: "Run fits for commands on other machines",
  description:
    "Takes jobs from a Redis server until it is stopped. It runs the built-in learners and the modules named here, and never code that arrives with a job.",
  arguments: [],
  flags: {
    redis: {
      kind: "text",
      value: "URL",
      about: "the server, as redis://host:6379 or rediss://user:password@host:6380",
      default: "$BAGWOOD_REDIS_URL",
    },
    threads: {
      kind: "number",
      value: "N",
      about: "how many fits run at once",
      default: "all cores",
    },
    learner: {
      kind: "list",
      value: "MODULES",
      about: "files of your own learners, such as model.py or ./mine.mjs",
    },
    ...interpreterFlags,
    ...languageFlag,
  },
  examples: [
    ["On each machine", "bagwood worker --redis redis://localhost:6379"],
    [
      "Then, from anywhere",
      "bagwood sweep houses.csv --vary max-features=1,2,4,8 --redis redis://localhost:6379",
    ],
  ],
} as const satisfies Definition;

/** Every command, in the order of the help. This is data: importing it runs nothing. */
export const commands = {
  demo,
  diagnose,
  train,
  inspect,
  predict,
  evaluate,
  export: exportModel,
  decompose,
  sweep,
  correlation,
  bootstrap,
  datasets,
  worker,
};

export type CommandName = keyof typeof commands;

/** The flags that were given to one command. */
export type FlagsOf<Name extends CommandName> = Values<(typeof commands)[Name]["flags"]>;

/** What is said of the program as a whole. */
export const overview = {
  description:
    "Decision trees, bagging and random forests: why a model errs, and what would lower its error.",
  examples: [
    ["See the ideas at work", "bagwood demo"],
    [
      "Find out what would improve a model of your table",
      "bagwood diagnose data.csv --target price",
    ],
    ["Train a forest and save it", "bagwood train data.csv --target price --out model.bagwood"],
    ["Use it", "bagwood predict model.bagwood new.csv"],
    ["Read a command's flags and examples", "bagwood train --help"],
  ],
  notes:
    "Results go to standard output; progress and warnings go to standard error. The exit status is 0, 2 for input that you can correct, or 1 for anything else.",
} as const;
