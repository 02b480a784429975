import { parsePeriod } from "./period-text.ts";

const isoDate =
  /^(\d{4}-\d\d(?:-\d\d)?)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/;

/**
 * Reads an ISO 8601 date as milliseconds since 1970, or a time of day as milliseconds since
 * midnight, or gives NaN. Text without a zone is UTC, so that it means the same on every machine.
 * A period such as `2005-Q1` gives its first day.
 */
export function parseIsoDate(text: string): number {
  const match = isoDate.exec(/^\d\d:/.test(text) ? `1970-01-01T${text}` : text);
  if (!match) return parsePeriod(text);
  const [, day = "", time = "00:00", zone = "Z"] = match;
  // Date would roll 30 February over into March.
  if (!new Date(day).toJSON()?.startsWith(day)) return NaN;
  return Date.parse(`${day}T${time}${zone}`);
}

/** Returns the UTC offset at the end of a valid timestamp, in milliseconds, or 0 if it has none. */
export function parseUtcOffset(text: string): number {
  const match = /[:.]\d+(?: ?[ap]\.?m\.?)? ?([+-])(\d\d):?(\d\d)?$/i.exec(text);
  if (!match) return 0;
  const [, sign, hours, minutes = 0] = match;
  return (sign === "-" ? -60_000 : 60_000) * (60 * Number(hours) + Number(minutes)) || 0;
}
