import type { Task } from "@bagwood/core";
import type { LearnerName } from "./learners.ts";
import type { Roles } from "./roles.ts";

/** What has been typed or picked, by option. */
export type Entries = Readonly<Record<string, string>>;

/**
 * All that the reader has chosen. Each call to the worker carries the whole of it, so a new worker
 * can take over from one that failed.
 */
export interface Choices {
  /** A file, or the name of a sample. */
  readonly input: File | string;
  /** Counts the inputs, because a file reaches the worker as another object each time. */
  readonly inputNumber: number;
  readonly reading: Entries;
  readonly target: string;
  readonly task: Task | "";
  readonly roles: Roles;
  readonly learner: LearnerName;
  readonly isBagged: boolean;
  /** The learner's options. */
  readonly settings: Entries;
  /** The options of the diagnosis. */
  readonly search: Entries;
}

export const noChoices: Choices = {
  input: "",
  inputNumber: 0,
  reading: {},
  target: "",
  task: "",
  roles: new Map(),
  learner: "forest",
  isBagged: false,
  settings: {},
  search: {},
};

export function sourceName({ input }: Choices): string {
  return typeof input === "string" ? input : input.name;
}
