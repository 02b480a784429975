import { toAscii } from "./number-text.ts";

/** What the two parts of `2:05` are. */
export type Clock = "h:mm" | "m:ss";

const [second, minute, hour, day] = [1000, 60_000, 3_600_000, 86_400_000] as const;

const timeOfDay = /^(\d\d?)[:.]([0-5]\d)(?:[:.]([0-5]\d)(?:[.,](\d+))?)?(?: ?([ap])\.?m\.?)?$/;

/** `30:00:05`, `2:05.3`, and with days before it, as pandas and Python write: `-1 days +23:00:00`. */
const stopwatch = /^(?:(-?\d+) days?,? \+?|(-))?(\d{1,6}):([0-5]\d)(?::([0-5]\d))?(?:[.,](\d+))?$/;

const amount = String.raw`(\d+(?:\.\d+)?) ?`;
/** `1h 30m`, `1時間30分`, and ISO 8601's `P1DT6H`. */
const spelledOut = new RegExp(
  `^(-?)p?(?:${amount}(?:d|days?|日) ?)?t?(?:${amount}(?:h|hrs?|hours?|時間) ?)?` +
    `(?:${amount}(?:m|mins?|minutes?|分) ?)?(?:${amount}(?:s|secs?|seconds?|秒))?$`,
);

/** Reads a time of day as milliseconds since midnight, or gives NaN. */
export function parseTime(text: string): number {
  const plain = toAscii(text).toLowerCase();
  const [, hours, minutes, seconds = 0, fraction = "", half] = timeOfDay.exec(plain) ?? [];
  // With one point and nothing else, 12.30 is a number.
  if (!hours || /^\d+\.\d+$/.test(plain) || (half && Number(hours) > 12)) return NaN;
  const whole = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const milliseconds = Number(fraction.padEnd(3, "0").slice(0, 3));
  const time = whole * hour + Number(minutes) * minute + Number(seconds) * second + milliseconds;
  return time <= day ? time : NaN;
}

/** Reads a length of time as milliseconds, or gives NaN. */
export function parseDuration(text: string, clock: Clock = "h:mm"): number {
  const plain = toAscii(text).toLowerCase();
  const match = stopwatch.exec(plain);
  if (match) {
    const [, days, minus, first, middle, last, fraction] = match;
    const inMinutes = !last && !days && (clock === "m:ss" || fraction);
    const [hours, minutes, seconds] = inMinutes ? [0, first, middle] : [first, middle, last ?? 0];
    const length = inMilliseconds([0, hours, minutes, `${seconds}.${fraction ?? 0}`]);
    return Number(days ?? 0) * day + (minus ? -length : length);
  }
  const [, minus, ...amounts] = spelledOut.exec(plain) ?? [];
  // ISO's P1M is a month, and P2D as likely a code.
  if (amounts.every((part) => part === undefined) || /^-?(t|p(?!.*t|\d+d$))/.test(plain))
    return NaN;
  return (minus ? -1 : 1) * inMilliseconds(amounts);
}

function inMilliseconds([days, hours, minutes, seconds]: readonly unknown[]): number {
  const whole = Number(days ?? 0) * day + Number(hours ?? 0) * hour + Number(minutes ?? 0) * minute;
  return whole + Number(`${seconds ?? 0}e3`);
}

/** Whether the text can only be a duration or a time. A lone `45m` may be metres. */
export function isClock(text: string): boolean {
  const hasParts = /\d[^\d.]+\d|^-?pt/i.test(text);
  return !Number.isNaN(parseTime(text)) || (hasParts && !Number.isNaN(parseDuration(text)));
}

/** Whether the text is like `2:05`, which may be hours and minutes or minutes and seconds. */
export function hasTwoParts(text: string): boolean {
  return /^-?\d+:\d\d$/.test(toAscii(text));
}

/**
 * The clock that a column's cells point to, or `undefined` if nothing sets them apart from times
 * of day. A stopwatch leaves out the hours until it has some, and then writes them with one digit.
 */
export function likelyClock(texts: readonly string[]): Clock | undefined {
  const plain = texts.map(toAscii);
  const isPastMidnight = (text: string): boolean => hasTwoParts(text) && !(parseTime(text) >= 0);
  if (plain.some((text) => isPastMidnight(text) || /^\d+:\d\d[.,]\d+$/.test(text))) return "m:ss";
  const hours = plain.flatMap((text) => /^(\d+):\d\d:\d\d/.exec(text)?.[1] ?? []);
  if (hours.length === 0) return undefined;
  return hours.every((digits) => Number(digits) < 10) ? "m:ss" : "h:mm";
}
