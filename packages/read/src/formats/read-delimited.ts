import { InputError } from "@bagwood/core";
import { en, ja, showCount } from "@bagwood/core/internal/messages";
import { Grid } from "../layout/grid.ts";
import type { Reading } from "../read-options.ts";
import { findDelimiter, gaps } from "./find-delimiter.ts";
import type { RawTable } from "./raw-table.ts";

/** Far more than 20,000 cells need: a row this long has lost a quote or its line ends. */
const longestRow = 10_000_000;

const unitSeparator = "\x1f";
const named = new Map([
  ["tab", "\t"],
  ["\\t", "\t"],
  ["space", "whitespace"],
]);

/** Reads delimited text, whose first lines are `sample`, one chunk at a time. */
export async function readDelimited(
  chunks: AsyncIterable<string>,
  sample: string,
  reading: Reading,
): Promise<RawTable> {
  const { default: papa } = await import("papaparse");
  const given = reading.options.delimiter;
  const forExcel = /^"?sep=([^"\n])"?\n/i.exec(sample)?.[1];
  const delimiter =
    named.get(given ?? "") ?? given ?? forExcel ?? findDelimiter(sample, reading.markers);
  const gap = gaps.get(delimiter);
  const mark = gap || delimiter === "none" ? unitSeparator : delimiter;
  const prepare = gap ? gapCloser(gap) : quoteUnpadder(mark);
  // Among bare commas, one cell too many is more likely a decimal comma than a row's name.
  const grid = new Grid("line", reading, delimiter !== "," || sample.includes('\n"'));

  let line = 1;
  /** Adds the rows in some whole lines, and returns the text of one whose quote is still open. */
  const consume = (lines: string): string => {
    // The parser would drop a byte-order mark, and count its places from there.
    const text = prepare(lines.replace(/^\ufeff/, ""));
    const hasQuotes = text.includes('"');
    let start = 0;
    // Row by row, since a whole chunk of rows lives long enough to double the time spent on garbage.
    papa.parse<string[]>(text, {
      delimiter: mark,
      newline: "\n",
      step({ data: cells, errors: [error], meta: { cursor } }, parser) {
        if (error || start === text.length) {
          if (error && error.code !== "MissingQuotes" && !grid.isPastEnd(line))
            throw badQuote(line);
          return parser.abort();
        }
        if (line > 1 || !forExcel) grid.add({ cells, number: line });
        line += hasQuotes ? countLines(text.slice(start, cursor)) : 1;
        start = cursor;
      },
    });
    return text.slice(start);
  };

  let pending = "";
  let retryLength = 0;
  for await (const chunk of chunks) {
    const cut = chunk.lastIndexOf("\n") + 1;
    if (cut > 0 && pending.length >= retryLength) {
      // Joining gives one flat string, whose characters are quicker to reach than those of a sum.
      pending = consume([pending, chunk.slice(0, cut)].join(""));
      // Waiting for an open row to double keeps the work linear.
      retryLength = Math.min(2 * pending.length, longestRow);
      pending += chunk.slice(cut);
    } else {
      pending += chunk;
    }
    if (grid.isPastEnd(line)) break;
    if (pending.length > longestRow + chunk.length) {
      throw pending.includes("\n") ? badQuote(line) : tooLong(line);
    }
  }
  if (!grid.isPastEnd(line) && consume(pending) !== "" && !grid.isPastEnd(line)) {
    throw badQuote(line);
  }
  return grid.finish({ type: "delimited", delimiter });
}

/**
 * A quoted cell, which ends at an odd run of quotes or is still open where the text ends. It is
 * matched lazily, since a loop over millions of quotes would overflow the stack.
 */
const quotedCell = '"(?:"")*(?:[^"][^]*?(?<!")(?:"")*)??(?:"(?!")|$)';

/** The parser sees a quote only at the very start of a cell, so `a, "b"` must lose its space. */
function quoteUnpadder(mark: string): (text: string) => string {
  const escaped = mark.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const padded = new RegExp(`(^|\\n|${escaped}) *(${quotedCell})`, "g");
  return (text) => (mark !== " " && text.includes(' "') ? text.replace(padded, "$1$2") : text);
}

/** Turns each gap outside quotes into one separator, and removes those at the ends of a line. */
function gapCloser(gap: RegExp): (text: string) => string {
  const pattern = new RegExp(
    `(?<![^\\s${unitSeparator}])(${quotedCell})|((?<![^\\n])[ \\t]+|(?<![ \\t])[ \\t]+(?=\\n))|${gap.source}`,
    "g",
  );
  return (text) => text.replace(pattern, (_, cell, edge) => cell ?? (edge ? "" : unitSeparator));
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function badQuote(line: number): InputError {
  return new InputError("invalid-file", {
    en: en`A quoted cell in line ${line} is not closed where the cell ends. Close it, and write any
      quote inside it twice ("").`,
    ja: ja`${line} 行目の引用符が、セルの終わりで閉じられていません。引用符を閉じ、セルの中の引用符は
      2 つ重ねて（""）書いてください。`,
  });
}

function tooLong(line: number): InputError {
  return new InputError("too-large", {
    en: en`Line ${line} is longer than the limit of ${showCount(longestRow)} characters. Check that the
      file is a table, with one row on each line.`,
    ja: ja`${line} 行目が上限の ${showCount(longestRow)} 文字を超えています。1 行に 1 件ずつ並んだ
      表かどうか確かめてください。`,
  });
}
