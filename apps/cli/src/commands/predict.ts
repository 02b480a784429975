import { InputError } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { column, en, ja, option } from "@bagwood/core/internal/messages";
import { checkDrift, checkScope, type LoadedModel, shapValuesAsync } from "@bagwood/ensemble";
import { type CsvColumn, csvPieces, csvPiecesAsync, likeTarget } from "@bagwood/read/internal";
import type { FlagsOf } from "../definitions/commands.ts";
import { openModel } from "../input/model-file.ts";
import { readFile } from "../input/read-file.ts";
import { localOptions } from "../input/run-options.ts";
import { keptColumn } from "../output/kept-column.ts";
import { checkShares, confidenceOf } from "../predictions/confidence.ts";
import { byRuns, checkJsonRoom } from "../predictions/row-results.ts";
import { createShapColumns, findClass } from "../predictions/shap-columns.ts";
import type { Run } from "../session.ts";

export const run: Run<"predict"> = async ([modelPath, path], flags, session) => {
  const model = await openModel(modelPath!, flags.threshold);
  checkTask(model, flags);
  checkShares(flags);
  const shapClass = flags.shapClass === undefined ? undefined : findClass(model, flags.shapClass);
  const explains = flags.shap || shapClass !== undefined;
  const { executor, onProgress } = localOptions(flags, session);
  const { keep = [] } = flags;
  const wanted = { features: model.features, copy: keep };
  const { table, warnings, copies } = await readFile(path!, flags, session, wanted);
  warnings.forEach(session.warn);
  const { rowCount } = table;
  const kept = keep.map((name, at) => keptColumn(name, copies![at]!, table));

  const width = outputWidth(model);
  const shapWidth = explains ? model.features.length * (shapClass === undefined ? width : 1) : 0;
  if (flags.json) checkJsonRoom(rowCount * (shapWidth + (flags.probabilities ? width : 0)));

  const predictions = model.predict(table, { onWarning: session.warn });
  checkDrift(model, table).forEach(session.warn);
  checkScope(model, table).forEach(session.warn);
  const probabilities = byRuns(table, width, (run) => model.probabilities(run));
  const probability = (row: number, k: number): number => {
    const { result, index } = probabilities(row);
    return result[index]![k]!;
  };
  const confidence = confidenceOf(model, table, flags);
  const shap = explains
    ? createShapColumns(model, table, shapClass, { executor, onProgress })
    : undefined;
  // The progress bar must not be printed among the rows, when both go to a terminal.
  const explainChunk =
    shap && ((start: number) => shap.explainChunk(start).finally(() => session.progress.clear()));

  const columns: CsvColumn[] = [
    ...kept,
    likeTarget(model, ["prediction", (row) => predictions[row]!]),
    ...(flags.probabilities ? model.classes : []).map(
      (label, k): CsvColumn => [`probability_${label}`, (row) => probability(row, k)],
    ),
    ...confidence.columns.map((bound) => likeTarget(model, bound)),
    ...(shap?.columns ?? []),
  ];
  const writing = { exact: flags.exact, onWarning: session.warn };
  const csv = explainChunk
    ? csvPiecesAsync(columns, rowCount, explainChunk, writing)
    : csvPieces(columns, rowCount, writing);
  const files = { out: () => csv };
  if (!flags.json) return { csv, files };

  // CSV is written a piece at a time, so only JSON needs every cell at once.
  const cells = kept.map(([name, cell]) => [name, predictions.map((_, row) => cell(row))]);
  const json = {
    task: model.task,
    classes: model.classes,
    predictions,
    probabilities: flags.probabilities && model.probabilities(table),
    ...confidence.json,
    shap: shap && (await shapValuesAsync(model, table, { class: shapClass, executor, onProgress })),
    kept: flags.keep && Object.fromEntries(cells),
  };
  return { json, files };
};

/** The flags that suit only one task, each with what the other task has in its place. */
const flagsOfTask = {
  regression: { interval: "probabilities", quantiles: "set" },
  classification: { probabilities: "interval", set: "interval", shapClass: "shap" },
};

function checkTask({ task, target }: LoadedModel, flags: FlagsOf<"predict">): void {
  const isNumber = task === "regression";
  const others = Object.entries(flagsOfTask[isNumber ? "classification" : "regression"]);
  const misplaced = others.find(([name]) => name in flags);
  if (!misplaced) return;
  const [wrong, right] = misplaced.map((name) => option(name));
  throw new InputError("invalid-option", {
    en: en`This model predicts ${column(target)} as ${isNumber ? "a number" : "a class"}, so
      ${wrong} does not apply. Use ${right}.`,
    ja: ja`このモデルは ${column(target)} を${isNumber ? "数値" : "クラス"}として予測するため、
      ${wrong} は使えません。${right} を使ってください。`,
  });
}
