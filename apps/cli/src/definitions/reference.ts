import type { Definition } from "./command.ts";
import { commands, overview } from "./commands.ts";
import { type Flag, flagName } from "./flag.ts";
import { localFlags } from "./run-flags.ts";

/** A flag as it is typed and explained. */
export interface FlagEntry {
  readonly name: string;
  readonly value: string | null;
  readonly about: string;
  readonly choices: readonly string[] | null;
  readonly default: string | null;
  readonly required: boolean;
  readonly group: string;
}

function describeExamples(examples: Definition["examples"]): { about: string; command: string }[] {
  return examples.map(([about, command]) => ({ about, command }));
}

function describeFlag([option, flag]: [string, Flag]): FlagEntry {
  return {
    name: flagName(option, flag),
    value: flag.value ?? null,
    about: flag.about,
    choices: flag.choices ?? null,
    default: flag.default ?? null,
    required: flag.required ?? false,
    group: flag.group ?? "Options",
  };
}

/** What the build writes to dist/commands.json, for the parser, the help and the manual. */
export const reference = {
  ...overview,
  examples: describeExamples(overview.examples),
  /** A script may pass these to every command, even one that has no use for them. */
  alwaysAccepted: Object.entries<Flag>(localFlags).map(describeFlag),
  commands: Object.entries<Definition>(commands).map(([name, command]) => ({
    name,
    summary: command.summary,
    description: command.description,
    arguments: command.arguments.map((argument) => ({ optional: false, ...argument })),
    flags: Object.entries(command.flags).map(describeFlag),
    examples: describeExamples(command.examples),
  })),
};

export type Reference = typeof reference;
