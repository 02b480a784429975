// Parses one text cell of a record as the file reader parses a cell of the same feature.
import { calendarFormats, type DateFormat, parseDate } from "../cells/date-text.ts";
import { shiftPoint } from "../cells/forms.ts";
import { parseNumber } from "../cells/number-text.ts";
import { splitStatusFlag } from "../cells/status-flags.ts";
import { plainUnit } from "../cells/units.ts";
import { parseIsoDate } from "../iso-date.ts";
import type { NumericFeature } from "../table.ts";

/** Returns `text` as a number on the scale of `feature`, or NaN if it is invalid or ambiguous. */
export function parseNumberCell(text: string, feature: NumericFeature): number {
  const { unit = "", notation = {} } = feature;
  const number = parseNumber(text);
  const isPercent = number?.unit === "%" && notation.percent !== undefined && unit === "";
  if (!number || !(number.unit === "" || isPercent || plainUnit(number.unit) === plainUnit(unit))) {
    const flagged = splitStatusFlag(text);
    // For a feature in seconds, the d of `5 d` is another unit.
    const isOtherUnit = flagged?.resemblesUnit && unit && !/[epr]/i.test(flagged.flag);
    return flagged && !isOtherUnit ? parseNumberCell(flagged.numberText, feature) : NaN;
  }
  const isAmbiguous = Math.abs(number["."] - number[","]) > 0;
  if (isAmbiguous && !notation.decimal && text.includes(",")) return NaN;
  const mark = isAmbiguous ? (notation.decimal ?? ".") : Number.isNaN(number["."]) ? "," : ".";
  const isFraction = number.unit === "%" && notation.percent === "fraction";
  return shiftPoint(number[mark], isFraction ? -2 : 0);
}

/** Returns `text` in milliseconds, or NaN if it is invalid or `feature` does not settle its order. */
export function parseDateCell(text: string, { dateFormat, notation }: NumericFeature): number {
  const timestamp = parseDate(text, dateFormat as DateFormat, notation);
  if (!Number.isNaN(timestamp)) return timestamp;
  const readings = (dateFormat === "iso" ? calendarFormats : [])
    .map((format) => parseDate(text, format, notation))
    .filter((reading) => !Number.isNaN(reading));
  return new Set(readings).size === 1 ? readings[0]! : parseIsoDate(text);
}
