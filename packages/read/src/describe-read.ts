import type { Table, Wording } from "@bagwood/core";
import { counted, countOf, en, ja, joined, show } from "@bagwood/core/internal/messages";
import type { FileFormat } from "./formats/raw-table.ts";
import { place } from "./layout/places.ts";

const types = {
  xlsx: { en: "Excel workbook", ja: "Excel ブック" },
  parquet: "Parquet",
  json: "JSON",
  "json-lines": "JSON Lines",
};
const delimiters = new Map([
  [",", { en: "comma-separated", ja: "カンマ区切り" }],
  [";", { en: "semicolon-separated", ja: "セミコロン区切り" }],
  ["\t", { en: "tab-separated", ja: "タブ区切り" }],
  ["whitespace", { en: "space-separated", ja: "空白区切り" }],
  ["aligned", { en: "aligned columns", ja: "桁をそろえた列" }],
  ["none", { en: "one value a line", ja: "1 行に 1 つの値" }],
]);
const orders = {
  dmy: { en: "day-first dates", ja: "日付は日・月・年の順" },
  mdy: { en: "month-first dates", ja: "日付は月・日・年の順" },
  ymd: { en: "year-first dates", ja: "日付は年・月・日の順" },
};

/** Says in one line what was read, and how. */
export function describeRead({ rowCount, columns }: Table, format: FileFormat): Wording {
  const { type, delimiter = "", sheet, headerRow, decimal, emptyRowCount = 0 } = format;
  const dateFormats = new Set(columns.map((one) => one.type === "numeric" && one.dateFormat));
  const separated = { en: `separated by ${show(delimiter)}`, ja: `${show(delimiter)} 区切り` };
  const names = headerRow && place(type === "delimited" ? "line" : "row", headerRow);
  const all = [
    format.compression,
    type === "delimited" ? (delimiters.get(delimiter) ?? separated) : types[type],
    sheet !== undefined && { en: `sheet ${show(sheet)}`, ja: `シート ${show(sheet)}` },
    format.encoding,
    headerRow === null && { en: "no header", ja: "見出しなし" },
    names && { en: en`names in ${names}`, ja: ja`列名は ${names}` },
    decimal === "," && { en: "decimal comma", ja: "小数点はカンマ" },
    ...Object.entries(orders).map(([order, words]) => dateFormats.has(order) && words),
    emptyRowCount > 0 && {
      en: `${counted(emptyRowCount, "empty row")} skipped`,
      ja: ja`空の ${countOf(emptyRowCount, "row")}を除外`,
    },
  ];
  const facts = joined(all, { en: ", ", ja: "、" });
  const size = [countOf(rowCount, "row"), " × ", countOf(columns.length, "column")];
  return { en: en`${size} (${facts})`, ja: ja`${size}（${facts}）` };
}
