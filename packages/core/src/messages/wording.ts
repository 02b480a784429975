import { show } from "./show.ts";

/** The languages that Bagwood speaks. */
export type Language = "en" | "ja";

/** A piece of a sentence. Later releases may add kinds. */
export type Part =
  | string
  /** An option, which a front end spells as a property, a flag or a field. */
  | { readonly option: string; readonly value?: unknown }
  | { readonly column: string }
  /** A number that is already formatted, and is never broken across lines. */
  | { readonly figure: string }
  /** Words that suit only a programmer, and what other readers get in their place. */
  | { readonly forCode: string; readonly otherwise: string }
  /** Stands for Japanese words that are kept out of small bundles, until something spells them. */
  | { readonly phrase: string; readonly facts: readonly unknown[] };

/** Some words in one language. */
export type Text = string | readonly Part[];

/** The same thing said in every language. It is plain data, so it crosses threads and machines. */
export type Wording = Readonly<Record<Language, Text>>;

/** What a sentence can hold. `false`, `null` and `undefined` add nothing. */
export type Piece = Part | Wording | number | false | null | undefined | readonly Piece[];

type Tag = (words: TemplateStringsArray, ...pieces: readonly Piece[]) => Part[];

/** Flattens pieces into the parts of one language. */
export function partsIn(language: Language, piece: Piece): Part[] {
  if (piece === false || piece === null || piece === undefined || piece === "") return [];
  if (typeof piece !== "object") return [String(piece)];
  if (Array.isArray(piece)) return piece.flatMap((item) => partsIn(language, item));
  return language in piece ? partsIn(language, (piece as Wording)[language]) : [piece as Part];
}

function tagFor(language: Language, lineBreak: string): Tag {
  return (words, ...pieces) => {
    const mixed = words.map((text, i) => [text.replace(/\n */g, lineBreak), pieces[i]]);
    const parts: Part[] = [];
    for (const part of partsIn(language, mixed)) {
      const joins = typeof part === "string" && typeof parts.at(-1) === "string";
      parts.push(joins ? `${parts.pop()}${part}` : part);
    }
    return parts;
  };
}

/** Tags English. A line break in the source is a space, and a nested wording gives its English. */
export const en: Tag = tagFor("en", " ");

/** Tags Japanese, where a line break in the source is nothing. */
export const ja: Tag = tagFor("ja", "");

/** Words that are the same in every language, such as a user's own. */
export function verbatim(text: Text): Wording {
  return { en: text, ja: text };
}

/** Names an option, and perhaps a value to give it. */
export function option(name: string, value?: unknown): Part {
  return value === undefined ? { option: name } : { option: name, value };
}

/** Names a column of the user's table. */
export function column(name: string): Part {
  return { column: name };
}

/** Marks a formatted number. */
export function figure(text: string): Part {
  return { figure: text };
}

/** Words for a programmer, such as an index or a function's name, and for everyone else. */
export function forCode(words: string, otherwise = ""): Part {
  return { forCode: words, otherwise };
}

/** Spells a part as a program would have it. */
export function partAsCode(part: Part): string {
  if (typeof part === "string") return part;
  if ("option" in part)
    return "value" in part ? `${part.option}: ${show(part.value)}` : part.option;
  if ("column" in part) return JSON.stringify(part.column);
  if ("figure" in part) return part.figure;
  return "forCode" in part ? part.forCode : "";
}

/** The text of a `message`: English, with options spelled as properties. */
export function inEnglish(piece: Piece): string {
  return partsIn("en", piece).map(partAsCode).join("");
}
