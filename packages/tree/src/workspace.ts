import type { Dataset, Inputs } from "@bagwood/core";
import { createKernel, floatsAt, type Kernel, withMemory } from "./kernel.ts";

/** The kernel's function that reserves one way of learning's buffers. */
export type Reservation = "reserveCart" | "reserveBoosting";

/** A kernel that holds one set of columns. */
export interface Workspace {
  readonly kernel: Kernel;
  readonly columns: Inputs["columns"];
  /** The features that the columns were ranked as, once they have been. */
  rankedAs?: Dataset["features"];
  loaded?: Loaded;
}

/** What a kernel holds besides columns and their ranks. */
interface Loaded {
  /** The dataset whose targets it has, and the buffers that it has to learn them. */
  readonly data: Dataset;
  readonly reservation: Reservation;
  /** The rows that it last boosted. */
  fold?: { readonly train: Int32Array; readonly test: Int32Array };
}

// Starting a kernel costs as much as growing a small tree, and its memory never shrinks. So small
// data take turns in a few kernels, while large data get one each, which is collected with them.
const smallCells = 1_000_000;
const smallRows = 100_000;
const smallWorkspaces = 3;

/** Most recently used first. Three serve a fit that alternates training, test and other rows. */
const recent: Workspace[] = [];
const owned = new WeakMap<Inputs["columns"], Workspace>();

function isLarge({ rowCount, columns }: Inputs): boolean {
  return rowCount > smallRows || rowCount * columns.length > smallCells;
}

/** Returns a kernel with these columns loaded. It is good until the next call. */
export function workspaceFor(inputs: Inputs): Workspace {
  const { columns } = inputs;
  if (isLarge(inputs)) {
    if (!owned.has(columns)) owned.set(columns, loadColumns(createKernel(), inputs));
    return owned.get(columns)!;
  }
  const index = recent.findIndex((workspace) => workspace.columns === columns);
  if (index === 0) return recent[0]!;
  if (index > 0) {
    recent.unshift(...recent.splice(index, 1));
  } else {
    const kernel = recent.length < smallWorkspaces ? createKernel() : recent.pop()!.kernel;
    recent.unshift(loadColumns(kernel, inputs));
  }
  return recent[0]!;
}

/** Copies the columns into a kernel, in place of whatever it held. */
export function loadColumns(kernel: Kernel, { rowCount, columns }: Inputs): Workspace {
  withMemory(kernel, () => kernel.reserveColumns(rowCount, columns.length));
  const values = floatsAt(kernel, kernel.columns.value, rowCount * columns.length);
  for (const [feature, column] of columns.entries()) values.set(column, feature * rowCount);
  return { kernel, columns };
}
