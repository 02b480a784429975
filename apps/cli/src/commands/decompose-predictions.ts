import { text } from "node:stream/consumers";
import { type Column, InputError, type Label } from "@bagwood/core";
import { counted, messageOf, show } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import { decomposePredictions, type PredictionOptions } from "@bagwood/decomposition";
import { pickColumn } from "@bagwood/read";
import { predictionsView } from "@bagwood/report/internal/text";
import type { FlagsOf } from "../definitions/commands.ts";
import { readFlags } from "../definitions/data-flags.ts";
import { given } from "../definitions/flag.ts";
import { learnerFlags } from "../definitions/learner-flags.ts";
import { experimentFlags, lossFlags } from "../definitions/run-flags.ts";
import { completeCells } from "../input/complete-cells.ts";
import { readFile, withBytes } from "../input/read-file.ts";
import { refuseFlags } from "../input/refuse-flags.ts";
import type { Run, Session } from "../session.ts";

type Flags = FlagsOf<"decompose">;

/** The arguments of `decomposePredictions`, as a file holds them. */
interface Matrix extends Pick<PredictionOptions, "classes" | "weights" | "noiseVariance"> {
  readonly predictions: Parameters<typeof decomposePredictions>[0];
  /** The name of the column of targets. */
  readonly target?: string;
  readonly targets: Parameters<typeof decomposePredictions>[1];
}

/** `decompose --predictions`: splits the error of models that were fitted elsewhere. */
export const decomposeFile: Run<"decompose"> = async ([path = ""], flags, session) => {
  const made = { en: "the predictions are already made", ja: "予測がすでに済んでいる" };
  const fitting = ["learner", learnerFlags, experimentFlags, "redis"] as const;
  refuseFlags([...fitting, "time", "groups", "keep", "categorical"], flags, made);
  refuseFlags(["html"], flags, {
    en: "a report describes the training sets, and this file does not",
    ja: "レポートに必要な訓練データの情報がこのファイルにない",
  });
  const { noise, task, loss, perPoint } = flags;
  if (task && loss && (task === "regression") !== (loss === "squared")) {
    refuseFlags(["task"], flags, {
      en: `the loss is ${show(loss)}`,
      ja: `損失が ${show(loss)} である`,
    });
  }
  if (noise !== undefined) checkValue("decompose", "noise", noise, rule.nonNegative);

  const matrix = /\.json$/i.test(path)
    ? await readJson(path, flags)
    : await readColumns(path, flags, session);
  const { predictions, targets, classes, weights, target } = matrix;
  const implied = task && (task === "regression" ? "squared" : "zero-one");
  const noiseVariance = noise === undefined ? matrix.noiseVariance : noise ** 2;
  const options = { ...given(lossFlags, flags), classes, weights, noiseVariance, perPoint };
  const terms = decomposePredictions(predictions, targets, { loss: implied, ...options });
  const json = { source: path, results: [{ learner: "predictions", ...terms }] };
  return { json, document: predictionsView({ ...terms, target }) };
};

async function readJson(path: string, flags: Flags): Promise<Matrix> {
  const reason = { en: "a .json file has no columns", ja: ".json ファイルには列がない" };
  refuseFlags(["target", "weights", "ignore", readFlags], flags, reason);
  const content = await withBytes(path, text);
  try {
    return { ...JSON.parse(content), target: undefined };
  } catch (error) {
    throw new InputError("invalid-file", {
      en: `${path} is not valid JSON: ${messageOf(error)}`,
      ja: `${path} は正しい JSON ではありません: ${messageOf(error)}`,
    });
  }
}

async function readColumns(path: string, flags: Flags, session: Session): Promise<Matrix> {
  const read = await readFile(path, flags, session);
  read.warnings.forEach(session.warn);
  const weights = flags.weights === undefined ? undefined : pickColumn(read, flags.weights);
  const ignored = (flags.ignore ?? []).map((name) => pickColumn(read.table, name));
  const free = read.table.columns.filter((one) => one !== weights && !ignored.includes(one));
  const target = pickColumn(read, flags.target ?? free.at(-1)?.name ?? "");
  const fits = free.filter((column) => column !== target).map(({ name }) => pickColumn(read, name));
  session.note({
    en: `The target is ${show(target.name)}, and each of ${counted(fits.length, "other column")} holds one model's predictions.`,
    ja: `目的変数は ${show(target.name)} で、ほかの ${fits.length} 列をそれぞれ 1 つのモデルの予測として読みます。`,
  });
  const advice = {
    en: "Every model must predict every test point.",
    ja: "どのモデルにも、すべてのテスト点の予測が必要です。",
  };
  const cellsOf = (column: Column): Label[] => completeCells(column, column.values.keys(), advice);
  const predictions = fits.map(cellsOf);
  return { predictions, target: target.name, targets: cellsOf(target), weights: weights?.values };
}
