import type { Label } from "@bagwood/core";

/** The size of all text in figures, in pixels. */
export const fontSize = 12;

const graphemes = new Intl.Segmenter();

/** Shows control characters, which XML forbids or which reorder their neighbours, as U+FFFD. */
export function printable(label: Label): string {
  return String(label)
    .replace(/[\t\n\r]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu, "\ufffd");
}

/** A generous estimate in pixels, since Node has no fonts to measure with. */
export function textWidth(text: string): number {
  let ems = 0;
  for (const character of text) {
    if (character >= "\u2e80" || /[MWmw%@…]/.test(character)) ems += 1;
    else if (/[\p{Sm}&#]/u.test(character)) ems += 0.86;
    else if (/[ijlftr.,:;!'() ]/.test(character)) ems += 0.38;
    else ems += /\p{Lu}/u.test(character) ? 0.74 : 0.64;
  }
  return ems * fontSize;
}

/** The width of the widest of `texts`. */
export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(textWidth));
}

/** Fits a label to `width` pixels. The middle goes, since names often differ only at their ends. */
export function shorten(label: Label, width: number): string {
  const text = printable(label);
  if (textWidth(text) <= width) return text;
  const parts = graphemesOf(text);
  const keeping = (kept: number): string =>
    `${parts.slice(0, kept - (kept >> 1)).join("")}…${parts.slice(parts.length - (kept >> 1)).join("")}`;
  let kept = 1;
  while (textWidth(keeping(kept + 1)) <= width) kept++;
  return keeping(kept);
}

/**
 * Fits labels that are read together, so that no two that differ come out alike. Those that would
 * are shown from where they part, and numbered if even that leaves them the same.
 */
export function shortenAll(labels: readonly Label[], width: number): string[] {
  const texts = [...new Set(labels.map(String))];
  const twins = (among: string[], k: number): string[] =>
    texts.filter((_, j) => among[j] === among[k]);
  const plain = texts.map((text) => shorten(text, width));
  const parted = texts.map((text, k) => {
    const group = twins(plain, k).map(graphemesOf);
    if (group.length === 1) return plain[k]!;
    const fork = group[0]!.findIndex((part, at) => group.some((other) => other[at] !== part));
    return shorten(["…", ...graphemesOf(text).slice(Math.max(0, fork - 2))].join(""), width);
  });
  const distinct = parted.map((text, k) => {
    const number = ` (${k + 1})`;
    return twins(parted, k).length === 1 ? text : shorten(text, width - textWidth(number)) + number;
  });
  return labels.map((label) => distinct[texts.indexOf(String(label))]!);
}

function graphemesOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}
