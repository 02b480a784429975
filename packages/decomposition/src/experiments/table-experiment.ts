import {
  createSampler,
  deal,
  leadingUnits,
  rowsOf,
  runsInTime,
  shuffled,
  type Unit,
  unitsOf,
} from "@bagwood/bootstrap/internal";
import { type Dataset, InputError, selectRows } from "@bagwood/core";
import { gather, schemaOf } from "@bagwood/core/internal/data";
import { mean, randomStream, sum } from "@bagwood/core/internal/math";
import { en, forCode, ja, option } from "@bagwood/core/internal/messages";
import { checkMagnitude } from "@bagwood/core/internal/scores";
import type { ExperimentOptions } from "../options.ts";
import {
  type DatasetSubset,
  type Experiment,
  encodeTargets,
  type ReplicateGroup,
} from "./experiment.ts";
import {
  createKFoldLayout,
  createTimeSeriesLayout,
  type FoldLayout,
  foldCount,
} from "./fold-layouts.ts";
import { checkMemoryLimit } from "./memory-limit.ts";

/** Empirical. Bootstrap samples of different folds have more rows in common than halves do. */
const sharedVarianceFractions = { halves: 0.1, bootstrap: 0.5 };

/** A replicate group's training sets, and their mean row count. */
interface TrainingSets extends Omit<ReplicateGroup, "test"> {
  readonly size: number;
}

/** Holds out each fold (or time period) in turn, and draws training sets from the other rows. */
export function planTableExperiment(
  caller: string,
  data: Dataset,
  options: ExperimentOptions,
): Experiment {
  const { seed = 0, method = "halves", testSize = Infinity } = options;
  checkMagnitude(data, 4);
  const units = shuffled(unitsOf(data), randomStream(`${seed}/test`));
  const rowCount = sum(units.map(({ length }) => length));
  checkTable(caller, data, units.length, options);
  const layout = runsInTime(data)
    ? createTimeSeriesLayout(data, testSize, String(seed))
    : createKFoldLayout(data, units, testSize, String(seed));
  const { rows, periods } = layout;
  const trainSize = chooseTrainSize(caller, data, rowCount, layout, options);
  const { replicates = method === "halves" ? getDefaultHalfCount(rowCount) : 21 } = options;
  const repeats = method === "halves" ? Math.ceil(replicates / (2 * (periods ?? foldCount))) : 1;
  checkMemoryLimit(caller, repeats * foldCount * rowCount, "row indices");

  const points = selectRows(data, rows);
  const pointByRow = new Int32Array(data.rowCount);
  for (const [point, row] of rows.entries()) pointByRow[row] = point;

  const replicateGroups: (ReplicateGroup & TrainingSets)[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const { test, trainingPool } of layout.getFolds(repeat)) {
      const seedPath = `${seed}/train/${replicateGroups.length}`;
      const sets =
        method === "halves"
          ? drawHalves(data, trainingPool, trainSize, seedPath)
          : drawBootstrapSamples(data, trainingPool, trainSize, replicates, seedPath);
      replicateGroups.push({ test: { data, rows: test }, ...sets });
    }
  }

  return {
    schema: schemaOf(data),
    pointCount: rows.length,
    truth: encodeTargets(data, points.targets),
    noiseVariance: null,
    weights: points.weights,
    groups: layout.clusters,
    ...(periods && { periods }),
    isSampled: true,
    folds: replicateGroups.map(({ test }) => test.rows!.map((row) => pointByRow[row]!)),
    sharedVarianceFraction:
      method === "halves" ? sharedVarianceFractions.halves : sharedVarianceFractions.bootstrap,
    method,
    source: null,
    trainSize: Math.round(mean(replicateGroups.map(({ size }) => size))),
    replicates: method === "halves" ? 2 * replicateGroups.length : replicates,
    inputs: points,
    rows,
    replicateGroups,
  };
}

/**
 * Four repeats of the k-fold split; fewer on a large table, where the standard errors are small.
 */
function getDefaultHalfCount(rowCount: number): number {
  return 2 * foldCount * Math.min(4, Math.ceil(40_000 / rowCount));
}

function drawHalves(
  data: Dataset,
  trainingPool: Unit[],
  trainSize: number,
  seedPath: string,
): TrainingSets {
  const sets = deal(trainingPool, 2, randomStream(seedPath)).map((half) =>
    rowsOf(leadingUnits(half, trainSize)),
  );
  return {
    size: mean(sets.map(({ length }) => length)),
    setCount: sets.length,
    getTrainingSet: (index) => ({ data, rows: sets[index]! }),
  };
}

function drawBootstrapSamples(
  data: Dataset,
  trainingPool: Unit[],
  trainSize: number,
  setCount: number,
  seedPath: string,
): TrainingSets {
  const rows = rowsOf(trainingPool);
  const size = trainSize === Infinity ? rows.length : trainSize;
  const sample = createSampler(rows.length, {
    weights: data.weights && gather(data.weights, rows),
    groups: data.groups && rows.map((row) => data.groups![row]!),
    size: { fraction: size / rows.length },
  });
  const getTrainingSet = (index: number): DatasetSubset => ({
    data,
    rows,
    counts: sample(randomStream(`${seedPath}/${index}`)),
  });
  return { size, setCount, getTrainingSet };
}

/** Returns Infinity for the whole training pool, whose size varies by fold with groups or times. */
function chooseTrainSize(
  caller: string,
  data: Dataset,
  rowCount: number,
  { minPoolSize, periods }: FoldLayout,
  { method = "halves", trainSize }: ExperimentOptions,
): number {
  const maxSize = method === "halves" ? Math.floor(minPoolSize / 2) : minPoolSize;
  if (trainSize === undefined) return data.groups || periods ? Infinity : maxSize;
  if (trainSize <= maxSize) return trainSize;
  if (periods) {
    throw new InputError("too-few-rows", {
      en: en`${option("trainSize")} can be at most ${maxSize}, because only ${minPoolSize} rows
        come before the first period that is tested; got ${trainSize}.`,
      ja: ja`最初に評価する期間より前の行は ${minPoolSize} 行なので、${option("trainSize")} は ${maxSize} 以下に
        してください。${trainSize} は使えません。`,
    });
  }
  const reason = method === "halves" ? "and the rest is split into two halves" : "for testing";
  throw new InputError("too-few-rows", {
    en: en`${forCode(`${caller}: `)}${option("trainSize")} can be at most ${maxSize} on these
      ${rowCount} rows, because a fifth is held out ${reason}; got ${trainSize}.`,
    ja: ja`5 分の 1 を評価に使${method === "halves" ? "い、残りを半分に分ける" : "う"}ため、
      この ${rowCount} 行では ${option("trainSize")} は ${maxSize} までです。${trainSize} は指定できません。`,
  });
}

function checkTable(
  caller: string,
  data: Dataset,
  unitCount: number,
  { method, testInputs, trainInputs }: ExperimentOptions,
): void {
  const needsSource =
    (testInputs && option("testInputs")) ||
    (trainInputs && option("trainInputs")) ||
    ((method === "fresh" || method === "fixed-design") && option("method", method));
  if (needsSource) {
    throw new InputError("invalid-option", {
      en: en`${forCode(`${caller}: `)}${needsSource} needs a source, such as
      friedman1${forCode("()")}, which can draw new targets. On a table, use
      ${option("method", "halves")} or "bootstrap".`,
      ja: ja`${needsSource} には、目的変数を新しく生成できる friedman1 などの生成器が必要です。
      表では ${option("method", "halves")} か "bootstrap" を使ってください。`,
    });
  }
  if (unitCount < foldCount) {
    throw new InputError("too-few-rows", {
      en: en`${caller} needs at least ${foldCount}
      ${data.groups ? "groups" : "rows"}${data.weights && " of positive weight"}, one for
      each test fold; got ${unitCount}.`,
      ja: ja`${caller} には${data.weights && "重みが正の"}${data.groups ? "グループ" : "行"}が
      ${foldCount} 個以上必要ですが、${unitCount} 個しかありません。`,
    });
  }
}
