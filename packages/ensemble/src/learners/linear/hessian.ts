import { indices } from "@bagwood/core/internal/data";
import type { SparseRows } from "./design.ts";

/**
 * The columns among which the Hessian is worked out in full: the `most` that carry most weight,
 * ascending. Where rows have more cells than that, a few are no better a guide than none.
 */
export function jointColumns(rows: SparseRows, columnCount: number, most: number): Int32Array {
  const { starts, columns } = rows;
  const cellCount = starts.at(-1)!;
  if (cellCount > most * (starts.length - 1)) return new Int32Array(0);
  const uses = new Int32Array(columnCount);
  for (let at = 0; at < cellCount; at++) uses[columns[at]!]!++;
  return indices(columnCount)
    .filter((column) => uses[column]! > 0)
    .sort((a, b) => uses[b]! - uses[a]! || a - b)
    .slice(0, most)
    .sort();
}

/**
 * XᵀCX for one score, with C each row's curvature: exact among the joint columns, and diagonal
 * elsewhere. With few columns that gives Newton's step; with very many it stays cheap.
 */
export class Hessian {
  readonly #joint: Int32Array;
  /** Each column's place among the joint ones, or −1. */
  readonly #places: Int32Array;
  readonly #diagonal: Float64Array;
  /** The lower triangle, in a square array. */
  readonly #products: Float64Array;

  constructor(joint: Int32Array, columnCount: number) {
    this.#joint = joint;
    this.#places = new Int32Array(columnCount).fill(-1);
    for (const [place, column] of joint.entries()) this.#places[column] = place;
    this.#diagonal = new Float64Array(columnCount);
    this.#products = new Float64Array(joint.length * joint.length);
  }

  addRow({ starts, columns, values }: SparseRows, row: number, curvature: number): void {
    const [places, products, size] = [this.#places, this.#products, this.#joint.length];
    for (let a = starts[row]!; a < starts[row + 1]!; a++) {
      const i = places[columns[a]!]!;
      const weighted = curvature * values[a]!;
      this.#diagonal[columns[a]!]! += weighted * values[a]!;
      for (let b = starts[row]!; i >= 0 && b <= a; b++) {
        const j = places[columns[b]!]!;
        if (j >= 0) products[i * size + j]! += weighted * values[b]!;
      }
    }
  }

  /** Returns the function that solves `(this + penalties) x = vector` in place. */
  solver(penalties: Float64Array): (vector: Float64Array) => void {
    const [joint, diagonal, size] = [this.#joint, this.#diagonal, this.#joint.length];
    // Cholesky's L, with L Lᵀ the matrix. Rounding must not take a pivot below its penalty.
    const lower = this.#products.slice();
    for (let i = 0; i < size; i++) {
      for (let j = 0; j <= i; j++) {
        let rest = lower[i * size + j]!;
        for (let k = 0; k < j; k++) rest -= lower[i * size + k]! * lower[j * size + k]!;
        lower[i * size + j] =
          j < i
            ? rest / lower[j * size + j]!
            : Math.sqrt(Math.max(rest, 0) + penalties[joint[i]!]!);
      }
    }
    const solved = new Float64Array(size);
    return (vector) => {
      for (let i = 0; i < size; i++) {
        let rest = vector[joint[i]!]!;
        for (let k = 0; k < i; k++) rest -= lower[i * size + k]! * solved[k]!;
        solved[i] = rest / lower[i * size + i]!;
      }
      for (let j = 0; j < vector.length; j++) vector[j]! /= diagonal[j]! + penalties[j]!;
      for (let i = size - 1; i >= 0; i--) {
        let rest = solved[i]!;
        for (let k = i + 1; k < size; k++) rest -= lower[k * size + i]! * solved[k]!;
        solved[i] = rest / lower[i * size + i]!;
        vector[joint[i]!] = solved[i]!;
      }
    };
  }
}
