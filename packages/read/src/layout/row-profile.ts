import {
  type CellKind,
  commonest,
  isBlank,
  kindOf,
  type Row,
  textOf,
} from "@bagwood/core/internal/columns";
import type { Reading } from "../read-options.ts";

/** A row, with what it holds in the columns that are numbers or dates further down. */
export interface Line extends Row {
  readonly filled: readonly string[];
  readonly words: readonly string[];
  readonly values: readonly string[];
}

/** The most rows that titles and notes are expected to take. */
const longestPreamble = 50;

export const comment = /^(#|\/\/|```)/;

/** The first cell of a line such as `Last updated:,2024-01-31`. */
const metadataLabel = /[:：]$|^(last update|extracted on|release date)/i;

/** Notes what each row holds, and counts the columns of numbers or dates. */
export function profile(
  rows: readonly Row[],
  { markers }: Reading,
): { lines: Line[]; valueColumns: number } {
  const kinds = rows.map(({ cells }) => cells.map((cell): CellKind => kindOf(cell, markers)));
  const votes: number[] = [];
  for (const row of lowerPart(kinds)) {
    row.forEach((kind, column) => {
      // A tie goes to the values.
      votes[column] = (votes[column] ?? 0) + { value: 1.01, word: -1, missing: 0 }[kind];
    });
  }
  const lines = rows.map((row, index): Line => {
    const holding = (kind: CellKind): string[] =>
      row.cells.filter((_, at) => votes[at]! > 0 && kinds[index]![at] === kind).map(textOf);
    const filled = row.cells.filter((cell) => !isBlank(cell)).map(textOf);
    return { ...row, filled, words: holding("word"), values: holding("value") };
  });
  return { lines, valueColumns: votes.filter((vote) => vote > 0).length };
}

/** The rows that are data whatever stands above them. */
function lowerPart<Item>(rows: readonly Item[]): Item[] {
  return rows.slice(Math.min(rows.length >> 1, longestPreamble));
}

/** Makes the test of whether a row is too empty to be the header. */
export function titleTest(lines: readonly Line[]): (line: Line) => boolean {
  const usual = commonest(lowerPart(lines).map(({ filled }) => filled.length));
  const width = commonest(lowerPart(lines).map(({ cells }) => cells.length));
  return ({ cells, filled, words, values }) => {
    if (cells.length !== width && comment.test(filled[0]!)) return true;
    // A sparse row of data, and a header whose first name is blank, are no titles.
    const hasData = values.length > 1 || values.length === filled.length;
    if (cells.length === width && words.length === 0 && hasData) return false;
    if (usual === 2 && cells.length === 2 && isBlank(cells[0])) return false;
    return 2 * filled.length <= usual;
  };
}

/** Passes over notes as wide as the table, if a blank row parts them from a header. */
export function afterPreamble(
  lines: readonly Line[],
  valueColumns: number,
  isTitle: (line: Line) => boolean,
): number {
  for (const [index, line] of lines.slice(0, longestPreamble).entries()) {
    const isMetadata = line.filled.length === 2 && metadataLabel.test(line.filled[0]!);
    if (line.values.length === valueColumns && !isTitle(line) && !isMetadata) break;
    const parted = index > 0 && line.number > lines[index - 1]!.number + 1;
    if (parted && line.words.length === valueColumns && !isTitle(line)) return index;
  }
  return 0;
}
