import {
  type Executor,
  InputError,
  type Learner,
  type Progress,
  type RunOptions,
  type Task,
  type Warning,
  type Wording,
} from "@bagwood/core";
import { describeStoredValues, gather, listStoredValues } from "@bagwood/core/internal/data";
import {
  applyRemedy,
  type Change,
  type DiagnoseOptions,
  type Diagnosis,
  diagnose,
  diagnosePredictions,
} from "@bagwood/diagnosis";
import { fitCheckedModel } from "@bagwood/diagnosis/internal";
import { save } from "@bagwood/ensemble";
import { hostedThreads } from "@bagwood/parallel/internal";
import { pickColumn } from "@bagwood/read";
import { rowResultsCsv } from "@bagwood/read/internal";
import { expose } from "comlink";
import type { Choices } from "./choices.ts";
import { modelFields, searchFields } from "./fields.ts";
import { createLearner } from "./learners.ts";
import { openDataset, openTable } from "./open-table.ts";
import type { Preview } from "./preview.ts";
import { holdersOf } from "./roles.ts";
import { optionsOf, valuesOf } from "./typed.ts";

/** Why the input was refused. */
export interface Refusal {
  readonly code: InputError["code"];
  readonly wording: Wording;
}

export type Outcome<Value> = { readonly value: Value } | { readonly refusal: Refusal };

/** A model's file, and the notice of which columns' values it holds. */
export interface SavedModel {
  readonly file: Blob;
  readonly storedValues: Wording;
}

/** What the model will be trained on. */
export interface Plan {
  readonly task: Task;
  readonly rowCount: number;
  readonly featureCount: number;
  readonly classCount: number;
  readonly warnings: readonly Warning[];
}

/** What a step says while it runs. `findings` is all that is known before the other learners. */
export type News = { readonly progress: Progress } | { readonly findings: Diagnosis };

export type Listener = (news: News) => void;

let executor: Executor | undefined;
let running = new AbortController();

/** Has fits run on threads that the page starts. */
function borrowThreads(line: MessagePort): void {
  executor = hostedThreads(line);
}

function cancel(): void {
  running.abort(new Error("The work was cancelled."));
}

/** Does one step, and abandons the one before. Bad input is an answer, and no exception. */
async function step<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Outcome<Value>> {
  cancel();
  running = new AbortController();
  try {
    return { value: await work(running.signal) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: { code: error.code, wording: error.wording } };
  }
}

function learnerOf(choices: Choices): Learner {
  return createLearner(choices).with(optionsOf(modelFields(choices), choices.settings));
}

function searchOf({ search }: Choices): DiagnoseOptions {
  return optionsOf(searchFields, search);
}

function variedOf(choices: Choices): DiagnoseOptions["vary"] {
  const { varied = "", values = "" } = choices.search;
  const field = modelFields(choices)[varied];
  return field && values.trim() !== "" ? { [varied]: valuesOf(field, values) } : undefined;
}

function runOptions(choices: Choices, signal: AbortSignal, tell: Listener): RunOptions {
  const onProgress = (progress: Progress): void => tell({ progress });
  return { seed: searchOf(choices).seed, executor, signal, onProgress };
}

const steps = {
  borrowThreads,
  cancel,

  open: (choices: Choices): Promise<Outcome<Preview>> =>
    step(async (signal) => (await openTable(choices, signal)).preview),

  prepare: (choices: Choices): Promise<Outcome<Plan>> =>
    step(async (signal) => {
      const { dataset, warnings } = await openDataset(choices, signal);
      const { task, rowCount, features, classes } = dataset;
      const featureCount = features.length - holdersOf("predicted", choices).length;
      return { task, rowCount, featureCount, classCount: classes.length, warnings };
    }),

  diagnose: (
    choices: Choices,
    tell: Listener,
  ): Promise<Outcome<{ diagnosis: Diagnosis; rowsCsv: Blob }>> =>
    step(async (signal) => {
      const opened = await openDataset(choices, signal);
      const { loss, otherLearners, maxFits } = searchOf(choices);
      const by = choices.search.by ? pickColumn(opened.table, choices.search.by) : undefined;
      const predicted = holdersOf("predicted", choices);
      const options = {
        ...runOptions(choices, signal, tell),
        loss,
        otherLearners,
        by: by && { ...by, values: gather(by.values, opened.rows) },
        perRow: true,
      };
      const { rows, ...diagnosis } = await (predicted.length > 0
        ? diagnosePredictions(opened.dataset, { ...options, predicted })
        : diagnose(opened.dataset, {
            ...options,
            learner: learnerOf(choices),
            vary: variedOf(choices),
            maxFits,
            onFindings: ({ rows: _, ...findings }) => tell({ findings }),
          }));
      const rowsCsv = new Blob([...rowResultsCsv(opened, rows!)], { type: "text/csv" });
      return { diagnosis, rowsCsv };
    }),

  /** The file of the diagnosed model with a change, fitted to all the rows. */
  train: (choices: Choices, change: Change, tell: Listener): Promise<Outcome<SavedModel>> =>
    step(async (signal) => {
      const { dataset, warnings } = await openDataset(choices, signal);
      const changed = applyRemedy(dataset, change, { learner: learnerOf(choices) });
      const model = await fitCheckedModel(changed, warnings, runOptions(choices, signal, tell));
      const bytes = save(model) as BlobPart;
      const file = new Blob([bytes], { type: "application/octet-stream" });
      return { file, storedValues: describeStoredValues(listStoredValues(model)) };
    }),
};

export type Steps = typeof steps;

expose(steps);
