import type { Cell } from "@bagwood/core/internal/columns";

const millisecondsPerDay = 86_400_000;
const fixedOffset = /([+-])(\d\d):(\d\d)/;

/**
 * Returns a function that writes a `Date` as ISO 8601 text in `timeZone`, an IANA name or an offset
 * such as `+09:00`. Returns `undefined` for UTC and for a zone that the runtime does not know.
 */
export function createZoneFormatter(timeZone: string): ((cell: Cell) => Cell) | undefined {
  const getOffsetText = timeZone === "UTC" ? undefined : createOffsetLookup(timeZone);
  if (!getOffsetText) return undefined;
  return (cell) => {
    // ISO 8601 text has four digits for the year.
    if (!(cell instanceof Date && cell.getUTCFullYear() > 0 && cell.getUTCFullYear() < 9999)) {
      return cell;
    }
    const [offset = "Z", sign = "+", hours = 0, minutes = 0] =
      fixedOffset.exec(getOffsetText(cell.getTime())) ?? [];
    const offsetMinutes = (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes));
    const localTime = new Date(cell.getTime() + 60_000 * offsetMinutes);
    return localTime.toISOString().replace(/(\.000)?Z$/, offset);
  };
}

function createOffsetLookup(timeZone: string): ((timestamp: number) => string) | undefined {
  if (fixedOffset.test(timeZone)) return () => timeZone;
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    return undefined;
  }
  const formatOffset = (timestamp: number): string => format.format(timestamp).split("GMT")[1]!;
  // Intl takes microseconds per call, so only a day with a clock change is looked up row by row.
  const offsetsByDay = new Map<number, string>();
  const getMidnightOffset = (day: number): string => {
    if (!offsetsByDay.has(day)) offsetsByDay.set(day, formatOffset(day * millisecondsPerDay));
    return offsetsByDay.get(day)!;
  };
  return (timestamp) => {
    const day = Math.floor(timestamp / millisecondsPerDay);
    const offset = getMidnightOffset(day);
    return offset === getMidnightOffset(day + 1) ? offset : formatOffset(timestamp);
  };
}
