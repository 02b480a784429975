import { InputError } from "../messages/errors.ts";
import { column, en, ja, option } from "../messages/wording.ts";
import { readCalendar } from "./calendar.ts";
import { type Dataset, getFeatureColumn, toFeatureFields } from "./dataset.ts";
import { findFeature } from "./find-feature.ts";
import type { CalendarPart, Column } from "./table.ts";
import { convertTimestamps, parseDateColumn } from "./timestamps.ts";

const day = 86_400_000;

const parts: readonly { part: CalendarPart; cycle: number; valueCount: number; levels?: string }[] =
  [
    { part: "weekday", cycle: 7 * day, valueCount: 7, levels: "Mon Tue Wed Thu Fri Sat Sun" },
    // 52 weeks, so that four quarters of 91 days cover it.
    {
      part: "month",
      cycle: 364 * day,
      valueCount: 12,
      levels: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    },
    { part: "hour", cycle: day, valueCount: 24 },
  ];

/** Returns the column in local time if it holds dates, also as ISO 8601 text, or else `null`. */
function toLocalDates(source: Column): Column | null {
  const dates = source.type === "numeric" ? source : parseDateColumn(source);
  if (dates?.type !== "numeric" || ["time", "duration", undefined].includes(dates.dateFormat)) {
    return null;
  }
  const offsets = new Set(dates.utcOffsets?.filter((_, row) => !Number.isNaN(dates.values[row])));
  const utcOffset = offsets.size > 1 ? null : ([...offsets][0] ?? 0);
  return { ...dates, localTime: { utcOffset }, values: convertTimestamps(dates, true) };
}

/** Returns the calendar features of `dates` that vary, cover their cycle, and are not in `features`. */
export function calendarColumns({ features }: Dataset, dates: Column): Column[] {
  const source = toLocalDates(dates);
  if (!source) return [];
  const distinctDates = source.values
    .filter((date) => !Number.isNaN(date))
    .sort()
    .filter((date, index, sorted) => date !== sorted[index - 1]);
  const span = distinctDates.at(-1)! - distinctDates[0]!;
  const gaps = distinctDates.slice(1).map((date, index) => date - distinctDates[index]!);
  const samplingInterval = gaps.sort()[gaps.length >> 1]!;
  // The first day of a month or quarter labels the period, so its weekday carries no information.
  const areMonthStarts = distinctDates.every((date) => new Date(date).getUTCDate() === 1);
  return parts.flatMap(({ part, cycle, valueCount, levels }): Column[] => {
    const name = `${source.name} (${part})`;
    if (features.some((feature) => feature.name === name)) return [];
    if (part === "weekday" && areMonthStarts) return [];
    const distinctCount = new Set(readCalendar(distinctDates, part)).size;
    // The last row covers one more sampling interval: 1 January to 31 December is 364 + 1 days.
    const coversCycle =
      distinctCount === valueCount || span + Math.min(samplingInterval, cycle / 3) >= cycle;
    if (distinctCount < 2 || !coversCycle) return [];
    const values = readCalendar(source.values, part);
    const derived = { name, calendar: { of: source.name, part }, values };
    return [
      levels
        ? { ...derived, type: "categorical", levels: levels.split(" ") }
        : { ...derived, type: "numeric" },
    ];
  });
}

/** Adds the calendar parts of these features, after all the others. */
export function withCalendar<Data extends Dataset>(data: Data, names: readonly string[]): Data {
  return [...new Set(names)].reduce(addCalendar, data);
}

function addCalendar<Data extends Dataset>(data: Data, name: string): Data {
  const source = findFeature(data, name, "calendar");
  const derived = calendarColumns(data, source);
  if (derived.length === 0) {
    throw new InputError("invalid-option", {
      en: en`${option("calendar")} needs dates whose weekday, month or hour varies and comes again,
        and ${column(name)} holds none. Leave it out.`,
      ja: ja`${option("calendar")} には、曜日・月・時のどれかが繰り返し変わる日付の列が必要ですが、
        ${column(name)} はそうではありません。指定を外してください。`,
    });
  }
  const inputColumns = data.features.map((feature, index) =>
    feature.name === name ? toLocalDates(source)! : getFeatureColumn(data, index),
  );
  return { ...data, ...toFeatureFields([...inputColumns, ...derived]) };
}
