/** Removes the differences that nobody can see: padding, no-break spaces, split accents. */
export function normalizeText(text: string): string {
  return text.normalize("NFC").replaceAll("\u00a0", " ").trim();
}
