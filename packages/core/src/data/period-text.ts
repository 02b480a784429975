// Years are limited to 1600–2199, so that a product code such as 7310M2 is not a period.
const yearFirst =
  /^(?:FY ?)?(?<year>(?:1[6-9]|2[01])\d\d)[-/._: ]?(?<unit>[HSQKTMW])(?<index>\d\d?)(?:-?(?<weekday>[1-7]))?$/i;
const unitFirst =
  /^(?<unit>[HSQKTMW])(?<index>\d\d?)[-/._ ](?:FY ?)?(?<year>(?:1[6-9]|2[01])\d\d)$/i;
const indexFirst = /^(?<index>\d)(?<unit>[HQT])[-/ ]?(?<year>(?:1[6-9]|2[01])\d\d)$/i;

/** Half-years (H, S), quarters (Q, and K and T in other European languages) and months. */
const monthsPerUnit: Readonly<Record<string, number>> = { H: 6, S: 6, Q: 3, K: 3, T: 3, M: 1 };

const millisecondsPerDay = 86_400_000;

/**
 * Parses a half-year, quarter, month or ISO 8601 week, such as `2005-H1`, `Q1 2005`, `2005M01` or
 * `2005-W07`. Returns the start of the period in milliseconds since 1970 UTC, or NaN.
 */
export function parsePeriod(text: string): number {
  const groups = (yearFirst.exec(text) ?? unitFirst.exec(text) ?? indexFirst.exec(text))?.groups;
  if (!groups) return NaN;
  const year = Number(groups.year);
  const index = Number(groups.index) - 1;
  if (index < 0) return NaN;
  const monthCount = monthsPerUnit[groups.unit!.toUpperCase()];
  if (monthCount) {
    return index * monthCount < 12 && !groups.weekday ? Date.UTC(year, index * monthCount) : NaN;
  }
  // ISO week 1 is the week, from Monday, that contains 4 January.
  const january4 = new Date(Date.UTC(year, 0, 4));
  const dayCount = 7 * index + Number(groups.weekday ?? 1) - 1 - ((january4.getUTCDay() + 6) % 7);
  return index < 53 ? january4.getTime() + dayCount * millisecondsPerDay : NaN;
}
