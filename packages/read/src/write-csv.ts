import type { Label, Warning } from "@bagwood/core";
import { en, ja, option, show, warning } from "@bagwood/core/internal/messages";
import { checkOptions, type Rules, rule } from "@bagwood/core/internal/options";

/** Options of {@link writeCsv}. */
export interface WriteOptions {
  /** Writes text exactly, for a program to read. It is then unsafe in a spreadsheet or a terminal. */
  readonly exact?: boolean;
  /** Hears of the first cell that had to be changed. */
  readonly onWarning?: (warning: Warning) => void;
}

const writeRules: Rules<WriteOptions> = { exact: rule.boolean, onWarning: rule.function };

/** Text that a spreadsheet would run. A number, or a sign alone, is harmless. */
const formula = /^(?![-+](\.?\d[\d.,]*([eE][-+]?\d+|%)?)?$)(\s*[-=+@＝＋－＠]|\t)/;

/**
 * Writes rows, the first of which is usually the header. `null` and NaN are empty cells.
 *
 * Text that a spreadsheet would run as a formula gets a leading apostrophe, and a control
 * character other than a tab or a line feed is spelled out (`\u001b`), so the text is safe to print.
 *
 * @example
 * ```ts
 * import { writeCsv } from "@bagwood/read";
 *
 * console.log(writeCsv([["label", "score"], ["=1+1", -0.5]]));
 * // label,score
 * // '=1+1,-0.5
 * ```
 */
export function writeCsv(
  rows: Iterable<readonly (Label | null)[]>,
  options: WriteOptions = {},
): string {
  checkOptions("writeCsv", options, writeRules);
  let { onWarning } = options;
  const csvCell = (cell: Label | null): string => {
    if (typeof cell !== "string") return Number.isNaN(cell) ? "" : String(cell ?? "");
    const text = options.exact ? cell : harmless(cell);
    if (text !== cell) {
      onWarning?.(escapedCell(cell, text));
      onWarning = undefined;
    }
    // Some spreadsheets also cut at semicolons or tabs.
    return /[",;\t\n\r]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  // A blank line would be passed over, and the rows below it would move up.
  return Array.from(rows, (cells) => `${cells.map(csvCell).join(",") || '""'}\n`).join("");
}

function harmless(cell: string): string {
  const printable = cell.replace(
    /[^\P{Cc}\t\n]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return formula.test(printable) ? `'${printable}` : printable;
}

function escapedCell(cell: string, text: string): Warning {
  const exact = option("exact", true);
  const wording = {
    en: en`Wrote ${show(cell)} as ${show(text)}, and others like it, so that a spreadsheet or a terminal
      takes it for text. If a program will read the output, pass ${exact}.`,
    ja: ja`表計算ソフトや端末が文字列として扱うように、${show(cell)} などを ${show(text)} の形で書き出しました。
      プログラムで読む場合は ${exact} を指定してください。`,
  };
  return warning("escaped-cell", wording, { value: cell });
}
