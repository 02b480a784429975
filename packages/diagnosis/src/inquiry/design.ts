import { type Fold, rowsOf, shuffled, splitFolds, unitsOf } from "@bagwood/bootstrap/internal";
import { type Dataset, type LeftOut, type Random, selectRows } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { randomStream } from "@bagwood/core/internal/math";
import { foldsAt } from "@bagwood/ensemble/internal";

/** Rows to train on, and rows to score. */
export interface Split {
  readonly train: Int32Array;
  /** `null` scores the training rows themselves, as the learner leaves them out. */
  readonly test: Int32Array | null;
}

/** How a table's rows are kept apart from the models that are scored on them. */
export interface Design {
  readonly method: LeftOut["method"];
  /** Where every model is scored. No row is scored twice. */
  readonly splits: readonly Split[];
  /** Where a learner is scored that leaves no rows out by itself. */
  readonly folds: readonly Fold[];
  /** The same rows, scored by models with a `divisor`-th of the training rows. */
  smaller(divisor: number, random: Random): Split[];
  /** Codes of rows whose errors rise and fall together, or `null` if all are independent. */
  readonly errorClusters: Int32Array | null;
  /** The same for the difference between two models' errors. Going forward, they ascend in time. */
  readonly gainClusters: Int32Array | null;
}

/** With this many folds, a single tree has nearly all the rows that a forest has. */
const baselineFolds = 10;

/** Scores every row as the learner itself leaves it out. */
export function selfScoredDesign(data: Dataset, path: string, method: Design["method"]): Design {
  const folds = splitFolds(data, baselineFolds, randomStream(`${path}/folds`));
  return {
    method,
    splits: [{ train: activeRows(data), test: null }],
    folds: folds.filter(({ test }) => test.length > 0),
    // Disjoint parts that cover the table, so that every size is scored on the very same rows.
    smaller: (divisor, random) =>
      splitFolds(data, divisor, random).map(({ test }) => ({ train: test, test: null })),
    errorClusters: data.groups,
    gainClusters: data.groups,
  };
}

/** Scores each fold by a fit on the others. */
export function foldDesign(data: Dataset, path: string, foldCount?: number): Design {
  const folds = foldsAt(data, path, foldCount);
  const smaller = (divisor: number, random: Random): Split[] =>
    folds.map(({ train, test }) => {
      const trained = new Set(train);
      const units = shuffled(unitsOf(data), random).filter((unit) => trained.has(unit[0]!));
      // In order of class, so that a rare class shrinks in step with the others.
      if (data.classes.length > 0)
        units.sort((a, b) => data.targets[a[0]!]! - data.targets[b[0]!]!);
      return { train: rowsOf(units.filter((_, i) => i % divisor === 0)), test };
    });
  const clusters = { errorClusters: data.groups, gainClusters: data.groups };
  return { method: "folds", splits: folds, folds, smaller, ...clusters };
}

/** The dataset of these rows. The whole is never copied, so that it is ranked and sent just once. */
export function subset(data: Dataset, rows: Int32Array): Dataset {
  return rows.length === data.rowCount ? data : selectRows(data, rows);
}

/** The same rows in no order of time, so that a learner leaves them out at random. */
export function timeless(data: Dataset): Dataset {
  const { times, timeColumn, ...rest } = data;
  return times ? rest : data;
}
