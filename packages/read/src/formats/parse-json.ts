import { InputError } from "@bagwood/core";
import { en, ja, messageOf } from "@bagwood/core/internal/messages";
import { place } from "../layout/places.ts";

/** Python's missing value, and a whole number whose last digits a double may not hold. */
const unreadable = /NaN|(?<![\w.+-])-?[1-9]\d{15,}(?![\d.eE])/;
/** A string is matched lazily, since a loop over millions of escapes would overflow the stack. */
const stringOrUnreadable = new RegExp(
  String.raw`"[^]*?(?:(?<!\\)(?:\\\\)*"|$)|${unreadable.source}`,
  "g",
);

/** Parses JSON in which a bare `NaN` is `null`, and a very long whole number stays text. */
export function parseJson(json: string, line?: number): unknown {
  try {
    return JSON.parse(unreadable.test(json) ? json.replace(stringOrUnreadable, mend) : json);
  } catch (cause) {
    const reason = messageOf(cause).replace(/[\s\p{Cc}]+/gu, " ");
    const wording = {
      en: en`${line ? `Line ${line}` : "The file"} is not valid JSON (${reason}). JSON has no comments,
        no comma after the last item, and no Infinity.`,
      ja: ja`${line ? place("line", line) : "このファイル"}は正しい JSON ではありません（${reason}）。
        JSON には、コメント、最後の要素の後のカンマ、Infinity を書けません。`,
    };
    throw new InputError("invalid-file", wording, { cause });
  }
}

function mend(token: string): string {
  if (token.startsWith('"')) return token;
  return token === "NaN" ? "null" : `"${token}"`;
}

/**
 * Puts the keys of a table's rows back in the order of the text. An object lists keys of digits
 * in rising order, which would sort the rows of a shuffled data frame by its index.
 */
export function inWrittenOrder(
  keys: readonly string[],
  json: string,
  level: "outer" | "inner",
): string[] {
  const left = new Set(keys);
  const written: string[] = [];
  // Only an outer key opens an object.
  const pattern =
    level === "outer" ? /[{,]\s*"(\d+)"\s*:\s*(?=\{)/g : /[{,]\s*"(\d+)"\s*:(?!\s*\{)/g;
  for (const [, key] of json.matchAll(pattern)) {
    if (left.delete(key!)) written.push(key!);
    if (left.size === 0) break;
  }
  return [...written, ...left];
}
