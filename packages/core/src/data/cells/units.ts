/** Letters before a number are a currency only if they are one of these, and stand apart from it. */
const currencyCodes =
  /^(usd|eur|gbp|jpy|cny|rmb|chf|cad|aud|nzd|inr|krw|brl|mxn|sek|nok|dkk|pln|czk|huf|zar|sgd|hkd|rs|rp|kr|fr)\.?$/i;

/** A sign, or up to two short words: `%`, `°C`, `km/h`, `m2`, `sq ft`, `円`. */
const unitAfter =
  /^(?:[%‰"″\p{Sc}]|°[CF]?|\p{Sc}?\/?[\p{L}\u3300-\u33ff℃℉][\p{L}/]{0,7}[23²³]?|(?:sq|cu|fl)\.? \p{L}{1,4})\.?$/iu;

/** Words that make a number a range, and so a label: `20代`, `65歳以上`, `5more`. */
const range = /代|以[上下内]|未満|^(more|plus)$/i;

/** Other ways of writing a currency's sign. */
const signs = new Map([
  ["円", "¥"],
  ["JPY", "¥"],
  ["USD", "$"],
  ["US$", "$"],
  ["EUR", "€"],
  ["GBP", "£"],
]);

/** Whether what stands before and after some digits leaves them an amount. */
export function isUnit(before: string, after: string): boolean {
  const isCurrency = before === "" || /\p{Sc}/u.test(before) || currencyCodes.test(before);
  return isCurrency && (after === "" || (unitAfter.test(after) && !range.test(after)));
}

/** One name for the spellings of a unit: `㎡` and `m²`, `year` and `years`, `¥` and `円`. */
export function plainUnit(unit: string): string {
  if (unit === "") return unit;
  const plain = unit.normalize("NFKC").replace(/\.$|(?<=[a-z]{2})s$/, "");
  return signs.get(plain) ?? plain;
}
