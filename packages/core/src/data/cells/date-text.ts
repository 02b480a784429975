import { parseIsoDate } from "../iso-date.ts";
import { parsePeriod } from "../period-text.ts";
import type { Notation } from "../table.ts";
import { hasTwoParts, isClock, parseDuration, parseTime } from "./clock-text.ts";
import { toAscii } from "./number-text.ts";
import { fullYear, usualFirstYear } from "./short-years.ts";

/** The order of day, month and year in a date such as `03/04/24`. */
export type DateOrder = "dmy" | "mdy" | "ymd";

/** A feature's `dateFormat`. `"iso"` covers every date that can be read in only one way. */
export type DateFormat = "iso" | DateOrder | "time" | "duration";

export const calendarFormats: readonly DateFormat[] = ["iso", "dmy", "mdy", "ymd"];
export const clockFormats: readonly DateFormat[] = ["time", "duration"];

const months =
  "january february march april may june july august september october november december".split(
    " ",
  );

/** The year before each Japanese era's first. */
const eras: Readonly<Record<string, number>> = {
  明治: 1867,
  大正: 1911,
  昭和: 1925,
  平成: 1988,
  令和: 2018,
};

const weekday = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? | ?\([月火水木金土日]\)/;
const dateAndClock =
  /^(.+?)(?:(?:t|,? +)(\d\d?(?::\d\d|\.\d\d\.\d\d)[\d:.,]*(?: ?[ap]\.?m\.?)?) ?(z|utc|gmt|[+-]\d\d(?::?\d\d)?)?)?$/;
const yearFirst = /^(\d{4})(?:([-/.])(\d\d?)\2(\d\d?)|年(\d\d?)月(?:(\d\d?)日)?)$/;
const yearThenName = /^(\d{4})[- ]([a-z]{3,9})$/;
const threeNumbers = /^(\d\d?)([-/.])(\d\d?)\2(\d\d|\d{4})$/;
const dayThenName = /^(\d\d?)(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,9})\.?,?[- /]?(\d\d|\d{4})$/;
const nameThenDay = /^([a-z]{3,9})\.?[- ](?:(\d\d?)(?:st|nd|rd|th)?,?[- ])?(\d{4})$/;

const twoDigits = (part: string | number): string => String(part).padStart(2, "0");

/**
 * Reads a date as milliseconds since 1970 UTC, or under `"time"` and `"duration"` as a length of
 * time. Gives NaN for anything else, and for a date that needs an order not given.
 */
export function parseDate(text: string, format: DateFormat, notation: Notation = {}): number {
  const { clock, firstYear = usualFirstYear } = notation;
  if (text.length > 50) return NaN;
  if (format === "duration") return parseDuration(text, clock);
  if (format === "time") return clock === "m:ss" && hasTwoParts(text) ? NaN : parseTime(text);
  const iso = text[4] === "-" ? parseIsoDate(text) : parsePeriod(text);
  if (!Number.isNaN(iso)) return iso;
  const [, date = "", time, zone = ""] = dateAndClock.exec(plainDate(text)) ?? [];
  const [year, month, day] = dateParts(date, format) ?? [];
  if (!year || !month || !day) return NaN;
  const offset = /\d/.test(zone) ? zone.padEnd(5, "0") : "Z";
  const whole = year.length === 4 ? year : fullYear(Number(year), firstYear);
  const midnight = parseIsoDate(`${whole}-${twoDigits(month)}-${twoDigits(day)}T00:00${offset}`);
  return time ? midnight + parseTime(time) : midnight;
}

/** A date's year, if it has only two digits. */
export function shortYear(text: string, format: DateFormat): number | undefined {
  if (text.length > 50 || text[4] === "-") return undefined;
  const [year] = dateParts(dateAndClock.exec(plainDate(text))?.[1] ?? "", format) ?? [];
  return year?.length === 2 ? Number(year) : undefined;
}

/** Drops the day of the week, and turns a Japanese era and clock into digits. */
function plainDate(text: string): string {
  const plain = toAscii(text).toLowerCase().replace(weekday, "");
  if (!plain.includes("年")) return plain;
  return plain
    .replace(/(\D) +| +(?=[年月日])/g, "$1")
    .replace(/^(明治|大正|昭和|平成|令和)(元|\d\d?)/, (_, era, year) =>
      String(eras[era]! + (Number(year) || 1)),
    )
    .replace(/(\d\d?)時(\d\d?)分(?:(\d\d?)秒)?$/, (_, h, m, s = 0) =>
      [h, m, s].map(twoDigits).join(":"),
    )
    .replace(/第([1-4])四半期$/, (_, quarter) => `${3 * Number(quarter) - 2}月`)
    .replace(/日(?=\d)/, "日 ");
}

/** Returns the year, the month and the day. */
function dateParts(text: string, format: DateFormat): (string | undefined)[] | undefined {
  let match = yearFirst.exec(text);
  if (match) return [match[1], match[3] ?? match[5], match[4] ?? match[6] ?? "1"];
  match = dayThenName.exec(text);
  if (match) return [match[3], monthNumber(match[2]!), match[1]];
  match = nameThenDay.exec(text);
  if (match) return [match[3], monthNumber(match[1]!), match[2] ?? "1"];
  match = yearThenName.exec(text);
  if (match) return [match[1], monthNumber(match[2]!), "1"];
  const [, first = "", separator, second, third = ""] = threeNumbers.exec(text) ?? [];
  // 1.2.10 is a version.
  if (separator === "." && text.length < 8) return undefined;
  if (format === "dmy") return [third, second, first];
  if (format === "mdy") return [third, first, second];
  const fits = format === "ymd" && first.length === 2 && third.length === 2;
  return fits ? [first, second, third] : undefined;
}

function monthNumber(name: string): string | undefined {
  const index = months.findIndex((month) => month.startsWith(name));
  return index === -1 ? undefined : String(index + 1);
}

/** Whether the text is a date, a time or a duration in any format. */
export function isDate(text: string): boolean {
  if (text.length > 50 || !/\d\D+\d|^\d{4}[- ]\D{3}|\D \d{4}|元年|^-?PT/.test(toAscii(text)))
    return false;
  return isClock(text) || calendarFormats.some((format) => !Number.isNaN(parseDate(text, format)));
}

/** Whether the text is a period such as `2005Q1` or `2005 JAN`. */
export function isPeriod(text: string): boolean {
  return (
    !Number.isNaN(parsePeriod(text)) ||
    yearThenName.test(text.toLowerCase()) ||
    text.endsWith("四半期")
  );
}
