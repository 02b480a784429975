import type { Warning } from "../../messages/errors.ts";
import { rowNumber } from "../../messages/suggest.ts";
import { ColumnBuffer } from "../cells/column-buffer.ts";
import { missingMarkers } from "../cells/markers.ts";
import { problemError } from "../columns/column-problem.ts";
import { mostGrades } from "../columns/labels.ts";
import type { Candidate, CellSource } from "../columns/plan.ts";
import { typeColumns } from "../columns/type-columns.ts";
import type { CellOptions } from "../columns/typing-context.ts";
import { type Column, isMissing } from "../table.ts";
import type { ColumnRoles } from "./from-table.ts";
import { getCellType, inferColumn } from "./infer-column.ts";

const source: CellSource = { format: { type: "records" }, locate: rowNumber };

/**
 * Gives each field of some records the type that the same cells have in a JSON file. Categories
 * that `options` declares, and a target's classes, keep their JavaScript values.
 *
 * @throws {@link InputError} if a column's text could be read in more than one way.
 */
export function typeRecordColumns(
  cellsByName: ReadonlyMap<string, readonly unknown[]>,
  options: ColumnRoles & CellOptions,
  warnings: Warning[],
): Map<string, Column> {
  const { target, task, time, groups, categorical = [], numeric = [], missing } = options;
  const markers = missingMarkers({ missing, hasNulls: true });
  const createLabelColumn = (name: string, mayMix: boolean): Column => {
    const cells = cellsByName
      .get(name)!
      .map((cell) => (typeof cell !== "object" && markers.inText(`${cell}`.trim()) ? null : cell));
    const column = inferColumn(name, cells, mayMix);
    return markers.declared.length > 0 ? { ...column, missing: markers.declared } : column;
  };

  const columns = new Map<string, Column>();
  const candidates: Candidate[] = [];
  for (const [name, cells] of cellsByName) {
    const hasText = cells.some((cell) => typeof cell === "string");
    const hasLabels =
      categorical.includes(name) ||
      (name === groups && name !== time) ||
      (name === target && task === "classification");
    if (!hasText && !missing?.length) {
      columns.set(name, inferColumn(name, cells, categorical.includes(name)));
    } else if (hasLabels) {
      columns.set(name, createLabelColumn(name, categorical.includes(name)));
    } else {
      const given = numeric.includes(name) ? "numeric" : undefined;
      candidates.push({ name, raw: bufferCells(name, cells).finish(), table: source, given });
    }
  }

  const typingWarnings: Warning[] = [];
  const typed = typeColumns(candidates, { options, markers, warnings: typingWarnings });
  const problemsByName = new Map(typed.problems.map((problem) => [problem.column, problem]));
  for (const column of typed.columns) {
    const { name } = column;
    const isClassTarget =
      name === target &&
      task === undefined &&
      !numeric.includes(name) &&
      cellsByName.get(name)!.every((cell) => isMissing(cell) || typeof cell === "string") &&
      resemblesClasses(column);
    if (isClassTarget && !(problemsByName.has(name) && countDistinct(column) > mostGrades)) {
      columns.set(name, createLabelColumn(name, false));
      continue;
    }
    const problem = problemsByName.get(name);
    if (problem) throw problemError(problem);
    columns.set(name, column);
    warnings.push(...typingWarnings.filter((warning) => warning.column === name));
  }
  return columns;
}

function bufferCells(name: string, cells: readonly unknown[]): ColumnBuffer {
  const buffer = new ColumnBuffer();
  for (let row = 0; row < cells.length; row++) {
    const cell = isMissing(cells[row]) ? null : cells[row];
    // Rejects objects and invalid dates, which the buffer would convert to text.
    if (cell !== null) getCellType(name, cell, row);
    buffer.push(cell);
  }
  return buffer;
}

/** Whether a target of text holds categories, two values, or a few integer codes such as "1" to "5". */
function resemblesClasses(column: Column): boolean {
  if (column.type === "categorical") return true;
  const distinctCount = countDistinct(column);
  const areCodes = !column.dateFormat && !column.values.some((value) => Math.abs(value % 1) > 0);
  return distinctCount <= 2 || (areCodes && distinctCount <= mostGrades);
}

function countDistinct({ values }: Column): number {
  return new Set(values.filter((value) => !Number.isNaN(value))).size;
}
