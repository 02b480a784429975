// Turns what a message or a remedy advises into the choices that follow it.
import type { Task } from "@bagwood/core";
import { type Piece, resolveParts } from "@bagwood/core/internal/messages";
import type { Change, Remedy } from "@bagwood/diagnosis";
import type { Choices, Entries } from "./choices.ts";
import { modelFields, readFields } from "./fields.ts";
import { roleNames, withRole } from "./roles.ts";
import { entryFor } from "./typed.ts";

/** An option and the value to give it. */
export interface Hint {
  readonly option: string;
  readonly value?: unknown;
}

/** The settings that a message advises, and that the page has a control for. */
export function hintsIn(said: Piece, language: "en" | "ja", choices: Choices): Hint[] {
  const hints = resolveParts(said, { language }).flatMap((part) =>
    typeof part === "object" && "value" in part && withHint(choices, part) ? [part] : [],
  );
  return [...new Map(hints.map((hint) => [JSON.stringify(hint), hint])).values()];
}

/** `undefined` if no control sets the option. */
export function withHint(choices: Choices, { option, value }: Hint): Choices | undefined {
  const { reading, roles, settings } = choices;
  const role = roleNames.find((name) => name === option);
  if (role) {
    const columns = [value].flat().map(String);
    return { ...choices, roles: columns.reduce((all, name) => withRole(all, name, role), roles) };
  }
  if (option === "task") return { ...choices, task: value as Task };
  if (Object.hasOwn(readFields, option)) {
    // Lists add up, while any other option has one value.
    const earlier = readFields[option]!.item && reading[option] ? `${reading[option]}, ` : "";
    return { ...choices, reading: { ...reading, [option]: earlier + entryFor(value) } };
  }
  if (!Object.hasOwn(modelFields(choices), option)) return undefined;
  return { ...choices, settings: { ...settings, [option]: entryFor(value) } };
}

/** More data, and a correction of given predictions, are for the reader to make. */
export function canApply({ learner, options, ignore, calendar }: Remedy): boolean {
  return learner !== null || Object.keys(options).length + ignore.length + calendar.length > 0;
}

/** Sets the controls to the model that a remedy describes. */
export function withChange(choices: Choices, change: Change): Choices {
  const { learner, options, ignore, calendar } = change;
  const changed = Object.entries({ ignore, calendar }).reduce(
    (all, [option, value]) => withHint(all, { option, value })!,
    choices,
  );
  const entries: Entries = Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, entryFor(value)]),
  );
  if (learner && learner !== "bagging") {
    return { ...withLearner(changed, learner), settings: entries };
  }
  const isBagged = choices.isBagged || learner === "bagging";
  return { ...changed, isBagged, settings: { ...choices.settings, ...entries } };
}

/** Another learner starts from its own defaults. */
export function withLearner(choices: Choices, learner: Choices["learner"]): Choices {
  const { varied, values, ...search } = choices.search;
  return { ...choices, learner, isBagged: false, settings: {}, search };
}
