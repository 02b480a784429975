import { type Column, type Dataset, type Feature, InputError } from "@bagwood/core";
import { findFeature, parseIsoDate, withTimes } from "@bagwood/core/internal/data";
import { show } from "@bagwood/core/internal/messages";

/** Whether a feature holds dates, as numbers or as ISO 8601 text. A duration is not one. */
export function isDate(feature: Feature): boolean {
  if (feature.type === "numeric") return !["duration", undefined].includes(feature.dateFormat);
  const { levels } = feature;
  return levels.length > 0 && levels.every((level) => !Number.isNaN(parseIsoDate(String(level))));
}

/** The column that puts the rows in order of time, if they have one. */
export function timeOf({ times, timeColumn }: Dataset): Feature | undefined {
  return times && (timeColumn ?? { name: "time", type: "numeric" });
}

/** Obeys the `time` option, which takes the place of any times that the data has. */
export function inTime(data: Dataset, time?: string | Column): Dataset {
  if (time === undefined || time === timeOf(data)?.name) return data;
  const times = typeof time === "string" ? findFeature(data, time, "time") : time;
  if (times.values.length === data.rowCount) return withTimes(data, times);
  throw new InputError(
    "invalid-shape",
    `diagnose: the time ${show(times.name)} has ${times.values.length} values, but there are ` +
      `${data.rowCount} rows. Give one for each.`,
  );
}
