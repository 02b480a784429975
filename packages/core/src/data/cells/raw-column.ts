import { sum } from "../../math/moments.ts";
import { Form, textOfForm } from "./forms.ts";

/** A column's cells as they were written. It is plain data. */
export interface WrittenCells {
  readonly values: Float64Array;
  /** Each cell's {@link Form}. */
  readonly forms: Uint8Array;
  /** Each distinct cell that is not a plain number. */
  readonly texts: readonly string[];
}

/** A column's cells before it has a type, and how many there are of each kind. */
export class RawColumn implements WrittenCells {
  readonly values: Float64Array;
  readonly forms: Uint8Array;
  readonly texts: readonly string[];
  /** How many cells hold each of the texts. */
  readonly textCounts: Uint32Array;
  /** How many cells have each form. */
  readonly formCounts = new Uint32Array(Form.empty + 1);

  constructor({ values, forms, texts }: WrittenCells) {
    this.values = values;
    this.forms = forms;
    this.texts = texts;
    this.textCounts = new Uint32Array(texts.length);
    const { formCounts, textCounts } = this;
    for (let row = 0; row < forms.length; row++) {
      formCounts[forms[row]!]!++;
      if (forms[row] === Form.text) textCounts[values[row]!]!++;
    }
  }

  /** How many cells have a form from `first` up to, but not including, `end`. */
  countForms(first: number, end: number): number {
    return sum(this.formCounts.subarray(first, end));
  }

  /** How many cells are plain numbers. */
  get plainCount(): number {
    return this.countForms(Form.bare, Form.text);
  }

  /** How many cells the format itself calls dates, times or durations. */
  get datedCount(): number {
    return this.countForms(Form.date, Form.empty);
  }

  /** The codes of the texts that occur and pass a test. */
  codesWhere(test: (text: string, code: number) => boolean): number[] {
    const { texts, textCounts } = this;
    return [...texts.keys()].filter((code) => textCounts[code]! > 0 && test(texts[code]!, code));
  }

  /** How many cells hold any of these texts. */
  countTexts(codes: readonly number[]): number {
    return sum(codes.map((code) => this.textCounts[code]!));
  }

  /** The first row that holds the text of this code. */
  rowOf(code: number): number {
    return this.forms.findIndex((form, row) => form === Form.text && this.values[row] === code);
  }

  textAt(row: number): string {
    const form = this.forms[row]!;
    const value = this.values[row]!;
    return form === Form.text ? this.texts[value]! : textOfForm(form, value);
  }
}
