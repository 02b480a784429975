import type { CellOptions, Feature } from "@bagwood/core";
import {
  cellRules,
  markersOf,
  missingMarkers,
  type TypingContext,
} from "@bagwood/core/internal/columns";
import { runRules } from "@bagwood/core/internal/execution";
import { verbatim } from "@bagwood/core/internal/messages";
import { described, type Rules, rule } from "@bagwood/core/internal/options";
import type { SpellOption } from "./spell-option.ts";

/** Options of {@link readTable}. Lines and rows count from 1, as editors and spreadsheets do. */
export interface ReadOptions extends CellOptions {
  /** The file's name, for messages. @defaultValue the name of a `File` */
  readonly name?: string;
  /** Any label that `TextDecoder` knows, such as `"shift_jis"`. @defaultValue "utf-8" */
  readonly encoding?: string;
  /**
   * What separates cells: the text itself, `"tab"`, `"whitespace"` (any run of spaces and tabs),
   * `"aligned"` (a tab or at least two spaces) or `"none"`. @defaultValue found from the first lines
   */
  readonly delimiter?: string;
  /** Whether a row names the columns. If none does, they are `column1`, `column2`, … */
  readonly header?: boolean;
  /** The row that names the columns. Further header rows below it are skipped. */
  readonly headerRow?: number;
  /** The first row of data. */
  readonly firstRow?: number;
  /** The last row of data. */
  readonly lastRow?: number;
  /** A workbook's sheet, by name or by position from 1. @defaultValue the visible one with most cells */
  readonly sheet?: string | number;
  /** Columns to read as categories, whatever they hold. */
  readonly categorical?: readonly string[];
  /** A model's features. Only these columns are read, each as it was in training. */
  readonly features?: readonly Feature[];
  /** Columns whose cells are also wanted exactly as they were written, in `copies`. */
  readonly copy?: readonly string[];
  /** How messages write an option. Pass {@link asFlag} on a command line. */
  readonly spellOption?: SpellOption;
  /** Stops the reading. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export const readRules: Rules<ReadOptions> = {
  name: rule.text,
  encoding: described(rule.text, {
    label: { en: "Encoding", ja: "文字コード" },
    help: "such as windows-1252 or shift_jis",
    default: "utf-8",
    placeholder: "NAME",
    suggestions: ["utf-8", "shift_jis", "euc-jp", "windows-1252", "utf-16le"],
  }),
  delimiter: described(
    rule.matching(
      { en: "text without quotes or line ends", ja: "引用符と改行を含まない文字列" },
      (value) => typeof value === "string" && /^[^"\r\n]+$/.test(value),
    ),
    {
      label: { en: "Delimiter", ja: "区切り文字" },
      help: "what separates cells: the text itself, tab, whitespace, aligned or none",
      automatic: "found from the first lines",
      placeholder: "TEXT",
      suggestions: [",", ";", "|", "tab", "whitespace", "aligned", "none"],
    },
  ),
  missing: described(cellRules.missing, {
    label: { en: "Missing values", ja: "欠損を表す値" },
    help: "more markers of a missing value, such as -200",
    placeholder: "MARKERS",
  }),
  notMissing: described(cellRules.notMissing, {
    label: { en: "Not missing", ja: "欠損としない値" },
    help: "usual markers, such as NA, that are categories",
    placeholder: "MARKERS",
  }),
  header: described(rule.boolean, {
    label: { en: "Column names", ja: "見出しの有無" },
    help: "no row names the columns: they are column1, column2, …",
    choiceLabels: {
      true: { en: "in the file", ja: "あり" },
      false: { en: "none", ja: "なし" },
    },
  }),
  headerRow: described(rule.integer(1), {
    label: { en: "Header row", ja: "見出しの行" },
    help: "the line that names the columns, from 1",
  }),
  firstRow: described(rule.integer(1), {
    label: { en: "First row of data", ja: "データの最初の行" },
    help: "the first line of data",
  }),
  lastRow: described(rule.integer(1), {
    label: { en: "Last row of data", ja: "データの最後の行" },
    help: "the last line of data",
  }),
  sheet: described(rule.either(rule.text, rule.integer(1)), {
    label: { en: "Sheet", ja: "シート" },
    help: "a workbook's sheet, by name or by position from 1",
    automatic: "the fullest visible one",
    placeholder: "SHEET",
  }),
  decimal: described(cellRules.decimal, {
    label: { en: "Decimal mark", ja: "小数点" },
    help: "settles what 1,234 means",
    placeholder: "MARK",
    choiceLabels: { ".": verbatim("1.5"), ",": verbatim("1,5") },
  }),
  dateOrder: described(cellRules.dateOrder, {
    label: { en: "Order of dates", ja: "日付の順序" },
    help: "settles what 03/04/2024 means",
    placeholder: "ORDER",
    choiceLabels: {
      dmy: { en: "day first", ja: "日・月・年" },
      mdy: { en: "month first", ja: "月・日・年" },
      ymd: { en: "year first", ja: "年・月・日" },
    },
  }),
  firstYear: described(cellRules.firstYear, {
    label: { en: "Earliest year", ja: "最も古い年" },
    help: "settles what 15/01/55 means: the earliest year that it could be",
    placeholder: "YEAR",
  }),
  clock: described(cellRules.clock, {
    label: { en: "Meaning of 2:05", ja: "2:05 の意味" },
    help: "settles what 2:05 means",
    placeholder: "PARTS",
    choiceLabels: {
      "h:mm": { en: "hours and minutes", ja: "時と分" },
      "m:ss": { en: "minutes and seconds", ja: "分と秒" },
    },
  }),
  percent: described(cellRules.percent, {
    label: { en: "12% as a number", ja: "12% の数値表記" },
    help: "settles whether 12% without its sign is 0.12 or 12",
    placeholder: "SCALE",
    choiceLabels: { fraction: verbatim("0.12"), whole: verbatim("12") },
  }),
  numeric: described(cellRules.numeric, {
    label: { en: "Columns of amounts", ja: "量として読む列" },
    help: "columns of amounts that look like codes",
    placeholder: "COLUMNS",
  }),
  categorical: rule.listOf(rule.text),
  copy: rule.listOf(rule.text),
  features: rule.listOf(
    rule.matching("a model's feature", (value) => typeof Object(value).name === "string"),
  ),
  spellOption: rule.function,
  signal: runRules.signal,
};

/** What all the steps of one read share. */
export interface Reading extends TypingContext {
  readonly options: ReadOptions;
}

export function beginReading(options: ReadOptions): Reading {
  const { missing = [], features = [], notMissing } = options;
  const markers = missingMarkers({ missing: [...missing, ...markersOf(features)], notMissing });
  return { options, markers, warnings: [] };
}
