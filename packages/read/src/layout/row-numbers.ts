/** A blank row between a table's header and its last data row, which the reader skipped. */
export interface BlankRow {
  /** The index in the table of the data row that follows it. */
  readonly nextRowIndex: number;
  /** Whether it is an empty line of text, as opposed to a row of empty cells. */
  readonly isEmptyLine: boolean;
}

/** Returns each table row's position below the file's header, from 1, counting `blankRows`. */
export function computeRowNumbers(
  rowCount: number,
  blankRows: readonly BlankRow[] = [],
): Int32Array {
  const rowNumbers = new Int32Array(rowCount);
  let blankCount = 0;
  for (let row = 0; row < rowCount; row++) {
    while (blankRows[blankCount]?.nextRowIndex === row) blankCount++;
    rowNumbers[row] = row + blankCount + 1;
  }
  return rowNumbers;
}
