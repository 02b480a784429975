import { type Flag, group } from "./flag.ts";
import { builtInLearners } from "./learner-catalog.ts";
import { settingFlags } from "./setting-flags.ts";

export const interpreterFlags = group("Other learners", {
  python: {
    kind: "text",
    value: "PATH",
    about: "the interpreter of a .py learner",
    default: "the active environment's",
  },
  rscript: {
    kind: "text",
    value: "PATH",
    about: "the interpreter of an .R learner",
    default: "Rscript",
  },
});

export const learnerFlags = {
  ...settingFlags,
  ...group("Other learners", {
    option: { kind: "repeated", value: "NAME=VALUE", about: "set an option of your own learner" },
  }),
  ...interpreterFlags,
};

const learnerNames =
  `${[...builtInLearners.keys()].join(", ")}, or a file of your own such as model.py, model.R or ` +
  "./mine.mjs; bagged: or iterated: may go before any of them, and blend:forest+linear blends " +
  "those that you name";

/** The `--learner` flag of a command that takes one. */
export function oneLearner(otherwise: string): Flag & { kind: "text" } {
  return { kind: "text", value: "NAME", about: learnerNames, default: otherwise };
}

export const severalLearners = {
  kind: "list",
  value: "NAMES",
  about: `separated by commas: ${learnerNames}`,
  default: "tree,bagging,forest",
} as const;
