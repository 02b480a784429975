// The one place where measurements become text. English and Japanese write digits alike.

/** Writes one of several numbers that are read together. */
export type Format = (value: number) => string;

/** Stands for a figure that is not defined. */
export const dash = "–";

function exponentOf(value: number): number {
  return Number(value.toExponential().split("e")[1]);
}

function fixed(value: number, decimals: number, exponent = 0): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? dash : value.toLocaleString("en-US");
  // Shifted as text, because 10 ** exponent itself may overflow or vanish.
  const shifted = Number(`${value.toExponential().split("e")[0]}e${exponentOf(value) - exponent}`);
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const text = shifted.toLocaleString("en-US", { ...digits, signDisplay: "negative" });
  return exponent === 0 ? text : `${text}e${exponent}`;
}

/**
 * One format for numbers that are read together. The largest gets `digits` significant digits, and
 * from `plainBelow` up, or below 0.0001, all share a power of a thousand.
 */
export function formatFor(values: readonly number[], digits = 4, plainBelow = 1e7): Format {
  const sizes = values.filter(Number.isFinite).map(Math.abs);
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  if (largest === 0) return (value) => fixed(value, 0);
  const magnitude = exponentOf(largest);
  const exponent = largest >= plainBelow || largest < 1e-4 ? 3 * Math.floor(magnitude / 3) : 0;
  return (value) => fixed(value, Math.max(0, digits - 1 + exponent - magnitude), exponent);
}

/** Writes a measurement alone, rounded to significant digits: 0.0320, 56,400 or 3.18e9. */
export function showNumber(value: number, digits = 3): string {
  const rounded = Number(value.toPrecision(digits));
  return formatFor([rounded], digits, 1e9)(rounded);
}

/** Writes a number that is exact, such as a tick or a setting, without trailing zeros. */
export function showExact(value: number, digits = 10): string {
  return showNumber(value, digits).replace(/(?:\.0+|(\.\d*[1-9])0+)(?=e|$)/, "$1");
}

/** Writes a number of rows counted by weight, which need not be whole. */
export function showWeight(weight: number): string {
  return Number.isSafeInteger(weight) ? fixed(weight, 0) : showNumber(weight, 4);
}

/** Writes a share of 1, to `decimals` places or else to three digits (two below 10%). */
export function showPercent(share: number, decimals?: number): string {
  if (!Number.isFinite(share)) return dash;
  const percent = 100 * share;
  return `${decimals === undefined ? showExact(percent, share < 0.1 ? 2 : 3) : fixed(percent, decimals)}%`;
}

/** Writes milliseconds as a date, a time of day or a duration, as a feature's `dateFormat` says. */
export function showDate(milliseconds: number, dateFormat?: string): string {
  if (dateFormat === "duration") {
    const length = Math.round(Math.abs(milliseconds));
    const rest = new Date(length % 3_600_000).toISOString().slice(13, -1).replace(".000", "");
    return `${milliseconds < 0 ? "-" : ""}${Math.floor(length / 3_600_000)}${rest}`;
  }
  const moment = new Date(milliseconds).toJSON();
  if (moment === null) return showExact(milliseconds);
  const [date, time] = moment.replace(/(:00)?\.000Z$|Z$/, "").split("T") as [string, string];
  if (dateFormat === "time") return time;
  return time === "00:00" ? date : `${date} ${time}`;
}
