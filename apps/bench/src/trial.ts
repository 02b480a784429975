import { readFileSync } from "node:fs";
import type { Column, Table } from "@bagwood/core";

/** One run of one contestant, in a process of its own. */
export interface Trial {
  readonly folder: string;
  readonly trees: number;
  readonly maxFeatures: number;
  readonly replicates: number;
  readonly threads: number;
  readonly seed: number;
  /** How many rows to predict one at a time. */
  readonly singleRows: number;
  readonly outOfBag: boolean;
}

/** What a trial prints. Times are seconds on the clock. */
export interface Measures {
  readonly fit: number;
  /** Mean squared error or error rate on the held-out rows. */
  readonly error: number;
  /** The process's peak resident bytes at the end of the fit. */
  readonly memory?: number;
  readonly batch?: number;
  readonly oneRow?: number;
}

/** Each feature's number of levels (0 if numeric), and the number of classes (0 for regression). */
export interface Shape {
  readonly levels: readonly number[];
  readonly classes: number;
}

export function readShape(folder: string): Shape {
  return JSON.parse(readFileSync(`${folder}/shape.json`, "utf8"));
}

/** Reads what peers/make_data.py wrote. The target is the last column, `y`. */
export function readRows(folder: string, part: "train" | "test"): Table {
  const { levels, classes } = readShape(folder);
  const bytes = readFileSync(`${folder}/${part}.bin`);
  const rowCount = bytes.length / 8 / (levels.length + 1);
  const columns = [...levels, classes].map((count, j): Column => {
    const name = j < levels.length ? `x${j}` : "y";
    const values = new Float64Array(bytes.buffer, bytes.byteOffset + 8 * j * rowCount, rowCount);
    if (count === 0) return { name, type: "numeric", values };
    return {
      name,
      type: "categorical",
      levels: Array.from({ length: count }, (_, code) => code),
      values,
    };
  });
  return { rowCount, columns };
}

export async function timed<Result>(job: () => Result): Promise<[Awaited<Result>, number]> {
  const start = performance.now();
  const result = await job();
  return [result, (performance.now() - start) / 1000];
}

export function peakMemory(): number {
  return process.resourceUsage().maxRSS * 1024;
}
