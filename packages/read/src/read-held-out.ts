import type { Feature, Schema, Warning } from "@bagwood/core";
import { markersOf } from "@bagwood/core/internal/columns";
import { checkOptions, checkValue, rule } from "@bagwood/core/internal/options";
import { labelledRows } from "./dataset/labelled-rows.ts";
import type { TableInput } from "./formats/input.ts";
import { computeRowNumbers } from "./layout/row-numbers.ts";
import { type ReadOptions, readRules } from "./read-options.ts";
import { type ReadResult, readTable } from "./read-table.ts";
import { respelled } from "./spell-option.ts";

const modelRule = rule.matching(
  "a model",
  (value) => Array.isArray(Object(value).features) && Array.isArray(Object(value).classes),
);

/**
 * Reads a file on which to score a model. Its `table`, ready for `evaluate`, holds the features and
 * then the target, whose classes are the model's own labels however the file spells them. Rows
 * without a target are dropped, and counted in a warning.
 *
 * @throws {@link InputError} if a column is absent, or holds a value of the wrong type.
 */
export async function readHeldOut(
  input: TableInput,
  model: Schema,
  options: Omit<ReadOptions, "features"> = {},
): Promise<ReadResult> {
  checkValue("readHeldOut", "model", model, modelRule);
  checkOptions<ReadOptions>("readHeldOut", options, readRules);
  const { target: name, targetColumn, features } = model;
  const record = targetColumn?.type === "numeric" ? targetColumn : undefined;
  const target: Feature =
    model.task === "regression"
      ? { ...record, name, type: "numeric" }
      : { name, type: "categorical", levels: model.classes };
  // Without a record of the target's markers: they were given for the whole file.
  const missing = targetColumn?.missing ?? markersOf(features);
  const read = await readTable(input, {
    ...options,
    features: [...features, { ...target, missing }],
  });
  const facts = { markers: read.written!.at(-1)!.markers, notes: read.warnings };
  const added: Warning[] = [];
  const { table, rows } = labelledRows(read.table, read.table.columns.at(-1)!, facts, added);
  const warnings = [...read.warnings, ...added.map((said) => respelled(said, options.spellOption))];
  const allRowNumbers = computeRowNumbers(read.table.rowCount, read.blankRows);
  const rowNumbers = Float64Array.from(rows, (row) => allRowNumbers[row]!);
  // With `rowNumbers`, the warnings of `evaluate` name rows as the file does.
  const isRenumbered = rowNumbers.some((rowNumber, row) => rowNumber !== row + 1);
  return { ...read, table: { ...table, ...(isRenumbered && { rowNumbers }) }, warnings };
}
