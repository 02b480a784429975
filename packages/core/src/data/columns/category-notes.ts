// Why a column that looks like numbers or dates was read as categories. Each note shows a cell.
import type { Warning } from "../../messages/errors.ts";
import { warning } from "../../messages/errors.ts";
import { en, ja, option, type Piece } from "../../messages/wording.ts";
import { cellIn } from "./column-problem.ts";
import type { Candidate } from "./plan.ts";

/** The codes of these notes. They also say why such a column then looks like an identifier. */
export const categoryNotes: ReadonlySet<string> = new Set([
  "mixed-column",
  "unread-values",
  "leading-zeros",
  "stored-as-text",
]);

function note(code: string, column: string, reason: Piece, advice: Piece): Warning {
  const wording = {
    en: en`Read ${{ column }} as categories, ${reason}. ${advice}`,
    ja: ja`${{ column }} は、${reason}カテゴリとして読みました。${advice}`,
  };
  return warning(code, wording, { column });
}

function toConfirm(name: string): Piece {
  const confirm = option("categorical", [name]);
  return {
    en: en`To say that this is right, pass ${confirm}.`,
    ja: ja`これでよければ ${confirm} を指定してください。`,
  };
}

function toOverrule(name: string): Piece {
  const overrule = option("numeric", [name]);
  return {
    en: en`If they are amounts, pass ${overrule}.`,
    ja: ja`量であれば ${overrule} を指定してください。`,
  };
}

export function mixedColumn(candidate: Candidate, row: number, kind: "numbers" | "dates"): Warning {
  const cell = cellIn(candidate, row);
  const reason = {
    en: en`because it mixes ${kind} with other text, such as ${cell}`,
    ja: ja`${kind === "dates" ? "日付" : "数値"}に ${cell} などの文字列が混じっているため、`,
  };
  return note("mixed-column", candidate.name, reason, toConfirm(candidate.name));
}

export function unreadValues(candidate: Candidate, row: number): Warning {
  const cell = cellIn(candidate, row);
  const reason = {
    en: en`though cells such as ${cell} look like amounts or dates. If they are, write them as plain
      numbers in one unit, or as 2024-03-31`,
    ja: ja`${cell} などが量や日付に見えますが、単位をそろえた数値や 2024-03-31 の形ではないため、`,
  };
  return note("unread-values", candidate.name, reason, toConfirm(candidate.name));
}

export function leadingZeros(candidate: Candidate, row: number): Warning {
  const cell = cellIn(candidate, row);
  const reason = {
    en: en`because a leading zero, as of ${cell}, marks a code`,
    ja: ja`${cell} のように 0 で始まる値があるため、`,
  };
  return note("leading-zeros", candidate.name, reason, toOverrule(candidate.name));
}

export function storedAsText(candidate: Candidate, row: number): Warning {
  const cell = cellIn(candidate, row);
  const reason = {
    en: en`because the file stores cells such as ${cell} as text`,
    ja: ja`${cell} などが文字列として保存されているため、`,
  };
  return note("stored-as-text", candidate.name, reason, toOverrule(candidate.name));
}
