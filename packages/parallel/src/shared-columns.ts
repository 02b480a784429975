import type { Dataset, Inputs } from "@bagwood/core";
import { createRankBoard } from "@bagwood/tree/internal";
import { platform } from "#platform";

/** A dataset as it is sent to a worker. */
export interface Parcel {
  readonly data: Dataset;
  /** Where the workers post the ranks of its columns. */
  readonly board?: SharedArrayBuffer;
}

/** Wraps a dataset for the workers of one pool. */
export type Packer = (data: Dataset) => Parcel;

/** Shared memory is freed late, so the many small datasets of a study are better copied. */
const leastSharedCells = 100_000;

/** Large columns are copied once, into memory that every worker reads, where the platform allows. */
export function createPacker(): Packer {
  const copies = new WeakMap<Inputs["columns"], Pick<Inputs, "columns"> & Pick<Parcel, "board">>();
  return (data) => {
    if (!platform.sharesMemory || data.rowCount * data.columns.length < leastSharedCells) {
      return { data };
    }
    if (!copies.has(data.columns)) {
      copies.set(data.columns, { columns: sharedCopy(data), board: createRankBoard(data) });
    }
    const { columns, board } = copies.get(data.columns)!;
    // A view would take the whole of its buffer along, which may hold all the columns too.
    return { data: { ...data, columns, targets: data.targets.slice() }, board };
  };
}

function sharedCopy({ rowCount, columns }: Inputs): Float64Array[] {
  const buffer = new SharedArrayBuffer(8 * rowCount * columns.length);
  return columns.map((column, feature) => {
    const copy = new Float64Array(buffer, 8 * rowCount * feature, rowCount);
    copy.set(column);
    return copy;
  });
}
