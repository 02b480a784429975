import { InputError, type RunOptions } from "@bagwood/core";
import { createCheckpoint } from "@bagwood/core/internal/execution";
import { randomStream, sum } from "@bagwood/core/internal/math";
import { en, ja, show } from "@bagwood/core/internal/messages";
import { resamplePath } from "../resampling/resample.ts";
import { createSampler } from "../resampling/sampler.ts";
import { type Design, findUnits, type Units } from "../resampling/units.ts";
import { jackknifeBlocks } from "./jackknife.ts";
import type { CountStatistic } from "./statistics.ts";

/** Every evaluation of the statistic that a bootstrap needs. */
export interface Replicates {
  /** On the data themselves. */
  readonly value: number;
  /** On each resample, ascending. */
  readonly sorted: Float64Array;
  /** Without each block, stratum by stratum. */
  readonly jackknife: readonly (readonly number[])[];
  readonly units: Units;
}

/** Evaluations between reports of progress. */
const batchSize = 10;

/** Evaluates the statistic on the data, on the resamples, and on the jackknife samples. */
export async function replicate(
  statistic: CountStatistic,
  rowCount: number,
  design: Design,
  { resamples, seed = 0, signal, onProgress }: RunOptions & { readonly resamples: number },
): Promise<Replicates> {
  signal?.throwIfAborted();
  const units = findUnits(rowCount, design);
  const strata = jackknifeBlocks(units, randomStream(`${seed}/jackknife`));
  if (strata.length === 0) {
    throw new InputError("too-few-rows", {
      en: en`The bootstrap needs at least two
      ${design.groups ? "groups" : "rows"}${design.strata && " in some stratum"}, or every
      resample is the same.`,
      ja: ja`ブートストラップには、${design.strata && "いずれかの層に"}${design.groups ? "グループ" : "行"}が
      2 つ以上必要です。そうでないと、どの再標本も同じになります。`,
    });
  }

  const checkpoint = createCheckpoint(signal);
  const total = resamples + sum(strata.map(({ length }) => length));
  let completed = 0;
  async function step(): Promise<void> {
    if (++completed % batchSize === 0 || completed === total) onProgress?.({ completed, total });
    await checkpoint();
  }

  const all = new Uint32Array(rowCount).fill(1);
  const value = finite(statistic(all));
  const sampler = createSampler(rowCount, design);
  const sorted = new Float64Array(resamples);
  for (let index = 0; index < resamples; index++) {
    const counts = sampler(randomStream(resamplePath(seed, index)));
    sorted[index] = finite(statistic(counts), index + 1);
    await step();
  }

  const jackknife = strata.map((): number[] => []);
  for (const [stratum, blocks] of strata.entries()) {
    for (const block of blocks) {
      for (const row of block) all[row] = 0;
      jackknife[stratum]!.push(statistic(all));
      for (const row of block) all[row] = 1;
      await step();
    }
  }
  return { value, sorted: sorted.sort(), jackknife, units };
}

function finite(result: number, resample?: number): number {
  if (Number.isFinite(result)) return result;
  const sample = resample
    ? { en: `resample ${resample}`, ja: `${resample} 個目の再標本` }
    : { en: "the data", ja: "元のデータ" };
  throw new InputError("undefined-result", {
    en: en`The statistic is ${show(result)} on ${sample}, but must be a finite number. Define
      it for any choice of rows, or use strata to keep the rows that it needs.`,
    ja: ja`${sample}で統計量が ${show(result)} になりましたが、有限の数値でなければなりません。
      どの行の組でも定義できる統計量にするか、必要な行が残るように層を指定してください。`,
  });
}
