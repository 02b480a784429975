import { InputError, type Inputs, type ModelInput, type Source } from "@bagwood/core";
import { checkSize, encodeInputs, schemaOf } from "@bagwood/core/internal/data";
import { en, forCode, ja, option, show, showRow } from "@bagwood/core/internal/messages";
import type { ExperimentOptions } from "../options.ts";
import type { DatasetSubset, Experiment } from "./experiment.ts";

/** Draws independent training sets from `source`, and one test set that they share. */
export function planSourceExperiment(
  caller: string,
  source: Source,
  options: ExperimentOptions,
): Experiment {
  // An odd number of fits cannot tie between two classes.
  const { seed = 0, replicates = 101, trainInputs, testInputs } = options;
  const { method = trainInputs ? "fixed-design" : "fresh" } = options;
  if (method === "halves" || method === "bootstrap") {
    throw new InputError("invalid-option", {
      en: en`${forCode(`${caller}: `)}${option("method", method)} is for tables, but
      ${show(source.name)} is a source. Use "fresh" or "fixed-design", or draw a table
      from it first.`,
      ja: ja`${option("method", method)} は表のための方法ですが、${show(source.name)} は生成器です。
      "fresh" か "fixed-design" を使うか、先に表を生成してください。`,
    });
  }
  if (trainInputs && method === "fresh") {
    throw new InputError(
      "invalid-option",
      `${caller}: trainInputs fixes the training inputs, so method cannot be "fresh". Omit one.`,
    );
  }

  const parseInputs = (role: "train" | "test", rows: ModelInput<unknown>): Inputs =>
    parseFixedInputs(`${caller}: ${role}Inputs`, source, rows, options[`${role}Size`]);
  const test = testInputs
    ? source.label(parseInputs("test", testInputs), { seed: `${seed}/test` })
    : source.draw(options.testSize ?? 1000, { seed: `${seed}/test` });
  let design = trainInputs && parseInputs("train", trainInputs);
  const trainSize = design?.rowCount ?? options.trainSize ?? 200;
  checkSize(trainSize, source.features.length);
  if (method === "fixed-design") design ??= source.draw(trainSize, { seed: `${seed}/design` });

  const getTrainingSet = (index: number): DatasetSubset => {
    const draw = { seed: `${seed}/train/${index}` };
    return { data: design ? source.label(design, draw) : source.draw(trainSize, draw) };
  };

  return {
    schema: schemaOf(source),
    pointCount: test.rowCount,
    truth: source.truth(test),
    noiseVariance: source.noiseVariance,
    weights: null,
    groups: null,
    isSampled: !testInputs,
    folds: null,
    method,
    source,
    trainSize,
    replicates,
    inputs: test,
    rows: null,
    replicateGroups: [{ test: { data: test }, setCount: replicates, getTrainingSet }],
  };
}

function parseFixedInputs(
  option: string,
  source: Source,
  rows: ModelInput<unknown>,
  size: number | undefined,
): Inputs {
  const inputs = { ...encodeInputs(source.features, rows) };
  if (inputs.rowCount === 0) {
    throw new InputError("too-few-rows", `${option} is empty. Give at least one row.`);
  }
  if (size !== undefined && size !== inputs.rowCount) {
    throw new InputError(
      "invalid-option",
      `${option} has ${inputs.rowCount} rows, but a size of ${size} was also given. Omit one.`,
    );
  }
  for (const [j, column] of inputs.columns.entries()) {
    const row = column.findIndex(Number.isNaN);
    if (row === -1) continue;
    throw new InputError(
      "invalid-value",
      `${option} has a missing value for ${show(source.features[j]!.name)} in ${showRow(row)}. ` +
        "A source's true function needs every feature.",
    );
  }
  return inputs;
}
