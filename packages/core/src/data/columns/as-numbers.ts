import { Form, shiftPoint } from "../cells/forms.ts";
import type { Markers } from "../cells/markers.ts";
import { type DecimalMark, parseNumber, type WrittenNumber } from "../cells/number-text.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import { plainUnit } from "../cells/units.ts";

/** A column's cells, seen as numbers. */
export class NumberView {
  private readonly raw: RawColumn;
  private readonly markers: Markers;
  /** For each of the column's texts: its number, `null` if missing, `undefined` if a word. */
  private readonly numbers: (WrittenNumber | null | undefined)[];
  /** How many cells are numbers. */
  readonly count: number;
  /** The unit beside most of them, or "". */
  readonly unit: string;
  /** How many cells are numbers without that unit, if there is one. */
  readonly bareCount: number;
  /** Whether the file holds fractions and shows them as percentages, as a workbook does. */
  private readonly showsPercent: boolean;
  /** The decimal mark that most cells prove, such as `2,5` or `1.234,5`. */
  readonly mark: DecimalMark | undefined;
  /** The first row that is a different number under each mark, such as `1,234`, or -1. */
  readonly doubtfulRow: number;

  /** @param seesPercent - Whether a fraction that is shown as 12% counts as 12%. */
  constructor(raw: RawColumn, markers: Markers, seesPercent = true) {
    this.raw = raw;
    this.markers = markers;
    const spellings = new Map<string, string>();
    this.numbers = raw.texts.map((text) => {
      const number = markers.inValues(text) ? null : parseNumber(text);
      if (!number?.unit) return number;
      // A unit goes by the first of its spellings.
      const plain = plainUnit(number.unit);
      if (!spellings.has(plain)) spellings.set(plain, number.unit);
      return { ...number, unit: spellings.get(plain)! };
    });
    this.showsPercent = seesPercent && 2 * raw.formCounts[Form.percent]! > raw.plainCount;
    const units = new Map([[this.showsPercent ? "%" : "", raw.plainCount]]);
    const proofs = {
      ".": raw.countForms(Form.point, Form.comma),
      ",": raw.countForms(Form.comma, Form.percent),
    };
    let doubts = 0;
    this.numbers.forEach((number, code) => {
      if (!number) return;
      const count = raw.textCounts[code]!;
      units.set(number.unit, (units.get(number.unit) ?? 0) + count);
      if (Number.isNaN(number[","])) proofs["."] += count;
      else if (Number.isNaN(number["."])) proofs[","] += count;
      else if (number["."] !== number[","]) doubts += count;
    });
    let doubtfulRow = -1;
    if (doubts + raw.formCounts[Form.point | 3]! + raw.formCounts[Form.comma | 3]! > 0) {
      for (let row = raw.forms.length - 1; row >= 0; row--) {
        if (!this.isDoubtful(row)) continue;
        doubtfulRow = row;
        if (raw.forms[row] !== Form.text) proofs[raw.forms[row]! < Form.comma ? "." : ","]--;
      }
    }
    this.doubtfulRow = doubtfulRow;
    if (proofs["."] + proofs[","] > 0) this.mark = proofs["."] >= proofs[","] ? "." : ",";
    [this.unit, this.count] = [...units].reduce((best, next) => (next[1] > best[1] ? next : best));
    this.bareCount = this.unit === "" || this.showsPercent ? 0 : raw.plainCount;
  }

  /** Whether the column's text of this code is a number with the usual unit. */
  accepts(code: number): boolean {
    return this.numbers[code]?.unit === this.unit;
  }

  /** The first row that is neither missing nor a number under this mark, or -1. */
  strayRow(mark: DecimalMark): number {
    const { raw } = this;
    if (this.isPlain(mark)) return -1;
    return raw.forms.findIndex((_, row) => this.valueAt(row, mark) === undefined);
  }

  /** Whether different whole numbers would become one, as long identifiers do. */
  losesDigits(): boolean {
    const long = this.raw.texts.filter((text) => /^[1-9]\d{15,}$/.test(text));
    return new Set(long.map(Number)).size < new Set(long).size;
  }

  /** The column as numbers: its stored values themselves, if none changes. It must have no stray row. */
  convert(mark: DecimalMark): Float64Array {
    const stored = this.raw.values;
    const values = this.isPlain(mark) ? stored : stored.map((_, row) => this.valueAt(row, mark)!);
    const markers = this.markers.numbers.filter((marker) => values.includes(marker));
    return markers.length === 0
      ? values
      : values.map((value) => (markers.includes(value) ? NaN : value));
  }

  /** Whether every stored value already is its cell's number. */
  private isPlain(mark: DecimalMark): boolean {
    const other = mark === "." ? Form.comma : Form.point;
    return (
      !this.showsPercent &&
      this.raw.countForms(other, other + 16) + this.raw.countForms(Form.text, Form.empty) === 0
    );
  }

  private isDoubtful(row: number): boolean {
    const form = this.raw.forms[row]!;
    const value = this.raw.values[row]!;
    if (form !== Form.text)
      return (form & 15) === 3 && Math.abs(value) >= 1 && Math.abs(value) < 1000;
    const number = this.numbers[value];
    return !!number && Math.abs(number["."] - number[","]) > 0;
  }

  /** NaN is missing, and `undefined` is no number. */
  private valueAt(row: number, mark: DecimalMark): number | undefined {
    const form = this.raw.forms[row]!;
    const value = this.raw.values[row]!;
    if (form === Form.empty) return NaN;
    if (form === Form.text) {
      const number = this.numbers[value];
      if (number === null) return NaN;
      return number?.unit === this.unit && !Number.isNaN(number[mark]) ? number[mark] : undefined;
    }
    const isTyped = form === Form.bare || form === Form.percent;
    if (isTyped && this.showsPercent && this.unit === "%") return shiftPoint(value, 2);
    if (form < Form.text && this.unit === "") {
      if (isTyped || form < Form.comma === (mark === ".")) return value;
      if (this.isDoubtful(row)) return Math.round(value * 1000);
    }
    return this.markers.inValues(this.raw.textAt(row)) ? NaN : undefined;
  }
}
