import { commonest, isBlank, kindOf, type Row } from "@bagwood/core/internal/columns";
import type { Reading } from "../read-options.ts";

interface RowCounts {
  readonly row: Row;
  readonly filledCount: number;
  /** How many cells are numbers or dates. */
  readonly valueCount: number;
}

/**
 * Returns the non-blank rows of `head`, a file's first rows, up to the end of its main table. In a
 * short file, the legend and footnotes would otherwise decide the table's width and column types.
 */
export function removeFooter(head: readonly Row[], { options, markers }: Reading): Row[] {
  const blocks = splitAtBlankRows(head);
  const rows = blocks.flat();
  if (rows.length === 0 || options.lastRow !== undefined) return rows;
  if (blocks.length === 1 && countFilled(rows.at(-1)!) > 2) return rows;

  const firstRow = options.firstRow ?? (options.headerRow ?? 0) + 1;
  const countedBlocks = blocks
    .map((block) =>
      block
        .filter(({ number }) => number >= firstRow)
        .map((row) => ({
          row,
          filledCount: countFilled(row),
          valueCount: row.cells.filter((cell) => kindOf(cell, markers) === "value").length,
        })),
    )
    .filter((block) => block.length > 0);
  const scores = countedBlocks.map(scoreBlock);
  const mainIndex =
    firstRow > 1 ? scores.findIndex((score) => score > 0) : scores.indexOf(Math.max(...scores));
  const mainBlock = countedBlocks[mainIndex]?.filter(({ filledCount }) => filledCount > 1) ?? [];
  if (mainBlock.length === 0) return rows;

  const valueRows = mainBlock.filter(({ valueCount }) => valueCount > 0);
  const hasValues = 2 * valueRows.length >= mainBlock.length;
  const width = commonest((hasValues ? valueRows : mainBlock).map(({ row }) => row.cells.length));
  const typicalValueCount = commonest(valueRows.map(({ valueCount }) => valueCount));
  const typicalFilledCount = commonest(mainBlock.map(({ filledCount }) => filledCount));
  const isTableRow = ({ row, filledCount, valueCount }: RowCounts): boolean =>
    hasValues
      ? row.cells.length === width && 2 * valueCount > typicalValueCount
      : valueCount > 1 || filledCount >= Math.min(3, typicalFilledCount);
  const lastBlock = countedBlocks.findLast(
    (block, index) => index === mainIndex || block.some(isTableRow),
  )!;
  const lastRow = lastBlock.findLast(
    ({ filledCount, valueCount }) => valueCount > 0 || filledCount > 1,
  );
  return lastRow ? rows.slice(0, rows.indexOf(lastRow.row) + 1) : rows;
}

function splitAtBlankRows(rows: readonly Row[]): Row[][] {
  const blocks: Row[][] = [[]];
  for (const row of rows) {
    if (!row.cells.every(isBlank)) blocks.at(-1)!.push(row);
    else if (blocks.at(-1)!.length > 0) blocks.push([]);
  }
  return blocks.filter((block) => block.length > 0);
}

function countFilled({ cells }: Row): number {
  return cells.filter((cell) => !isBlank(cell)).length;
}

/** A legend has two cells in each row and a footnote has one number, so neither counts for much. */
function scoreBlock(block: readonly RowCounts[]): number {
  let score = 0;
  for (const { row, filledCount, valueCount } of block) {
    if (filledCount < 2) continue;
    const isFootnote = filledCount === 2 && valueCount === 1 && /^\d\d?$/.test(`${row.cells[0]}`);
    score += isFootnote ? 1 : filledCount - 1 + 4 * valueCount;
  }
  return score;
}
