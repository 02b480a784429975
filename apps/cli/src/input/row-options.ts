import { gather } from "@bagwood/core/internal/data";
import type { RowOptions } from "@bagwood/diagnosis";
import { pickColumn } from "@bagwood/read";
import type { FlagsOf } from "../definitions/commands.ts";
import type { Rows } from "./source.ts";

/** Has a diagnosis speak of the file's rows and columns, and not only of those that it uses. */
export function rowOptions({ table, rows }: Rows, flags: FlagsOf<"diagnose">): RowOptions {
  const by = flags.by === undefined ? undefined : pickColumn(table, flags.by);
  return {
    by: by && { ...by, values: gather(by.values, rows) },
    perRow: flags.rows !== undefined,
  };
}
