// The table, as the worker holds it. A file is read again only when it is to be read another way.
import { findDataset, type TableEntry } from "@bagwood/datasets";
import { type DatasetResult, readTable, type TableSource, toDataset } from "@bagwood/read";
import type { Choices } from "./choices.ts";
import { readFields } from "./fields.ts";
import { type Preview, previewOf } from "./preview.ts";
import { holdersOf, roleOptions } from "./roles.ts";
import { optionsOf } from "./typed.ts";

interface Opened {
  readonly table: TableSource;
  readonly preview: Preview;
}

let latest: { readonly key: string; readonly opened: Opened } | undefined;

/** Reads a file as the command does, or loads a sample. */
export async function openTable(
  { input, inputNumber, reading }: Choices,
  signal: AbortSignal,
  categorical: readonly string[] = [],
): Promise<Opened> {
  if (typeof input === "string") {
    const entry = findDataset(input) as TableEntry;
    const table = entry.table();
    return { table, preview: previewOf(table, entry.credit) };
  }
  const options = { ...optionsOf(readFields, reading), categorical };
  const key = JSON.stringify([inputNumber, options]);
  if (latest?.key !== key) {
    const read = await readTable(input, { ...options, signal });
    signal.throwIfAborted();
    latest = { key, opened: { table: read, preview: previewOf(read.table, read.wording!) } };
  }
  return latest.opened;
}

/** The rows to learn from, and the table that they come from. */
export async function openDataset(
  choices: Choices,
  signal: AbortSignal,
): Promise<DatasetResult & Pick<Opened, "table">> {
  const { table } = await openTable(choices, signal, holdersOf("categorical", choices));
  const options = { ...roleOptions(choices), task: choices.task || undefined };
  return { ...toDataset(table, options), table };
}
