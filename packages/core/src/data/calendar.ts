import type { CalendarPart } from "./table.ts";

/** Each part's number or code. Monday and January are 0. */
const readers: Record<CalendarPart, (date: Date) => number> = {
  weekday: (date) => (date.getUTCDay() + 6) % 7,
  month: (date) => date.getUTCMonth(),
  hour: (date) => date.getUTCHours(),
};

/** Reads one part of each date, independently of the machine's time zone. NaN stays NaN. */
export function readCalendar(dates: Float64Array, part: CalendarPart): Float64Array {
  return dates.map((date) => readers[part](new Date(date)));
}
