import {
  type Cell,
  type CellKind,
  commonest,
  isBlank,
  kindOf,
  type Markers,
  type Row,
  textOf,
} from "@bagwood/core/internal/columns";

/** How a note starts: `Source: ONS`, `Legend`, `© Destatis`, `* provisional`, `注1`. */
const notePrefix =
  /^(?:[©※]|[#*]+ |_{3}|(?:data )?(?:sources?|(?:foot)?notes?|(?:symbol )?legend|key|flags|copyright|last updated?|quelle|stand|fuente|fonte)(?: ?\d*\s*[:：]|$)|[(（]?(?:注|資料|出典|出所|備考)[)）:：\d\s])/i;

/** A lone cell of at least this many words is a sentence. */
const minSentenceWords = 5;

/** The counts of a row's cells. All but `filled` cover only the columns of numbers or dates. */
type CellCounts = Record<CellKind | "filled", number>;

/** Distinguishes a table's data rows from the notes, legends and other tables below it. */
export class RowClassifier {
  private readonly sample: readonly Row[];
  private readonly names: readonly string[];
  private readonly markers: Markers;
  // Computed on first use, which a file without notes or blank rows never reaches.
  private profile: { valueColumns: number[]; typical: CellCounts } | undefined;

  /** @param sample - The table's first data rows. */
  constructor(sample: readonly Row[], names: readonly string[], markers: Markers) {
    this.sample = sample;
    this.names = names;
    this.markers = markers;
  }

  /** Whether `row`, directly below a data row, is a note. It runs on every row, so it exits early. */
  isAdjacentNote(row: Row): boolean {
    const { cells } = row;
    const first = cells[0];
    if (typeof first !== "string" || this.names.length < 2) return false;
    const isLoneCell = isBlank(cells[1]) && cells.every((cell, index) => !index || isBlank(cell));
    const hasPrefix = notePrefix.test(first);
    if (!isLoneCell && !hasPrefix) return false;
    if (kindOf(first, this.markers) !== "word") return false;
    if (!isLoneCell) return this.isSeparatedNote(row);
    const { valueColumns } = this.getProfile();
    return (
      hasPrefix ||
      cells.length === 1 ||
      (valueColumns[0] === 0 && cells.length > 2) ||
      (valueColumns.length > 0 && first.split(" ").length >= minSentenceWords)
    );
  }

  /** Whether `row`, below a blank row, is a note or the header of another table. */
  isSeparatedNote(row: Row): boolean {
    const { cells } = row;
    if (this.names.length < 2) return false;
    if (this.repeatsHeader(row)) return true;
    if (this.isData(row) || !cells.some((cell) => kindOf(cell, this.markers) === "word"))
      return false;
    const { filled, value, word, missing } = this.countCells(cells);
    if (filled === 1 || cells.length !== this.names.length) return true;
    // A full row with one word among its numbers is data with a typo.
    if (word > 0) return word > 1 || filled === 2;
    return filled === 2 && value + missing === 0 && this.getProfile().typical.filled > 2;
  }

  /** Whether `row` is as complete as a typical data row, which a line of a legend is not. */
  isData(row: Row): boolean {
    if (row.cells.length !== this.names.length || this.repeatsHeader(row)) return false;
    const { typical } = this.getProfile();
    const { filled, value, word, missing } = this.countCells(row.cells);
    if (typical.value === 0) return filled >= Math.min(3, typical.filled);
    return 2 * (value + missing) > typical.value && value + missing > word;
  }

  /** Whether `row` has a different name in each of several columns of numbers. */
  isHeader(row: Row): boolean {
    const { valueColumns } = this.getProfile();
    const texts = valueColumns.map((index) => textOf(row.cells[index])).filter(Boolean);
    const { value, word } = this.countCells(row.cells);
    return (
      this.repeatsHeader(row) || (value === 0 && word > 1 && new Set(texts).size === texts.length)
    );
  }

  private repeatsHeader({ cells }: Row): boolean {
    return (
      this.names.some(Boolean) && this.names.every((name, index) => name === textOf(cells[index]))
    );
  }

  private countCells(
    cells: readonly Cell[],
    valueColumns = this.getProfile().valueColumns,
  ): CellCounts {
    const counts = { filled: 0, value: 0, word: 0, missing: 0 };
    for (const cell of cells) if (!isBlank(cell)) counts.filled++;
    for (const index of valueColumns) {
      if (!isBlank(cells[index])) counts[kindOf(cells[index], this.markers)]++;
    }
    return counts;
  }

  private getProfile(): { valueColumns: number[]; typical: CellCounts } {
    if (this.profile) return this.profile;
    const valueColumns = [...this.names.keys()].filter((index) => {
      const kinds = this.sample.map(({ cells }) => kindOf(cells[index], this.markers));
      const countKind = (kind: CellKind): number => kinds.filter((other) => other === kind).length;
      return countKind("value") > countKind("word");
    });
    const counts = this.sample.map(({ cells }) => this.countCells(cells, valueColumns));
    const filled = commonest(counts.map((count) => count.filled));
    const value = commonest(counts.map((count) => count.value + count.missing));
    this.profile = { valueColumns, typical: { filled, value, word: 0, missing: 0 } };
    return this.profile;
  }
}
