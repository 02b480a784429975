import { japanesePhrases } from "./phrasebook-ja.ts";
import type { Language, Part, Piece, Text, Wording } from "./wording.ts";
import { en, ja, partAsCode, partsIn } from "./wording.ts";

/** Writes an option and its value as the user would give them, for a message that advises it. */
export type SpellOption = (option: string, value: string | number | boolean) => string;

/** How one front end writes messages. */
export interface Spelling {
  /** @defaultValue `"en"` */
  readonly language?: Language;
  /** Writes an option as a flag or a field. Without this, the reader is a programmer. */
  readonly option?: (name: string, value?: unknown) => string;
}

/** What is left for a renderer to draw. */
type SpelledPart = Exclude<Part, { forCode: string } | { phrase: string }>;

/** Chooses the language and the words for the reader. Options stay parts, for `spellPart`. */
export function resolveParts(piece: Piece, spelling: Spelling): SpelledPart[] {
  return partsIn(spelling.language ?? "en", piece).flatMap((part): SpelledPart[] => {
    if (typeof part === "string") return [part];
    if ("forCode" in part) return [spelling.option ? part.otherwise : part.forCode];
    if (!("phrase" in part)) return [part];
    const say: (...facts: readonly unknown[]) => Text = Reflect.get(japanesePhrases, part.phrase);
    return resolveParts(say(...part.facts), spelling);
  });
}

/** Writes one part as plain text. */
export function spellPart(part: SpelledPart, { option }: Spelling): string {
  const isOption = typeof part !== "string" && "option" in part;
  return isOption && option ? option(part.option, part.value) : partAsCode(part);
}

/** Writes a message as plain text, for one front end. */
export function spell(piece: Piece, spelling: Spelling = {}): string {
  const parts = resolveParts(piece, spelling);
  return parts.map((part) => spellPart(part, spelling)).join("");
}

/** The spelling that a caller's `spellOption` asks for. It hears of one value at a time. */
export function spellingOf(spellOption?: SpellOption, language?: Language): Spelling {
  if (!spellOption) return { language };
  const option = (name: string, value?: unknown): string => {
    const only = Array.isArray(value) && value.length === 1 ? value[0] : value;
    return only === undefined || typeof only === "object"
      ? partAsCode({ option: name, ...(only !== undefined && { value }) })
      : spellOption(name, only);
  };
  return { language, option };
}

/** Puts a separator between pieces, such as the space between English sentences. */
export function joined(pieces: readonly Piece[], separator: Piece): Wording {
  const given = pieces.filter((piece) => piece || piece === 0);
  const all = given.map((piece, i) => [i > 0 && separator, piece]);
  return { en: en`${all}`, ja: ja`${all}` };
}

/** Runs sentences together as each language does. */
export function sentences(...pieces: readonly Piece[]): Wording {
  return joined(pieces, { en: " ", ja: "" });
}
