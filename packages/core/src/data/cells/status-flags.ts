/** Eurostat's observation flags, which combine in alphabetical order: `p`, `ep`, `bdu`. */
const flagLetters = "(?=[b-u])b?c?d?e?f?p?r?u?|[insz]|[EPR]";
/** `(e)`, `[p]`, `[note 2]`, `(r, p)`, `[1]`, `*`, `†` and `¹⁾`. */
const annotation =
  "[([](?:[A-Za-z]{1,3}(?:, ?[A-Za-z]{1,3})*|[Nn]ote \\d+)[)\\]]|\\[\\d\\d?\\]|\\*{1,3}|[†‡]|[¹²³⁴-⁹]⁾";

const annotationSuffix = new RegExp(`^(.*?[\\d%]) *((?: ?(?:${annotation}))+)$`);
const letterSuffix = new RegExp(`^(.*[\\d%])(?: +(?=\\S)(${flagLetters})|([eprEPR]))$`);
const letterPrefix = /^([eprEPR]) +(-?\d.*)$/;

/** Rejects words, dates and plain numbers before the slower patterns run. */
const flagShape = /^(?:(?:[A-Z]{3} )?[^A-Za-z].*\D|[eprEPR] .*)$/;

/** Longer text is not a flagged number, and is not searched. */
const maxLength = 50;

/** A cell such as `102 p`, split in two. */
export interface FlaggedText {
  readonly numberText: string;
  readonly flag: string;
  /** Whether the flag is letters after the number, which could also be a unit, as in `5 s`. */
  readonly resemblesUnit: boolean;
}

/** Splits off the status flag or footnote mark that a statistics office writes beside a number. */
export function splitStatusFlag(text: string): FlaggedText | undefined {
  if (text.length > maxLength || !flagShape.test(text)) return undefined;
  let match = annotationSuffix.exec(text);
  if (match) return { numberText: match[1]!, flag: match[2]!.trim(), resemblesUnit: false };
  match = letterSuffix.exec(text);
  if (match) return { numberText: match[1]!, flag: match[2] ?? match[3]!, resemblesUnit: true };
  match = letterPrefix.exec(text);
  return match ? { numberText: match[2]!, flag: match[1]!, resemblesUnit: false } : undefined;
}
