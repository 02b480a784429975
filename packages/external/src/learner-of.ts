import { basename } from "node:path";
import {
  type Dataset,
  type Learner,
  type Predictor,
  selectRows,
  type Trainer,
} from "@bagwood/core";
import { activeRows, repeatRows } from "@bagwood/core/internal/data";
import { beginFit, createModel, externalKind } from "@bagwood/core/internal/learners";
import { checkOptions, rule } from "@bagwood/core/internal/options";
import { hostOf } from "./host.ts";
import type { Program } from "./program.ts";
import type { Signature } from "./protocol.ts";

/** A learner whose fits live in another process. */
export interface ExternalLearner extends Learner {
  /** Lets threads and workers run it: list it in their `modules`. */
  readonly module: URL;
  with(options: object): ExternalLearner;
}

const jsonValue = rule.matching("a value that JSON can hold", function isJson(value): boolean {
  if (value === null || ["string", "number", "boolean"].includes(typeof value)) return true;
  const isPlain = Array.isArray(value) || Object(value).constructor === Object;
  return isPlain && value !== undefined && Object.values(value as object).every(isJson);
});

/** Makes the learner of a file that has been loaded, with these options for its `make_model`. */
export function learnerOf(
  program: Program,
  signature: Signature,
  options: object = {},
): ExternalLearner {
  const { options: named = [], anyOption = false } = signature;
  const optionNames = [...new Set([...named, ...Object.keys(options)])];

  const prepare =
    (data: Dataset): Trainer =>
    (counts, context) => {
      const sample = counts ? repeatRows(data, counts) : selectRows(data, activeRows(data));
      return onlyClass(sample) ?? hostOf(program).fit(sample, options, context);
    };

  const module = new URL("./external-module.js", import.meta.url);
  module.searchParams.set("learner", JSON.stringify([program, signature]));

  return {
    name: program.name,
    spec: { kind: externalKind(basename(program.file), program.hash), options },
    optionNames,
    takesAnyOption: anyOption,
    module,
    with(changes) {
      const allowed = anyOption ? Object.keys(changes ?? {}) : named;
      checkOptions(
        program.name,
        changes,
        Object.fromEntries(allowed.map((name) => [name, jsonValue])),
      );
      const set = Object.entries({ ...options, ...changes }).filter(
        ([, value]) => value !== undefined,
      );
      return learnerOf(program, signature, Object.fromEntries(set));
    },
    prepare,
    async fit(data, runOptions = {}) {
      const predictor = await prepare(data)(null, beginFit(data, runOptions));
      runOptions.onProgress?.({ completed: 1, total: 1 });
      return { ...createModel(data, predictor), ...predictor };
    },
  };
}

/** A resample can hold a single class. Many classifiers refuse that, and none could predict another. */
function onlyClass({ task, classes, targets }: Dataset): Predictor | undefined {
  const first = targets[0];
  if (task === "regression" || targets.some((code) => code !== first)) return undefined;
  return {
    outputs: ({ rowCount }) =>
      new Float64Array(rowCount * classes.length).map((_, i) =>
        Number(i % classes.length === first),
      ),
  };
}
