import { expect, test } from "vitest";
import { randomData } from "../test/random-data.ts";
import { decisionTree } from "./decision-tree.ts";
import { createRankBoard, useRankBoard } from "./rank-board.ts";

const kinds = ["continuous", "tied", "many", "spiked"];
const data = randomData({ seed: 1, rowCount: 700, kinds, missing: 0.1 });
const treeOf = (rows) => decisionTree().prepare(rows)(null, { path: "0" }).tree;

/** What another thread would grow: it has its own copy of the columns, and so its own kernel. */
function treeElsewhere(board, columns = data.columns) {
  const copy = structuredClone({ ...data, columns });
  useRankBoard(copy, board);
  return treeOf(copy);
}

test("the first thread to rank and those that copy its ranks grow the same tree as one alone", () => {
  const board = createRankBoard(data);
  expect([treeElsewhere(board), treeElsewhere(board)]).toEqual([treeOf(data), treeOf(data)]);
});

test("posted ranks are taken from the board, and not found again", () => {
  const board = createRankBoard(data);
  const { weights } = treeElsewhere(board);
  const shuffled = data.columns.with(0, data.columns[0].toReversed());
  expect(treeOf({ ...data, columns: shuffled }).weights).not.toEqual(weights);
  expect(treeElsewhere(board, shuffled).weights).toEqual(weights);
});

test("a column that a stopped thread had claimed is ranked all the same", () => {
  const board = createRankBoard(data);
  new Int32Array(board, 0, kinds.length).fill(1);
  expect(treeElsewhere(board)).toEqual(treeOf(data));
});
