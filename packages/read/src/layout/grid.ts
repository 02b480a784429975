import { InputError } from "@bagwood/core";
import { type ColumnBuffer, isBlank, type Row } from "@bagwood/core/internal/columns";
import { checkLimit, checkSize } from "@bagwood/core/internal/data";
import { counted, countOf, en, ja, option } from "@bagwood/core/internal/messages";
import type { FileFormat, RawTable } from "../formats/raw-table.ts";
import { wantedBuffers } from "../formats/wanted.ts";
import type { Reading } from "../read-options.ts";
import { columnNames } from "./column-names.ts";
import { findHeader, type Header } from "./find-header.ts";
import {
  createFooterWarning,
  createInterruptionWarning,
  createSecondTableError,
  createTotalsWarning,
  describeInterruption,
  type Interruption,
} from "./footer-messages.ts";
import { place, type RowUnit } from "./places.ts";
import { RowClassifier } from "./row-classifier.ts";
import type { BlankRow } from "./row-numbers.ts";
import { removeFooter } from "./table-extent.ts";
import { TotalRowDetector } from "./total-row.ts";

/** How many rows are looked at to find the header: fewer, if they are very wide. */
const headLength = (width: number): number => Math.max(12, Math.min(150, 20_000 / width));

/** A longer run of rows that do not look like data is read as data, and not as a footer. */
const maxNoteCount = 1000;

/** Turns the rows of a text file or a sheet, with their titles, gaps and notes, into columns. */
export class Grid {
  private readonly unit: RowUnit;
  private readonly reading: Reading;
  private readonly mayNameRows: boolean;
  private head: Row[] = [];
  private headFilled = 0;
  private header: Header | undefined;
  private names: string[] = [];
  private buffers: (ColumnBuffer | undefined)[] = [];
  private rowCount = 0;
  private classifier: RowClassifier | undefined;
  private readonly totalRowDetector: TotalRowDetector;
  /** The blank rows, totals and notes since the last data row: a footer, unless more data follows. */
  private readonly pendingRows: Row[] = [];
  private readonly pendingTotals: Row[] = [];
  private readonly pendingNotes: Row[] = [];
  private readonly interruptions: Interruption[] = [];
  private readonly blankRows: BlankRow[] = [];
  /** Where the numbering jumps: from `jumpRows[k]` on, row i has the number i + `jumpOffsets[k]`. */
  private readonly jumpRows: number[] = [];
  private readonly jumpOffsets: number[] = [];

  /** @param mayNameRows - Whether rows one cell longer than the header start with a name, as R's do. */
  constructor(unit: RowUnit, reading: Reading, mayNameRows = false) {
    this.unit = unit;
    this.reading = reading;
    this.mayNameRows = mayNameRows;
    this.totalRowDetector = new TotalRowDetector(reading);
  }

  isPastEnd(number: number): boolean {
    return number > (this.reading.options.lastRow ?? Infinity);
  }

  add(row: Row): void {
    if (this.isPastEnd(row.number)) return;
    if (this.header) {
      if (row.number >= this.header.firstRow) this.addData(row);
      return;
    }
    checkLimit("columns", row.cells.length);
    const { headerRow = 1, firstRow = 1 } = this.reading.options;
    const blank = row.cells.every(isBlank);
    if (blank && this.head.length === 0) return;
    this.head.push(row);
    checkLimit("rows", this.head.length);
    if (blank || row.number < Math.max(headerRow, firstRow)) return;
    if (++this.headFilled >= headLength(row.cells.length)) this.start();
  }

  finish(format: FileFormat): RawTable {
    const { unit, names, buffers } = this.header ? this : this.start();
    const { pendingTotals, pendingNotes, interruptions, blankRows } = this;
    const { warnings } = this.reading;
    const trailingBlankCount = this.pendingRows.filter(
      ({ cells }) => cells.length > 1 && cells.every(isBlank),
    ).length;
    if (interruptions[0]) warnings.push(createInterruptionWarning(interruptions[0], unit));
    if (pendingTotals.length > 0) warnings.push(createTotalsWarning(pendingTotals, unit));
    if (pendingNotes.length > 0) warnings.push(createFooterWarning(pendingNotes, unit));
    const getRowNumber = (row: number): number => this.getRowNumber(row);
    return {
      format: {
        ...format,
        headerRow: this.header!.row?.number ?? null,
        ...(this.rowCount > 0 && {
          firstRow: getRowNumber(0),
          lastRow: getRowNumber(this.rowCount - 1),
        }),
        emptyRowCount: blankRows.length + trailingBlankCount,
      },
      rowCount: this.rowCount,
      names,
      buffers,
      blankRows,
      hasTotals: pendingTotals.length > 0,
      getRowNumber,
      locate: (row) => place(unit, getRowNumber(row)),
      describeInterruption: (row) => {
        const interruption = this.findInterruption(getRowNumber(row));
        return interruption && describeInterruption(interruption, unit);
      },
    };
  }

  private getRowNumber(row: number): number {
    return row + this.jumpOffsets[this.jumpRows.findLastIndex((first) => first <= row)]!;
  }

  private findInterruption(number: number): Interruption | undefined {
    return this.interruptions.find(
      ({ previousRow, nextRow }) => previousRow < number && number < nextRow,
    );
  }

  private start(): this {
    const rows = removeFooter(this.head, this.reading);
    if (rows.length === 0) throw emptyFile();
    const header = findHeader(rows, this.unit, this.reading);
    const data = rows.filter(({ number }) => number >= header.firstRow);
    this.header = header;
    this.names = columnNames(header.row, data, this.mayNameRows);
    this.buffers = wantedBuffers(this.names, this.reading.options);
    this.classifier = new RowClassifier(data, this.names, this.reading.markers);
    for (const row of this.head.splice(0)) this.add(row);
    return this;
  }

  private addData(row: Row): void {
    if (this.pendingRows.length === 0 && startsWithNumber(row)) {
      this.append(row);
      return;
    }
    if (row.cells.every(isBlank) || this.deferFooterRow(row)) {
      this.pendingRows.push(row);
      checkLimit("rows", this.pendingRows.length);
      return;
    }
    if (this.pendingRows.length > 0) this.flushPendingRows(row);
    this.append(row);
  }

  /** Records `row` as a total or a note, and returns `true`, if it could belong to a footer. */
  private deferFooterRow(row: Row): boolean {
    const { pendingRows, pendingTotals, pendingNotes, rowCount } = this;
    const { lastRow, features } = this.reading.options;
    if (lastRow !== undefined) return false;
    const classifier = this.classifier!;
    const isTotal = this.totalRowDetector.isTotalRow(row, pendingTotals.length > 0);
    if (isTotal && pendingNotes.length === 0 && rowCount >= (features ? 1 : 2)) {
      pendingTotals.push(row);
      return true;
    }
    if (rowCount === 0 || pendingNotes.length >= maxNoteCount) return false;
    const isNote =
      pendingNotes.length > 0
        ? isTotal || !classifier.isData(row)
        : classifier.isAdjacentNote(row) ||
          (pendingRows.length > 0 && classifier.isSeparatedNote(row));
    if (isNote) pendingNotes.push(row);
    return isNote;
  }

  /** Appends the pending rows, which `nextRow`, a data row, has shown not to be a footer. */
  private flushPendingRows(nextRow: Row): void {
    const notes = this.pendingNotes.splice(0);
    this.pendingTotals.length = 0;
    if (notes.length > 0) {
      const previousRow = this.pendingRows.findLast(
        ({ cells, number }) => number < notes[0]!.number && !cells.every(isBlank),
      );
      const previousNumber = previousRow?.number ?? this.getRowNumber(this.rowCount - 1);
      const header = notes.findLast((note) => this.classifier!.isHeader(note));
      if (header) throw createSecondTableError(header, previousNumber, this.unit);
      const isHeading = notes[0]!.cells.filter((cell) => !isBlank(cell)).length === 1;
      const isSeparated = notes[0]!.number > previousNumber + 1;
      if (isHeading && isSeparated) {
        this.interruptions.push({ notes, previousRow: previousNumber, nextRow: nextRow.number });
      }
    }
    for (const row of this.pendingRows.splice(0)) {
      const { cells } = row;
      // Predictions must line up with the rows, even with one that says nothing.
      const isKept = this.reading.options.features && cells.length === this.names.length;
      if (isKept || !cells.every(isBlank)) this.append(row);
      else this.blankRows.push({ nextRowIndex: this.rowCount, isEmptyLine: cells.length === 1 });
    }
  }

  private append({ cells, number }: Row): void {
    const { buffers } = this;
    const width = buffers.length;
    if (cells.length !== width) this.checkUneven({ cells, number });
    for (let column = 0; column < width; column++) buffers[column]?.push(cells[column]);
    this.count(number);
  }

  /** Lets a row differ from the rest only as the header does, by delimiters at its end. */
  private checkUneven({ cells, number }: Row): void {
    const { unit, names } = this;
    const asHeader = cells.length === this.header!.row?.cells.length;
    const surplus = [...cells.slice(names.length), ...names.slice(cells.length)];
    if (asHeader && surplus.every(isBlank)) return;
    const interruption = this.findInterruption(number);
    if (interruption)
      throw new InputError("invalid-shape", describeInterruption(interruption, unit));
    const cure =
      cells.length > names.length
        ? {
            en: "Put quotes around any cell that holds the delimiter",
            ja: "区切り文字を含むセルを引用符で囲む",
          }
        : { en: "Give every row all its cells, even the empty ones", ja: "空のセルも省かずに書く" };
    const stop = option("lastRow", number - 1);
    const [delimiter, header] = [option("delimiter", ";"), option("headerRow", number)];
    const otherCure =
      this.rowCount > 0
        ? { en: en`stop before it with ${stop}`, ja: ja`${stop} でその手前までを読んで` }
        : {
            en: en`say how to read the file, as with ${delimiter} or ${header}`,
            ja: ja`${delimiter} や ${header} で読み方を指定して`,
          };
    throw new InputError("invalid-shape", {
      en: en`Found ${counted(cells.length, "cell")} in ${place(unit, number)}, but the table has
        ${countOf(names.length, "column")}. ${cure}, or ${otherCure}.`,
      ja: ja`${place(unit, number)}のセルは ${cells.length} 個ですが、表は ${countOf(names.length, "column")}です。
        ${cure}か、${otherCure}ください。`,
    });
  }

  private count(number: number): void {
    if (number - this.rowCount !== this.jumpOffsets[this.jumpOffsets.length - 1]) {
      this.jumpRows.push(this.rowCount);
      this.jumpOffsets.push(number - this.rowCount);
    }
    checkSize(++this.rowCount, this.buffers.length);
  }
}

/** The fast path: no blank row, total or note starts with a digit and has a second cell. */
function startsWithNumber({ cells }: Row): boolean {
  const first = cells[0];
  if (typeof first !== "string" || !cells[1]) return false;
  const code = first.charCodeAt(first[0] === "-" ? 1 : 0);
  return code >= 48 && code <= 57;
}

export function emptyFile(): InputError {
  return new InputError("too-few-rows", {
    en: "The file is empty. Check that it was saved in full.",
    ja: "ファイルが空です。最後まで保存されているか確かめてください。",
  });
}
