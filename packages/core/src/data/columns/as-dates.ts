import { type DateFormat, isDate, parseDate, shortYear } from "../cells/date-text.ts";
import { Form } from "../cells/forms.ts";
import type { Markers } from "../cells/markers.ts";
import { toAscii } from "../cells/number-text.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import { parseUtcOffset } from "../iso-date.ts";
import type { Notation } from "../table.ts";

/** The forms of the cells that a file's own types have already put in a format. */
function typedForms(format: DateFormat): number[] {
  if (format === "duration") return [Form.time, Form.duration];
  return [format === "time" ? Form.time : Form.date];
}

/** A column's cells, seen as dates, times or durations. */
export class DateView {
  readonly notation: Notation;
  private readonly raw: RawColumn;
  private readonly markers: Markers;
  private readonly parsed = new Map<DateFormat, Float64Array>();

  constructor(raw: RawColumn, markers: Markers, notation: Notation) {
    this.raw = raw;
    this.markers = markers;
    this.notation = notation;
  }

  /**
   * The formats that read the most cells, leaving out any that only repeats an earlier one.
   * There are none if the column holds no dates, and several if it is ambiguous.
   */
  bestFormats(candidates: readonly DateFormat[]): DateFormat[] {
    if (!mayHoldDates(this.raw)) return [];
    // No order can improve on dates that need none.
    if (candidates.includes("iso") && this.strayRow("iso") === -1) return ["iso"];
    const counts = candidates.map((format) => this.count(format));
    const most = Math.max(...counts);
    const best = candidates.filter((_, index) => counts[index] === most);
    const repeats = (format: DateFormat): boolean =>
      (format === "duration" && best.includes("time")) ||
      this.differingRow(best[0]!, format) === -1;
    return best.filter((format, index) => index === 0 || !repeats(format));
  }

  /** How many cells are dates in this format. */
  count(format: DateFormat): number {
    const { textCounts, formCounts } = this.raw;
    return this.times(format).reduce(
      (count, time, code) => count + (Number.isNaN(time) ? 0 : textCounts[code]!),
      typedForms(format).reduce((count, form) => count + formCounts[form]!, 0),
    );
  }

  /** Whether the column's text of this code is a date in this format. */
  accepts(code: number, format: DateFormat): boolean {
    return !Number.isNaN(this.times(format)[code]);
  }

  /** The first row that the two formats read differently, or -1. */
  differingRow(one: DateFormat, other: DateFormat): number {
    const [first, second] = [this.reader(one), this.reader(other)];
    return this.raw.forms.findIndex((_, row) => !Object.is(first(row), second(row)));
  }

  /** The first row that is neither missing nor a date in this format, or -1. */
  strayRow(format: DateFormat): number {
    const valueAt = this.reader(format);
    return this.raw.forms.findIndex((_, row) => valueAt(row) === undefined);
  }

  /** The years that are written with two digits. */
  shortYears(format: DateFormat): number[] {
    const { raw } = this;
    const dates = raw.codesWhere((_, code) => this.accepts(code, format));
    return dates.flatMap((code) => shortYear(raw.texts[code]!, format) ?? []);
  }

  /** The column as milliseconds. It must have no stray row. */
  convert(format: DateFormat): Float64Array {
    const valueAt = this.reader(format);
    return this.raw.values.map((_, row) => valueAt(row)!);
  }

  /** Returns each row's UTC offset in milliseconds, or `undefined` if all are 0. */
  getUtcOffsets(): Float64Array | undefined {
    const { texts, forms, values } = this.raw;
    const offsets = texts.map((text) => parseUtcOffset(toAscii(text)));
    if (!offsets.some(Boolean)) return undefined;
    return values.map((code, row) => (forms[row] === Form.text ? offsets[code]! : 0));
  }

  private times(format: DateFormat): Float64Array {
    let times = this.parsed.get(format);
    if (!times) {
      const { markers, raw, notation } = this;
      times = Float64Array.from(raw.texts, (text) =>
        markers.inText(text) ? NaN : parseDate(text, format, notation),
      );
      this.parsed.set(format, times);
    }
    return times;
  }

  /** Makes the function that gives a row's value: NaN is missing, and `undefined` is no date. */
  private reader(format: DateFormat): (row: number) => number | undefined {
    const { raw, markers } = this;
    const [typed, times] = [typedForms(format), this.times(format)];
    return (row) => {
      const form = raw.forms[row]!;
      const value = raw.values[row]!;
      if (typed.includes(form)) return value;
      const time = form === Form.text ? times[value]! : NaN;
      return !Number.isNaN(time) || markers.inValues(raw.textAt(row)) ? time : undefined;
    };
  }
}

/** A quick look that spares most columns the trial of every format. */
export function mayHoldDates({ datedCount, texts }: RawColumn): boolean {
  return datedCount > 0 || texts.slice(0, 20).some(isDate);
}
