import type { Progress } from "@bagwood/core";
import type { TableSource } from "@bagwood/read";
import { printMessage } from "./terminal/print.ts";
import { ProgressBar } from "./terminal/progress-bar.ts";
import { spellFlag } from "./terminal/spell-flag.ts";

/** The origin of a message. `"model-output"` is a line that a user's model printed. */
export type MessageKind = "status" | "warning" | "model-output";

/** What differs between a command that runs in a terminal and one that runs for a client. */
export interface FrontEnd {
  readonly progress: { update(progress: Progress): void; clear(): void };
  /** Writes an option, with or without a value, as the user would pass it. */
  formatOption(name: string, value?: unknown): string;
  printMessage(line: string, kind: MessageKind): void;
  /** An in-memory table, which takes the place of the command's SOURCE. */
  readonly table?: TableSource;
  /** Display names of external learners, by path. */
  readonly learnerNames?: Readonly<Record<string, string>>;
}

export function createTerminalFrontEnd(): FrontEnd {
  return { progress: new ProgressBar(), formatOption: spellFlag, printMessage };
}
