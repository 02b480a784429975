import { forwardFolds } from "@bagwood/bootstrap/internal";
import { type Dataset, InputError } from "@bagwood/core";
import { column, en, ja, option } from "@bagwood/core/internal/messages";
import type { Design, Split } from "./design.ts";
import { timeOf } from "./times.ts";

/** Two models share most of a period's luck, so their difference is counted in shorter blocks. */
const blocksPerPeriod = 4;

/** Cuts the later half of the rows into periods, each predicted from all the rows before it. */
export function timeDesign(data: Dataset): Design {
  const splits = forwardFolds(data);
  if (splits.length < 2) {
    const name = column(timeOf(data)!.name);
    throw new InputError("too-few-rows", {
      en: en`The time ${name} has too few different values to make two later periods. Use a finer
        column, or leave ${option("time")} out.`,
      ja: ja`時点の列 ${name} は値の種類が少なく、後の期間を 2 つ作れません。
        もっと細かい列を使うか、${option("time")} を外してください。`,
    });
  }
  const errorClusters = new Int32Array(data.rowCount);
  const gainClusters = new Int32Array(data.rowCount);
  for (const [period, { test }] of splits.entries()) {
    for (const [i, row] of test.entries()) {
      errorClusters[row] = period;
      gainClusters[row] = Math.floor(blocksPerPeriod * (period + i / test.length));
    }
  }
  const smaller = (divisor: number): Split[] =>
    splits.map(({ train, test }) => ({
      train: train.subarray(-Math.ceil(train.length / divisor)),
      test,
    }));
  return { method: "forward", splits, folds: splits, smaller, errorClusters, gainClusters };
}
