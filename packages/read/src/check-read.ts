import { InputError } from "@bagwood/core";
import { column, en, ja, listed, option } from "@bagwood/core/internal/messages";
import type { RawTable } from "./formats/raw-table.ts";
import type { ReadOptions } from "./read-options.ts";

/** Refuses options that cannot hold together. */
export function checkAgreement(options: ReadOptions): void {
  const { header, headerRow, firstRow = Infinity, features, numeric } = options;
  if (headerRow !== undefined && (header === false || headerRow >= firstRow)) {
    const one = option("headerRow", headerRow);
    const other = header === false ? option("header", false) : option("firstRow", firstRow);
    throw new InputError("invalid-option", {
      en: en`${one} contradicts ${other}. Pass only one of them.`,
      ja: ja`${one} と ${other} は両立しません。どちらか一方だけを指定してください。`,
    });
  }
  if (features && numeric?.length) {
    throw new InputError("invalid-option", {
      en: en`${option("numeric")} does not apply, because the model says what each column is. Leave it out.`,
      ja: ja`各列の種類はモデルが決めるため、${option("numeric")} は使えません。指定を外してください。`,
    });
  }
  const seen = new Set<string>();
  for (const { name } of features ?? []) {
    if (seen.has(name)) {
      throw new InputError("invalid-option", {
        en: en`Column ${column(name)} is asked for twice. Give each column only one part.`,
        ja: ja`列 ${column(name)} が 2 回指定されています。1 つの列の役割は 1 つだけにしてください。`,
      });
    }
    seen.add(name);
  }
}

/** Refuses an option that the file's format has no use for, since it would be ignored in silence. */
export function checkLayout({ format }: RawTable, options: ReadOptions): void {
  const { sheet, delimiter, header, headerRow, firstRow, lastRow } = options;
  const unused = {
    ...(format.sheet === undefined && { sheet }),
    ...(format.delimiter === undefined && { delimiter }),
    ...(format.headerRow === undefined && { headerRow, firstRow, lastRow }),
    ...(format.headerRow === undefined && header === false && { header }),
  };
  for (const [name, value] of Object.entries(unused)) {
    if (value === undefined) continue;
    throw new InputError("invalid-option", {
      en: en`${option(name, value)} does not apply to this kind of file. Leave it out.`,
      ja: ja`${option(name, value)} は、この形式のファイルには使えません。指定を外してください。`,
    });
  }
}

/** Refuses a file without a row of data. */
export function checkFilled({ rowCount, names }: RawTable): void {
  if (rowCount > 0 && names.length > 0) return;
  const header = names.length > 0 && listed(names, 3);
  const isPath = names.length === 1 && /\.(csv|tsv|txt|xlsx|parquet|jsonl?|gz)$/i.test(names[0]!);
  const cure = isPath
    ? {
        en: "Pass the file's contents, not its path.",
        ja: "パスではなく、ファイルの中身を渡してください。",
      }
    : { en: "Add at least one row.", ja: "1 行以上入れてください。" };
  throw new InputError("too-few-rows", {
    en: en`The file has no data${header && en` below its header (${header})`}. ${cure}`,
    ja: ja`${header ? ja`見出し（${header}）の下` : "ファイル"}にデータがありません。${cure}`,
  });
}
