import type { Rule } from "./options.ts";

const decimal = /^[-+]?(\d{1,3}(,\d{3})+|\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

const words = new Map<string, unknown>([
  ["none", Infinity],
  ["true", true],
  ["false", false],
]);

/** What some text could mean, the likeliest first. */
function readings(text: string): unknown[] {
  // A Japanese keyboard types full-width digits.
  const plain = text.normalize("NFKC").trim();
  const digits = plain.replace(/%$/, "");
  if (!decimal.test(digits)) return words.has(plain) ? [text, words.get(plain)] : [text];
  const number = Number(digits.replaceAll(",", "")) / (digits === plain ? 1 : 100);
  // 1 is a count, and 1.0 or 100% is the whole.
  return /[.%]/.test(plain) ? [{ fraction: number }, number, text] : [number, text];
}

/** Cuts at commas. `\,` is a comma within an item. */
export function splitList(text: string): string[] {
  return text.split(/(?<!\\),/).map((item) => item.replaceAll("\\,", ",").trim());
}

/**
 * Turns what a person typed into a value that the rule accepts. If there is none, it returns the
 * likeliest meaning, for the option's own check to explain.
 */
export function parseTyped(text: string, rule: Rule): unknown {
  const { item, alternatives = [rule] } = rule;
  if (item) return splitList(text).map((piece) => parseTyped(piece, item));
  const candidates = readings(text);
  // Anything can be read as text, so that comes last unless the rule names it first.
  if (alternatives[0]!.accepts(text)) return text;
  const meant = text.endsWith("%") ? candidates[0] : candidates.find(Number.isFinite);
  return candidates.find(rule.accepts) ?? meant ?? text;
}
