import { type Cell, textOf } from "./cell.ts";
import { Form, TypedCell } from "./forms.ts";
import { normalizeText } from "./normalize-text.ts";
import { RawColumn } from "./raw-column.ts";

const [comma, minus, point, zero] = [44, 45, 46, 48] as const;

/** Up to 15 digits and their power of ten are both exact, so one division rounds correctly. */
const exactDigits = 15;
const powersOfTen = Float64Array.from({ length: exactDigits + 1 }, (_, k) => Number(`1e${k}`));
const exponent = /^e[-+]?\d+$/i;

const largestBlock = 1 << 15;

/**
 * Collects a column whose type is not yet known, at nine bytes a cell. A plain number is stored
 * with its {@link Form}, from which its text can be had again; other text is stored once.
 */
export class ColumnBuffer {
  length = 0;
  /** Each cell's exact text, if copies were asked for. */
  readonly copies: string[] | undefined;
  private readonly takesStored: boolean;
  // Blocks are joined once, at the end: growing by copying would leave twice the garbage.
  private readonly blocks: { values: Float64Array; forms: Uint8Array }[] = [];
  private values = new Float64Array(0);
  private forms = new Uint8Array(0);
  private used = 0;
  private readonly codes = new Map<string, number>();

  constructor({ copies = false, takesStored = false } = {}) {
    this.copies = copies ? [] : undefined;
    this.takesStored = takesStored;
  }

  push(cell: Cell): void {
    this.copies?.push(typeof cell === "string" ? detached(cell) : textOf(cell));
    if (typeof cell === "string") {
      this.pushText(cell);
    } else if (Number.isFinite(cell)) {
      this.store(cell as number, Form.bare);
    } else if (cell instanceof TypedCell) {
      if (this.takesStored && cell.stored !== undefined) this.store(cell.stored, Form.bare);
      else this.store(cell.value, cell.form);
    } else if (cell instanceof Date && !Number.isNaN(cell.getTime())) {
      this.store(cell.getTime(), Form.date);
    } else {
      this.pushText(textOf(cell));
    }
  }

  /** Hands the cells over. The buffer is of no use afterwards. */
  finish(): RawColumn {
    const values = new Float64Array(this.length);
    const forms = new Uint8Array(this.length);
    let start = 0;
    for (const block of this.blocks.splice(0)) {
      const count = Math.min(block.values.length, this.length - start);
      values.set(block.values.subarray(0, count), start);
      forms.set(block.forms.subarray(0, count), start);
      start += count;
    }
    const texts = Array.from(this.codes.keys(), normalizeText);
    this.codes.clear();
    return new RawColumn({ values, forms, texts });
  }

  /** Stores the text if it is a number such as `-12.50`, `3,7` or `1.5e-7`, and says whether it was. */
  private pushNumber(text: string): boolean {
    if (text === "") return false;
    const negative = text.charCodeAt(0) === minus;
    const first = negative ? 1 : 0;
    let mantissa = 0;
    let mark = -1;
    let end = first;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code >= zero && code <= zero + 9) mantissa = mantissa * 10 + (code - zero);
      else if (mark === -1 && (code === point || code === comma)) mark = end;
      else break;
    }
    const wholeDigits = (mark === -1 ? end : mark) - first;
    const decimals = mark === -1 ? 0 : end - mark - 1;
    if (wholeDigits === 0 || (mark !== -1 && decimals === 0)) return false;
    // "007" and "-0" could not be written again from their values.
    if (wholeDigits > 1 && text.charCodeAt(first) === zero) return false;
    if (negative && mantissa === 0) return false;

    const form =
      mark === -1 ? Form.bare : text.charCodeAt(mark) === point ? Form.point : Form.comma;
    const ended = end === text.length;
    if (ended && wholeDigits + decimals <= exactDigits) {
      this.store((negative ? -mantissa : mantissa) / powersOfTen[decimals]!, form | decimals);
      return true;
    }
    if (mark === -1 || !(ended || exponent.test(text.slice(end)))) return false;
    const value = Number(form === Form.comma ? text.replace(",", ".") : text);
    if (Number.isFinite(value)) this.store(value, form);
    return Number.isFinite(value);
  }

  private pushText(padded: string): void {
    if (this.pushNumber(padded)) return;
    const text = padded.trim();
    if (text === "") {
      this.store(NaN, Form.empty);
    } else if (text.length < padded.length) {
      this.pushText(text);
    } else {
      let code = this.codes.get(text);
      if (code === undefined) {
        code = this.codes.size;
        this.codes.set(detached(text), code);
      }
      this.store(code, Form.text);
    }
  }

  private store(value: number, form: number): void {
    if (this.used === this.values.length) this.addBlock();
    this.values[this.used] = value;
    this.forms[this.used++] = form;
    this.length++;
  }

  private addBlock(): void {
    const size = Math.min(largestBlock, Math.max(64, this.length >> 1));
    this.values = new Float64Array(size);
    this.forms = new Uint8Array(size);
    this.blocks.push({ values: this.values, forms: this.forms });
    this.used = 0;
  }
}

/** Joining makes a copy. A mere slice would keep its whole chunk of the file alive. */
function detached(text: string): string {
  return ` ${text}`.slice(1);
}
