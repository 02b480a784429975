import { InputError } from "../messages/errors.ts";
import { show } from "../messages/show.ts";
import { rowNumber } from "../messages/suggest.ts";
import { column, en, ja } from "../messages/wording.ts";
import { activeRows, type Dataset } from "./dataset.ts";
import { parseIsoDate } from "./iso-date.ts";
import { type Column, type Feature, getFeature, type Label } from "./table.ts";
import { convertTimestamps } from "./timestamps.ts";

/** The same rows, in the order of a column of numbers or dates, which need not be a feature. */
export function withTimes<Row, Y extends Label>(
  data: Dataset<Row, Y>,
  time: Column,
): Dataset<Row, Y> {
  const times = getSortKeys(time);
  const missing = activeRows(data).find((row) => !Number.isFinite(times[row]));
  if (missing === undefined) return { ...data, times, timeColumn: getTimeFeature(time) };
  throw new InputError("invalid-value", {
    en: en`The time ${column(time.name)} is missing in ${rowNumber(missing)}. Fill it in or remove
      the row.`,
    ja: ja`時刻の列 ${column(time.name)} が ${rowNumber(missing)}で欠けています。
      値を入れるか、その行を除いてください。`,
  });
}

/** `times` holds instants, so its feature is not marked as local time. */
function getTimeFeature(time: Column): Feature {
  const feature = getFeature(time);
  if (feature.type === "categorical") return feature;
  const { localTime, ...utcFeature } = feature;
  return utcFeature;
}

/** Returns instants, not local times, so that the order is right across a change of UTC offset. */
function getSortKeys(time: Column): Float64Array {
  if (time.type === "numeric") return convertTimestamps(time, false);
  const { name, levels, values } = time;
  const keys = parseYearLabels(levels.map(String)) ?? levels.map(parseTimeLevel);
  const invalidIndex = keys.findIndex(Number.isNaN);
  if (invalidIndex === -1) return values.map((code) => keys[code] ?? NaN);
  throw new InputError("invalid-value", {
    en: en`The time ${column(name)} holds ${show(levels[invalidIndex])}, which is neither a number nor
      a date. Use numbers, dates such as "2024-03-31", or periods such as "2024-Q1".`,
    ja: ja`時刻の列 ${column(name)} にある ${show(levels[invalidIndex])} は、数値でも日付でもありません。
      数値か、"2024-03-31" のような日付か、"2024-Q1" のような期間にしてください。`,
  });
}

function parseTimeLevel(level: Label): number {
  return typeof level === "number" ? level : parseIsoDate(String(level));
}

/**
 * Parses labels such as `FY2005`, `2005年度` and `2005/06`, or returns `null`. The last is a fiscal
 * year if every suffix is the following year, and otherwise a month.
 */
function parseYearLabels(labels: readonly string[]): number[] | null {
  const matches = labels.map((label) =>
    /^(?:FY ?)?(\d{4})(?:年度?|[-/](\d\d?|\d{4}))?$/i.exec(label),
  );
  if (!matches.every((match) => match !== null)) return null;
  const areYears = matches.every(
    ([, year, suffix]) => !suffix || (Number(year) + 1 - Number(suffix)) % 100 === 0,
  );
  return matches.map(([, year, suffix = ""]) =>
    parseIsoDate(`${year}-${areYears ? "01" : suffix.padStart(2, "0")}`),
  );
}
