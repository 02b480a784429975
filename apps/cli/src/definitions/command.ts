import type { Flags } from "./flag.ts";

/** A word that a command takes by position. */
export interface Argument {
  readonly name: string;
  readonly about: string;
  readonly optional?: boolean;
}

/** All that help and the manual say about a command. */
export interface Definition {
  /** One line, for the list of commands. */
  readonly summary: string;
  readonly description: string;
  readonly arguments: readonly Argument[];
  readonly flags: Flags;
  readonly examples: readonly (readonly [about: string, command: string])[];
}

const formats = "CSV or other delimited text, xlsx, Parquet or JSON; - for standard input";

export const file: Argument = { name: "FILE", about: `a table (${formats})` };

export const source: Argument = {
  name: "SOURCE",
  about: `a file (${formats}), or a name from \`bagwood datasets\``,
};

export const model: Argument = { name: "MODEL", about: "a file written by `bagwood train --out`" };
