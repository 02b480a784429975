const millisecondsPerDay = 86_400_000;

const millisecondsPerUnit: Readonly<Record<string, number>> = {
  D: millisecondsPerDay,
  ...{ h: 3_600_000, min: 60_000, s: 1000, ms: 1, us: 1e-3, ns: 1e-6 },
  // The names before pandas 2.2.
  ...{ H: 3_600_000, T: 60_000, S: 1000, L: 1, U: 1e-3, N: 1e-6 },
};
const monthsPerUnit: Readonly<Record<string, number>> = { M: 1, Q: 3, Y: 12, A: 12 };

const monthNames = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC".split(" ");
const weekdayNames = "SUN MON TUE WED THU FRI SAT".split(" ");

/**
 * Returns a function that converts the ordinal of a pandas `Period` to the period's start, in
 * milliseconds since 1970. Returns `undefined` unless `dtype` is like `period[M]` or `period[Q-MAR]`.
 */
export function createPeriodDecoder(dtype: string): ((ordinal: number) => number) | undefined {
  // Ordinals count the base unit, whatever the multiple. The anchor is the last month or weekday.
  const [, unit = "", anchor] = /^period\[\d*([A-Za-z]+)(?:-([A-Z]{3}))?\]$/.exec(dtype) ?? [];
  if (Object.hasOwn(millisecondsPerUnit, unit)) {
    return (ordinal) => Math.round(ordinal * millisecondsPerUnit[unit]!);
  }
  if (Object.hasOwn(monthsPerUnit, unit)) {
    const monthOffset = monthNames.indexOf(anchor ?? "DEC") - 11;
    return (ordinal) => Date.UTC(1970, ordinal * monthsPerUnit[unit]! + monthOffset);
  }
  if (unit === "W") {
    // Week 0 of W-SUN starts on Monday, 22 December 1969.
    const dayOffset = weekdayNames.indexOf(anchor ?? "SUN") - 10;
    return (ordinal) => (7 * ordinal + dayOffset) * millisecondsPerDay;
  }
  if (unit !== "B") return undefined;
  // Business day 0 is Thursday, 1 January 1970.
  return (ordinal) => (ordinal + 2 * Math.floor((ordinal + 3) / 5)) * millisecondsPerDay;
}
