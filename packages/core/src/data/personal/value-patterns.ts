// Tests of one cell's text, which is trimmed and in NFKC form.
import { familyNames, givenNames, japaneseFamilyNames } from "./common-names.ts";

export function countDigits(text: string): number {
  return text.replace(/\D/g, "").length;
}

export function containsEmailAddress(text: string): boolean {
  return /[\p{L}\p{N}_+-]@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*\.\p{L}{2,}/u.test(text);
}

/** A US social-security number, masked or not, a UK national insurance number or a Japanese My Number. */
export function isNationalId(text: string): boolean {
  return (
    /(?<![\d-])[\dX*]{3}([- ])[\dX*]{2}\1\d{4}(?![\d-])/.test(text) ||
    /^[A-Z]{2}( ?\d\d){3} ?[A-D]$|^\d{4}([- ])\d{4}\2\d{4}$/.test(text)
  );
}

/** Requires a dialing format, so that dates, ranges and postal codes do not match. */
export function isPhoneNumber(text: string): boolean {
  const number = text.replace(/ ?(x|ext\.? ?)\d+$/i, "");
  const digitCount = countDigits(number);
  if (digitCount > 15) return false;
  const isInternational = /^\+\d[\d ().-]+$/.test(number) && !/^\+\d+\.\d+$/.test(number);
  // Without separators, a shorter one is as probably a signed amount.
  if (isInternational) return digitCount >= (/^\+\d+$/.test(number) ? 11 : 8);
  const isNorthAmerican = /^((00)?1[-. ])?(\(\d{3}\) ?|\d{3}[-. ])\d{3}[-. ]\d{4}$/.test(number);
  const hasTrunkPrefix = /^\(?0\d{1,4}(\) ?|[-. (])\d[\d .)-]+\d$|^0[6-9]\d+$/.test(number);
  const isDateAndHour = /^\d\d([-.])\d\d\1\d{4}\b/.test(number);
  return (
    isNorthAmerican || (hasTrunkPrefix && !isDateAndHour && digitCount >= 10 && digitCount <= 11)
  );
}

/** A card number in groups, masked or not, or an IBAN. */
export function isFormattedAccountNumber(text: string): boolean {
  return (
    /^([\dX*]{4}[- ]){3}\d{4}$|^\d{4}[- ]\d{6}[- ]\d{5}$|^\d{0,6}[X*]{6,12}\d{4}$/i.test(text) ||
    (/^[A-Z]{2}\d\d( ?[A-Z\d]{4}){3,7}( ?[A-Z\d]{1,3})?$/.test(text) && countDigits(text) >= 12)
  );
}

/** Has a card issuer's prefix and length, and a valid Luhn check digit. */
export function isCardNumber(text: string): boolean {
  if (!/^[2-6]\d{12,18}$/.test(text)) return false;
  let checksum = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const term = Number(text.at(-1 - offset)) * (1 + (offset % 2));
    checksum += term > 9 ? term - 9 : term;
  }
  return checksum % 10 === 0;
}

/** IPv4, IPv6 or MAC. A first octet below 10 is more probably a version number. */
export function isNetworkAddress(text: string): boolean {
  const octets = /^(\d\d\d?)\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})([:/]\d+)?$/.exec(text)?.slice(1, 5);
  if (octets) return octets.every((octet) => Number(octet) <= 255);
  return (
    /^([\da-f]{1,4}:){5,7}[\da-f]{1,4}$/i.test(text) ||
    /^[\da-f]{4}(:[\da-f]{1,4})*::[\da-f:]+$/i.test(text)
  );
}

const streetPatterns = [
  /(^|, )\d+[a-z]?,? ([\p{L}\d.'-]+ ){1,4}(street|st|avenue|ave|road|rd|lane|ln|drive|dr|boulevard|blvd|court|ct|way|place|pl|terrace|close|crescent|circle|square|parkway|highway|trail)\b/iu,
  /^\d+ .+\b(apt|suite|unit)\b|^\d+ .+, [A-Z]{2} \d{5}\b|^p\.? ?o\.? box \d/i,
  /(straße|strasse|str\.|weg|gasse|platz|straat) \d|^\d+,? (rue|avenue|boulevard) |^(calle|rua|via) .+ \d/iu,
  /丁目 ?[\d一二三四五六七八九十]|\d番地|\d番\d+号|[市区町村].*\d[-−‐ー]\d/u,
];

export function isStreetAddress(text: string): boolean {
  return streetPatterns.some((pattern) => pattern.test(text));
}

function splitName(text: string): string[] {
  return text.toLowerCase().split(/[\s,._]+/);
}

/** Two to four capitalized words, or a name in Japanese script with a space in it. */
export function hasFullNameFormat(text: string): boolean {
  return (
    /^\p{Lu}[\p{L}\d'.-]*(,? (\p{Ll}{2,3} )?\p{Lu}[\p{L}\d'.-]*){1,3}$/u.test(text) ||
    /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]{1,6} [\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]{1,6}$/u.test(
      text,
    )
  );
}

/** At most five words, of which one is a common given name, family name or honorific. */
export function containsCommonName(text: string): boolean {
  if (/^\p{sc=Han}/u.test(text)) {
    // Many municipalities and businesses begin with a family name.
    if (text.length > 8 || /[都道府県市区町村駅店社所院校業産]$/.test(text)) return false;
    return [2, 3].some((length) => japaneseFamilyNames.has(text.slice(0, length)));
  }
  const words = splitName(text.replace(/\d+/g, ""));
  const isNameWord = (word: string): boolean =>
    givenNames.has(word) || familyNames.has(word) || /^(mr|mrs|ms|miss)$/.test(word);
  return words.length <= 5 && words.some(isNameWord);
}
