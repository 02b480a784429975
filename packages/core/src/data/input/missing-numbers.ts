import { type DateFormat, parseDate } from "../cells/date-text.ts";
import type { NumericFeature } from "../table.ts";

const cache = new WeakMap<NumericFeature, readonly number[]>();

/** Returns the numbers that a feature's missing-value tokens stand for. A date is in milliseconds. */
export function getMissingNumbers(feature: NumericFeature): readonly number[] {
  let numbers = cache.get(feature);
  if (!numbers) {
    numbers = [...new Set(feature.missing?.flatMap((token) => parseToken(token, feature)))];
    cache.set(feature, numbers);
  }
  return numbers;
}

function parseToken(token: string | number, { dateFormat, notation }: NumericFeature): number[] {
  if (typeof token === "string") {
    const timestamp = dateFormat ? parseDate(token, dateFormat as DateFormat, notation) : NaN;
    return Number.isNaN(timestamp) ? [] : [timestamp];
  }
  // A value that has been stored as float32 holds -999.9 as -999.9000244140625. A token that
  // rounds to an ordinary integer, as 99999999 does, could collide with a real value.
  const rounded = Math.fround(token);
  return Number.isSafeInteger(rounded) || !Number.isFinite(rounded) ? [token] : [token, rounded];
}
