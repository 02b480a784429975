// Threads that hold the same columns rank each only once between them, and copy the rest from a
// board in shared memory. None ever waits, so one that is stopped halfway holds up no other.
import type { Inputs } from "@bagwood/core";
import type { Kernel } from "./kernel.ts";

// A board has an i32 for each column: one of these, or its number of ranks plus `posted`. Then it
// has room for each column's ranks.
const [free, claimed, posted] = [0, 1, 2];
const mostRankBytes = 3;

const boards = new WeakMap<Inputs["columns"], SharedArrayBuffer>();

/** An empty board for columns of this shape. */
export function createRankBoard({ rowCount, columns }: Inputs): SharedArrayBuffer {
  return new SharedArrayBuffer(columns.length * (4 + mostRankBytes * rowCount));
}

/** Has this thread share the ranking of these columns with all others that use the board. */
export function useRankBoard({ columns }: Inputs, board: SharedArrayBuffer): void {
  boards.set(columns, board);
}

/** Ranks these numeric features of the columns that a kernel holds. */
export function rankNumbers(kernel: Kernel, inputs: Inputs, features: readonly number[]): void {
  const { rowCount, columns } = inputs;
  const board = boards.get(columns);
  if (!board) {
    for (const feature of features) kernel.rankColumn(feature);
    return;
  }
  const states = new Int32Array(board, 0, columns.length);
  const viewsOf = (feature: number): Record<"own" | "shared", Uint8Array> => {
    const length = rowCount * kernel.widthOf(feature);
    return {
      own: new Uint8Array(kernel.memory.buffer, kernel.ranksOf(feature) >>> 0, length),
      shared: new Uint8Array(board, states.byteLength + feature * mostRankBytes * rowCount, length),
    };
  };

  const taken: number[] = [];
  for (const feature of features) {
    if (Atomics.compareExchange(states, feature, free, claimed) !== free) {
      taken.push(feature);
      continue;
    }
    kernel.rankColumn(feature);
    const { own, shared } = viewsOf(feature);
    shared.set(own);
    Atomics.store(states, feature, posted + kernel.rankCountOf(feature));
  }
  for (const feature of taken) {
    const state = Atomics.load(states, feature);
    if (state === claimed) {
      kernel.rankColumn(feature);
      continue;
    }
    kernel.setRankCount(feature, state - posted);
    const { own, shared } = viewsOf(feature);
    own.set(shared);
  }
}
