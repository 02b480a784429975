import type { Language } from "./language.ts";

/** A phrase in each language. */
export type Text = Readonly<Record<Language, string>>;

/** Text that reads the same in both languages. */
export function same(text: string): Text {
  return { en: text, ja: text };
}
