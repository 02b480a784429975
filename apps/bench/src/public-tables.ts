// Real tables for studies: a folder of CSV files, with a manifest.json that lists them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Dataset, type Scores, selectRows, type Task } from "@bagwood/core";
import { indices } from "@bagwood/core/internal/data";
import { readTable, toDataset } from "@bagwood/read";
import { inApp } from "./peers.ts";

export const tablesFlag = { type: "string", default: inApp("../../../shared/data/clean") } as const;

export interface Entry {
  readonly file: string;
  readonly target: string;
  readonly task: Task;
}

/** Reads the named tables one at a time, or all of them if none is named. */
export async function* tablesIn(
  folder: string = tablesFlag.default,
  names: readonly string[] = [],
): AsyncGenerator<{ table: string; entry: Entry; dataset: Dataset }> {
  const manifest: Entry[] = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  for (const entry of manifest) {
    const table = entry.file.replace(/\.csv$/, "");
    if (names.length > 0 && !names.includes(table)) continue;
    const read = await readTable(readFileSync(join(folder, entry.file)));
    const { dataset } = toDataset(read, { target: entry.target, task: entry.task });
    yield { table, entry, dataset };
  }
}

/** Reads one table of the usual folder. */
export async function publicTable(name: string): Promise<Dataset> {
  for await (const { dataset } of tablesIn(tablesFlag.default, [name])) return dataset;
  throw new Error(`There is no table ${name} in ${tablesFlag.default}.`);
}

/** Each of these quarters is held out once. A hash spreads the rows of a sorted table over them. */
export const heldOutFolds = [0, 1];
const foldOf = (row: number): number => Math.imul(row + 1, 0x9e3779b1) >>> 30;

export function holdOut(data: Dataset, fold: number): { train: Dataset; test: Dataset } {
  const part = (isHeldOut: boolean): Dataset =>
    selectRows(
      data,
      indices(data.rowCount).filter((row) => (foldOf(row) === fold) === isHeldOut),
    );
  return { train: part(false), test: part(true) };
}

/** The mean squared error, or the Brier score summed over classes. */
export function squaredError(scores: Scores): number {
  return scores.task === "regression" ? scores.error : scores.brier;
}
