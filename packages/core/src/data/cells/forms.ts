import { showDate } from "../../messages/numbers.ts";

/**
 * How a cell was written. `point` and `comma` also hold the count of decimals in their low four
 * bits, or 0 for a number too long to keep it. The value of `text` is an index into the texts, that
 * of `percent` is a fraction, and those of `date`, `time` and `duration` are milliseconds.
 */
export const Form = {
  bare: 0,
  point: 16,
  comma: 32,
  percent: 48,
  text: 64,
  date: 65,
  time: 66,
  duration: 67,
  empty: 68,
} as const;

/** A number to which its format gives a meaning, such as a workbook's percentage. */
export class TypedCell {
  readonly form: number;
  readonly value: number;
  /** The bare number in the file, for a model that learnt that and not its meaning. */
  readonly stored: number | undefined;

  constructor(form: number, value: number, stored?: number) {
    this.form = form;
    this.value = value;
    this.stored = stored;
  }
}

/** Moves the decimal point of a number as if in its text, so that 0.07 gives exactly 7. */
export function shiftPoint(value: number, places: number): number {
  if (places === 0 || !Number.isFinite(value)) return value;
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) + places}`);
}

/** The text of a cell of any form but `text`. */
export function textOfForm(form: number, value: number): string {
  if (form === Form.empty) return "";
  if (form === Form.percent) return `${shiftPoint(value, 2)}%`;
  if (form === Form.date) return new Date(value).toJSON().replace("T00:00:00.000Z", "");
  if (form === Form.time) return showDate(value, "duration").replace(/^\d:/, "0$&");
  if (form === Form.duration) return showDate(value, "duration");
  const decimals = form & 15;
  const text = decimals === 0 ? String(value) : value.toFixed(decimals);
  return form >= Form.comma ? text.replace(".", ",") : text;
}
