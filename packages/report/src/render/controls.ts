/** Controls, and the marks that reorder the text around them. */
const controls = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Spells control characters out for a terminal, in a way that JSON reads back as the same text. */
export function spellControls(text: string): string {
  return text.replace(controls, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
