import { InputError } from "@bagwood/core";
import { column, en, ja, show, warning } from "@bagwood/core/internal/messages";
import { fold } from "../names.ts";
import type { Reading } from "../read-options.ts";
import { inWrittenOrder, parseJson } from "./parse-json.ts";

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Finds the rows in a list, in a wrapper around one, or in any of the forms that pandas writes. */
export function rowsOf(json: string, reading: Reading): unknown[] {
  const document = parseJson(json);
  if (Array.isArray(document)) return document;
  if (!isObject(document)) return [document];
  const { columns, data } = document;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    return [columns, ...data];
  }
  const fields = Object.entries(document);
  const lists = fields.filter(([, value]) => Array.isArray(value) && isObject(value[0]));
  if (lists.length === 1) return lists[0]![1] as unknown[];
  if (lists.length > 1) {
    const [first, second] = lists.map(([name]) => show(name));
    throw new InputError("ambiguous-file", {
      en: `Both ${first} and ${second} hold records. Save one of them alone.`,
      ja: `${first} と ${second} の両方にレコードがあります。片方だけを保存してください。`,
    });
  }
  const isFilled = (value: unknown): boolean => Object.keys(value ?? {}).length > 0;
  const isNested = fields.every(([, value]) => typeof value === "object" && isFilled(value));
  if (fields.length === 0 || !isNested) return [document];
  const nested = document as Record<string, JsonObject>;
  return holdsColumns(nested, reading)
    ? rowsOfColumns(nested, json)
    : inWrittenOrder(Object.keys(nested), json, "outer").map((key) => nested[key]);
}

/** Whether each member of an object of objects is a column, and not a row. */
function holdsColumns(nested: Record<string, JsonObject>, { options, warnings }: Reading): boolean {
  const [outer, members] = [Object.keys(nested), Object.values(nested)];
  const inner = [...new Set(members.flatMap(Object.keys))];
  const areNumbers = (keys: string[]): boolean => keys.every((key) => /^\d+$/.test(key));
  if (areNumbers(inner) || areNumbers(outer)) return areNumbers(inner);
  const wanted = new Set(options.features?.map(({ name }) => fold(name)));
  const areWanted = (keys: string[]): boolean => keys.some((key) => wanted.has(fold(key)));
  if (areWanted(outer) !== areWanted(inner)) return areWanted(outer);

  // A column's cells are of one type, and a row's need not be. Failing that, tables are tall.
  const isMixed = (member: JsonObject): boolean =>
    new Set(Object.values(member).flatMap((cell) => (cell === null ? [] : typeof cell))).size > 1;
  const mixedCount = members.filter(isMixed).length;
  if (2 * mixedCount > members.length) return false;
  const isByColumn = inner.length >= outer.length;
  const name = column((isByColumn ? outer : inner)[0]!);
  warnings.push(
    warning("doubtful-header", {
      en: en`Took ${name} for the name of a column. If it names a row, save the table as a list of
        records.`,
      ja: ja`${name} を列名とみなしました。行の名前であれば、表をレコードのリストとして保存してください。`,
    }),
  );
  return isByColumn;
}

function rowsOfColumns(nested: Record<string, JsonObject>, json: string): JsonObject[] {
  const fields = Object.entries(nested);
  const [firstName, first] = fields[0]!;
  const keys = Object.keys(first);
  const uneven = fields.find(
    ([, cells]) =>
      Object.keys(cells).length !== keys.length || !keys.every((key) => Object.hasOwn(cells, key)),
  );
  if (uneven) {
    const [one, other] = [column(firstName), column(uneven[0])];
    throw new InputError("invalid-shape", {
      en: en`Columns ${one} and ${other} do not have the same rows. Write null for each missing value.`,
      ja: ja`列 ${one} と ${other} で行がそろっていません。欠けている値には null を書いてください。`,
    });
  }
  return (Array.isArray(first) ? keys : inWrittenOrder(keys, json, "inner")).map((key) =>
    Object.fromEntries(fields.map(([name, cells]) => [name, cells[key]])),
  );
}
