import {
  deal,
  forwardFolds,
  leadingUnits,
  rowsOf,
  shuffled,
  type Unit,
  unitsOf,
} from "@bagwood/bootstrap/internal";
import { type Dataset, InputError, selectRows } from "@bagwood/core";
import { randomStream, sum } from "@bagwood/core/internal/math";
import { en, ja, option } from "@bagwood/core/internal/messages";

/** The standard errors are calibrated for this many folds, so it is not an option. */
export const foldCount = 5;

/** The assignment of a table's rows to test folds and training pools. */
export interface FoldLayout {
  /** Every tested row, ascending. */
  readonly rows: Int32Array;
  /** For each of `rows`, a cluster code. Errors within a cluster are correlated. */
  readonly clusters: Int32Array | null;
  /** The row count of the smallest training pool, ignoring groups. */
  readonly minPoolSize: number;
  /** For a time-series split, the number of test periods. */
  readonly periods?: number;
  /** Returns the folds of one repeat, which test each of `rows` once. */
  getFolds(index: number): { readonly test: Int32Array; readonly trainingPool: Unit[] }[];
}

/** Repeated group k-fold: `units` are partitioned independently in each repeat. */
export function createKFoldLayout(
  data: Dataset,
  units: Unit[],
  testSize: number,
  seed: string,
): FoldLayout {
  const rowCount = sum(units.map(({ length }) => length));
  const tested = leadingUnits(units, testSize, foldCount);
  const untested = units.slice(tested.length);
  const rows = rowsOf(tested);
  return {
    rows,
    clusters: data.groups && rows.map((row) => data.groups![row]!),
    minPoolSize: rowCount - Math.ceil(rowCount / foldCount),
    getFolds(index) {
      const random = randomStream(`${seed}/folds/${index}`);
      const folds = deal(tested, foldCount, random);
      // Reversed, so that the remainders of the two partitions do not go to the same fold.
      const untestedFolds = deal(untested, foldCount, random).reverse();
      return folds.map((fold, k) => ({
        test: rowsOf(fold),
        trainingPool: [...folds.toSpliced(k, 1), ...untestedFolds.toSpliced(k, 1)].flat(),
      }));
    },
  };
}

/**
 * Expanding-window time-series split. Errors within a period are correlated, so it is a cluster.
 */
export function createTimeSeriesLayout(data: Dataset, testSize: number, seed: string): FoldLayout {
  const timeFolds = forwardFolds(data, foldCount);
  const random = randomStream(`${seed}/test`);
  const folds = timeFolds.map(({ train, test }) => ({
    test: Int32Array.from(
      shuffled([...test], random).slice(0, Math.ceil(testSize / timeFolds.length)),
    ).sort(),
    trainingPool: unitsOf(selectRows(data, train)).map((unit) => unit.map((i) => train[i]!)),
  }));
  if (folds.length < 2 || folds[0]!.trainingPool.length < 2) {
    throw new InputError("too-few-rows", {
      en: en`There are too few distinct times for a time-series split with two test periods.
        Use a column of finer resolution, or omit ${option("time")}.`,
      ja: ja`時点の種類が少なすぎて、時系列分割のテスト期間を 2 つ作れません。
        もっと細かい列を使うか、${option("time")} を外してください。`,
    });
  }
  const periodByRow = new Int32Array(data.rowCount);
  for (const [period, { test }] of folds.entries())
    for (const row of test) periodByRow[row] = period;
  const rows = Int32Array.from(folds.flatMap(({ test }) => [...test])).sort();
  return {
    rows,
    clusters: rows.map((row) => periodByRow[row]!),
    minPoolSize: timeFolds[0]!.train.length,
    periods: folds.length,
    getFolds: () => folds,
  };
}
