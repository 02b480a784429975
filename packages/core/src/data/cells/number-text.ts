import { shiftPoint } from "./forms.ts";
import { isUnit, plainUnit } from "./units.ts";

/** What separates a number's whole part from its fraction. */
export type DecimalMark = "." | ",";

/** A number's value under each decimal mark (NaN if it has none), and the unit beside it. */
export type WrittenNumber = Readonly<Record<DecimalMark, number>> & { readonly unit: string };

/** Sign, currency, sign, digits, exponent, sign, and whatever follows. */
const parts =
  /^([-+]?)([a-z]{0,3}\p{Sc}|[a-z]{2,3}(?:\.|(?= ))|rp(?=\d+\.\d{3})|) ?([-+]?)([.,]?\d(?:[\d.,' ]*\d)?(?:\.(?![ \p{L}]))?)(e[-+]?\d+)?(-(?!\p{L})|) ?(.*)$/iu;

/** Digits in groups of three (or of two, then three, as in India), then a fraction. */
const digitsWith: Record<DecimalMark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}([,' ])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(?<fraction>\d*))?$/,
  ",": /^(\d*|[1-9]\d{0,2}([.' ])\d{3}(?:\2\d{3})*)(?:,(?<fraction>\d+))?$/,
};

/** Powers of ten. The Latin ones count only beside a currency: 5m may be five metres. */
const moneyScales: Readonly<Record<string, number>> = { k: 3, m: 6, mn: 6, b: 9, bn: 9 };
const japaneseScales: Readonly<Record<string, number>> = { 千: 3, 万: 4, 百万: 6, 億: 8, 兆: 12 };
const scaleWord = /^(?:([kmb]|[mb]n)(?!\p{L})|(百万|[千万億兆]))? ?(.*)$/iu;

/** Far longer than any double needs, written out in full. */
const longestNumber = 1000;

/** Turns full-width and typographic characters into the ASCII ones that they stand for. */
export function toAscii(text: string): string {
  return text.replace(/[！-～−–’\u00a0\u2009\u202f\u3000]/g, (character) =>
    character === "’" ? "'" : "−–".includes(character) ? "-" : character.normalize("NFKC"),
  );
}

/** Reads a finite number as people write it: `1 234,5`, `(12.50)`, `$3`, `7-`, `4.5kg`, `1万2000円`. */
export function parseNumber(text: string): WrittenNumber | undefined {
  if (text.length > longestNumber) return undefined;
  // A dash stands for no cents, as in 12,-.
  const ascii = toAscii(text).replace(/(?<=\d)([.,])--?(?!\d)/, "$100");
  const bracketed = ascii.startsWith("(") && ascii.endsWith(")");
  const match = parts.exec(bracketed ? ascii.slice(1, -1) : ascii);
  if (!match) return undefined;
  const [, before, currency = "", after, digits = "", exponent = "", trailing, rest = ""] = match;
  const { places, suffix, remainder } = readScale(rest, currency);
  const isOrdinal = /\d(st|nd|rd|th)$/i.test(ascii);
  if (isOrdinal || !isUnit(currency, suffix)) return undefined;
  const sign = `${bracketed ? "-" : ""}${before}${after}${trailing}`;
  const under = (mark: DecimalMark): number => {
    // Japanese has no decimal comma.
    const found = digitsWith[/[円千万億兆]/.test(rest) ? "." : mark].exec(digits);
    if (!found) return NaN;
    const whole = found[1]!.replace(/\D/g, "");
    const size = shiftPoint(Number(`${whole}.${found.groups!.fraction ?? ""}${exponent}`), places);
    const value = Number(`${sign}1`) * (size + (remainder?.["."] ?? 0));
    return Number.isFinite(value) ? value : NaN;
  };
  // In $5 USD the currency is said twice.
  const unit = plainUnit(currency) === plainUnit(suffix) ? currency : currency + suffix;
  const number = { ".": under("."), ",": under(","), unit };
  return Number.isNaN(number["."]) && Number.isNaN(number[","]) ? undefined : number;
}

/** Cuts what follows the digits into a power of ten, more digits (as in 1万2000) and a unit. */
function readScale(
  rest: string,
  currency: string,
): { places: number; suffix: string; remainder?: WrittenNumber } {
  if (rest === "") return { places: 0, suffix: "" };
  const [, latin, japanese, suffix = ""] = scaleWord.exec(rest)!;
  if (japanese) {
    const remainder = /^\d/.test(suffix) ? parseNumber(suffix) : undefined;
    return { places: japaneseScales[japanese]!, suffix: remainder?.unit ?? suffix, remainder };
  }
  return latin && (currency || /^\p{Sc}$/u.test(suffix))
    ? { places: moneyScales[latin.toLowerCase()]!, suffix }
    : { places: 0, suffix: rest };
}
