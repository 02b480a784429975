// The page's state: choices → preview → plan → result. It belongs to the module and not to a
// component, so it outlives a visit to another page and is shared by the two languages.
import type { Warning } from "@bagwood/core";
import type { Change, Diagnosis } from "@bagwood/diagnosis";
import { computed, reactive, shallowRef, type WritableComputedRef } from "vue";
import { type Choices, noChoices } from "./choices.ts";
import type { Preview } from "./preview.ts";
import { cancel, failure, run } from "./steps.ts";
import type { Plan, SavedModel } from "./worker.ts";

/** A diagnosis, and what it was made from. */
export interface Result {
  readonly choices: Choices;
  readonly notes: readonly Warning[];
  readonly diagnosis: Diagnosis;
  /** Absent until the diagnosis is complete. */
  readonly rowsCsv?: Blob;
}

export const choices = shallowRef(noChoices);
export const preview = shallowRef<Preview>();
export const plan = shallowRef<Plan>();
/** It stays on show while the choices change, so that nothing moves under the pointer. */
export const result = shallowRef<Result>();
/** Whether a diagnosis has been asked for, and has not yet ended. */
export const isDiagnosing = shallowRef(false);
/** Which folding sections are open. */
export const unfolded = reactive({
  reading: false,
  columns: false,
  model: false,
  search: false,
  notes: true,
});

/** One of the choices, for a control to edit. */
export function choice<Key extends keyof Choices>(key: Key): WritableComputedRef<Choices[Key]> {
  return computed({
    get: () => choices.value[key],
    set(value) {
      choices.value = { ...choices.value, [key]: value };
    },
  });
}

/** The choices that the preview and the plan were made from. */
const made: { preview?: Choices; plan?: Choices } = {};
const restsOn = {
  preview: ["input", "reading"],
  plan: ["input", "reading", "target", "task", "roles"],
} as const;

function isCurrent(stage: keyof typeof made): boolean {
  return restsOn[stage].every((key) => made[stage]?.[key] === choices.value[key]);
}

/** Starts afresh with another table. */
export function choose(input: File | string): void {
  choices.value = { ...noChoices, input, inputNumber: choices.value.inputNumber + 1 };
  preview.value = plan.value = result.value = made.preview = made.plan = undefined;
  isDiagnosing.value = false;
  void refresh();
}

/**
 * Brings the preview and the plan up to date, if they are not. That takes the worker from any
 * diagnosis that is under way, which then starts again with the new choices.
 */
export async function refresh(): Promise<void> {
  if (choices.value.input !== "" && !isCurrent("plan")) await advance();
}

export async function diagnose(): Promise<void> {
  isDiagnosing.value = true;
  await advance();
}

export function stop(): void {
  isDiagnosing.value = false;
  cancel();
}

async function advance(): Promise<void> {
  const isReady =
    (isCurrent("preview") || (await open())) && (isCurrent("plan") || (await prepare()));
  if (isReady && isDiagnosing.value) await measure();
  if (failure.value) isDiagnosing.value = false;
}

async function open(): Promise<boolean> {
  const asked = choices.value;
  made.preview = made.plan = undefined;
  const read = await run("open", (steps) => steps.open(asked));
  if (failure.value?.step === "open") preview.value = plan.value = undefined;
  if (!read) return false;
  [made.preview, preview.value] = [asked, read];
  choices.value = fittedTo(read, choices.value);
  return true;
}

/** Forgets the columns that a new reading no longer has. */
function fittedTo({ columns }: Preview, chosen: Choices): Choices {
  const { target, roles, search } = chosen;
  const names = new Set(columns.map(({ name }) => name));
  const last = columns.findLast(({ type }) => type !== "empty") ?? columns.at(-1);
  return {
    ...chosen,
    target: names.has(target) ? target : (last?.name ?? ""),
    roles: new Map([...roles].filter(([column]) => names.has(column))),
    search: names.has(search.by ?? "") ? search : { ...search, by: "" },
  };
}

async function prepare(): Promise<boolean> {
  const asked = choices.value;
  made.plan = undefined;
  const prepared = await run("prepare", (steps) => steps.prepare(asked));
  if (failure.value?.step === "prepare") plan.value = undefined;
  if (!prepared) return false;
  [made.plan, plan.value] = [asked, prepared];
  return true;
}

async function measure(): Promise<void> {
  const basis = { choices: choices.value, notes: plan.value!.warnings };
  const found = await run(
    "diagnose",
    (steps, tell) => steps.diagnose(basis.choices, tell),
    (diagnosis) => {
      result.value = { ...basis, diagnosis };
    },
  );
  if (found) [result.value, isDiagnosing.value] = [{ ...basis, ...found }, false];
}

/** The file of the model that a result is about, with a change. */
export function train(
  { choices: diagnosed }: Result,
  change: Change,
): Promise<SavedModel | undefined> {
  return run("train", (steps, tell) => steps.train(diagnosed, change, tell));
}
