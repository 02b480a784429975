import { InputError, type Label, type RunOptions, type Table } from "@bagwood/core";
import { selectColumnRows } from "@bagwood/core/internal/data";
import { arrayOverhead, chunkSize } from "@bagwood/core/internal/learners";
import { column, en, ja, show, suggestion } from "@bagwood/core/internal/messages";
import { type LoadedModel, type ShapValues, shapValuesAsync } from "@bagwood/ensemble";
import type { CsvColumn } from "@bagwood/read/internal";

/** The class that is written as this text. */
export function findClass({ target, classes }: LoadedModel, text: string): Label {
  const found =
    classes.find((label) => String(label) === text) ??
    classes.find((label) => text.trim() !== "" && label === Number(text));
  if (found !== undefined) return found;
  const advice = suggestion(text, classes.map(String));
  throw new InputError("invalid-option", {
    en: en`${column(target)} has no class ${show(text)}. ${advice}`,
    ja: ja`${column(target)} にクラス ${show(text)} はありません。${advice}`,
  });
}

/** What `--shap` adds to the CSV. A row's cells can be read once `explainChunk` has covered it. */
export interface ShapColumns {
  readonly columns: CsvColumn[];
  /** Explains the chunk of rows from `start`, in place of the previous one, and returns its end. */
  explainChunk(start: number): Promise<number>;
}

/**
 * Each column explains the same output in every row: the predicted number, the probability of
 * `shapClass`, or else the probability of the class that its header names.
 */
export function createShapColumns(
  model: LoadedModel,
  table: Table,
  shapClass: Label | undefined,
  { executor, onProgress }: RunOptions,
): ShapColumns {
  const { rowCount: total } = table;
  const hasOneOutput = model.task === "regression" || shapClass !== undefined;
  const suffixes = hasOneOutput ? [""] : model.classes.map((label) => `_${label}`);
  const size = chunkSize(model.features.length * (suffixes.length + arrayOverhead));
  let chunk: ShapValues & { readonly start: number };

  const explainChunk = async (start: number): Promise<number> => {
    const end = Math.min(start + size, total);
    const rowCount = end - start;
    const columns = table.columns.map((column) =>
      selectColumnRows(column, (values) => values.subarray(start, end)),
    );
    const explanation = await shapValuesAsync(
      model,
      { rowCount, columns },
      {
        class: shapClass,
        executor,
        onProgress: (jobs) =>
          onProgress?.({ completed: start + (rowCount * jobs.completed) / jobs.total, total }),
      },
    );
    chunk = { ...explanation, start };
    return end;
  };
  const columns = suffixes.flatMap((suffix, output): CsvColumn[] => [
    [`base${suffix}`, () => chunk.base[output]!],
    ...model.features.map(
      ({ name }, j): CsvColumn => [
        `shap${suffix}_${name}`,
        (row) => chunk.values[row - chunk.start]![j]![output]!,
      ],
    ),
  ]);
  // With `shapClass` the headers have no class suffix, so a column records the class.
  if (shapClass !== undefined) columns.push(["explained_class", () => shapClass]);
  return { columns, explainChunk };
}
