import { type Column, type Feature, InputError } from "@bagwood/core";
import type { Candidate } from "@bagwood/core/internal/columns";
import { column, en, ja, listed, option, warning } from "@bagwood/core/internal/messages";
import type { RawTable } from "../formats/raw-table.ts";
import { nameFinder } from "../names.ts";
import type { Reading } from "../read-options.ts";

/** Finds each of a model's features in a file. */
export function modelColumns(
  table: RawTable,
  names: readonly string[],
  features: readonly Feature[],
): Candidate[] {
  const find = nameFinder(names);
  const positions = features.map(({ name }) => find(name));
  return features.map((feature, index) => {
    const position = positions[index]!;
    // Two features may differ only in letter case, and then one column cannot serve both.
    if (names[position] !== feature.name && positions.filter((p) => p === position).length > 1) {
      const [wanted, found] = [column(feature.name), column(names[position]!)];
      throw new InputError("unknown-column", {
        en: en`There is no column ${wanted}, only ${found}. Add it.`,
        ja: ja`${found} はありますが、${wanted} という列がありません。追加してください。`,
      });
    }
    return { name: feature.name, raw: table.buffers[position]!.finish(), table, feature };
  });
}

/** Takes every column of a file. */
export function allColumns(
  table: RawTable,
  names: readonly string[],
  reading: Reading,
): Candidate[] {
  const { categorical, numeric } = reading.options;
  const [coded, counted] = [categorical, numeric].map(
    (some) => new Set(some?.map(nameFinder(names))),
  );
  const twice = [...coded!].find((position) => counted!.has(position));
  if (twice !== undefined) {
    const name = column(names[twice]!);
    throw new InputError("invalid-option", {
      en: en`Column ${name} cannot be both ${{ option: "categorical" }} and ${{ option: "numeric" }}.`,
      ja: ja`列 ${name} に ${{ option: "categorical" }} と ${{ option: "numeric" }} の両方は指定できません。`,
    });
  }
  return table.buffers.map((buffer, position) => ({
    name: names[position]!,
    raw: buffer!.finish(),
    table,
    given: coded!.has(position) ? "categorical" : counted!.has(position) ? "numeric" : undefined,
    declaredText: table.declaredText?.[position],
  }));
}

/** Drops row names and unnamed empty columns, and reports the names that had to be made up. */
export function keepNamed(
  columns: readonly Column[],
  table: RawTable,
  { warnings }: Reading,
): { columns: Column[]; indexColumns: Column[] } {
  const indexColumns: Column[] = [];
  const hasHeader = table.format.headerRow !== null;
  const renamed: string[] = [];
  const kept = columns.filter((column, position) => {
    const written = table.names[position]!;
    if (written === "" && column.values.every(Number.isNaN)) return false;
    const unnamed =
      /^(Unnamed: 0|__index_level_\d+__)$/.test(written) || (!written && position === 0);
    if (hasHeader && unnamed && namesRows(column)) {
      const keep = option("keep", [column.name]);
      const wording = {
        en: en`Dropped column ${position + 1}, which has no name and only labels the rows. To use it, pass ${keep}.`,
        ja: ja`${position + 1} 列目は名前がなく、行のラベルだけなので除きました。使うには ${keep} を指定してください。`,
      };
      warnings.push(warning("row-names", wording, { value: column.name }));
      indexColumns.push(column);
      return false;
    }
    if (hasHeader && column.name !== written) renamed.push(column.name);
    return true;
  });
  if (renamed.length > 0) {
    warnings.push(
      warning("renamed-columns", {
        en: en`Columns with a blank or repeated name are now called ${listed(renamed, 4)}.`,
        ja: ja`名前が空の列や重複した列を、${listed(renamed, 4)} と名付けました。`,
      }),
    );
  }
  return { columns: kept, indexColumns };
}

function namesRows(column: Column): boolean {
  if (column.type === "categorical") return column.levels.length === column.values.length;
  const { dateFormat, values } = column;
  return dateFormat === undefined && values.every(Number.isInteger) && !arePeriods(values);
}

/** YYYY, YYYYQ, YYYYMM or YYYYWW, and YYYYMMDD. */
const periodPatterns = [
  "",
  "[1-4]",
  "(0[1-9]|[1-4]\\d|5[0-3])",
  "(0[1-9]|1[0-2])(0[1-9]|[12]\\d|3[01])",
].map((suffix) => new RegExp(`^(1[6-9]|2[01])\\d\\d${suffix}$`));

function arePeriods(values: Float64Array): boolean {
  return periodPatterns.some((pattern) => values.every((value) => pattern.test(String(value))));
}
