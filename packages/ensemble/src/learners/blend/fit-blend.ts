import { type Fold, runsInTime } from "@bagwood/bootstrap/internal";
import {
  type Dataset,
  type Learner,
  type LeftOut,
  type LeftOutFit,
  type RunContext,
  selectRows,
} from "@bagwood/core";
import { activeRows, outputWidth } from "@bagwood/core/internal/data";
import { disposeAll } from "@bagwood/core/internal/learners";
import { sum } from "@bagwood/core/internal/math";
import { combinePredictors } from "../../model/combine-predictors.ts";
import { foldsAt, joinFolds } from "../../validation/fold-job.ts";
import { leftOutFit } from "../../validation/left-out.ts";
import { chooseWeights, type ErrorProducts, errorProducts } from "./weights.ts";

/** A blend, and what was learned of each candidate on the way. */
export interface BlendFit extends LeftOutFit {
  /** Each candidate, with its weight and its left-out predictions. */
  readonly members: readonly {
    readonly learner: Learner;
    /** 0 if it was dropped. */
    readonly weight: number;
    readonly leftOut: LeftOut;
  }[];
}

/**
 * Fits each learner once, and weights them by their left-out predictions. The blend's own score
 * for a fold uses weights chosen without it: on the other folds, or with times on earlier rows.
 */
export async function fitBlend(
  learners: readonly Learner[],
  data: Dataset,
  context: RunContext,
): Promise<BlendFit> {
  const folds = foldsAt(data, context.path);
  const forward = runsInTime(data);
  const start = forward ? await productsBefore(folds[0]!, learners, data, context) : [];
  const fits = await fitAll(learners, data, context);
  const outputs = fits.map(({ leftOut }) => leftOut.outputs);
  const scored = folds.map(({ test }) => ({ test: predictedByAll(data, outputs, test) }));
  const products = scored.map(({ test }) => errorProducts(data, outputs, test));
  const foldWeights = folds.map((_, k) =>
    chooseWeights(
      forward ? [...start, ...products.slice(0, k)] : products.toSpliced(k, 1),
      fits.length,
    ),
  );
  const mixFolds = (from: readonly Float64Array[]): LeftOut =>
    joinFolds(
      data,
      scored,
      scored.map(({ test }, k) => mix(data, from, foldWeights[k]!, test)),
    );

  const weights = chooseWeights(products, fits.length);
  const members = fits.map((fit, i) => ({ ...fit, learner: learners[i]!, weight: weights[i]! }));
  const kept = members.filter(({ weight }) => weight > 0);
  await disposeAll(members.filter(({ weight }) => weight === 0).map(({ predictor }) => predictor));
  const aucBias = sum(kept.map(({ weight, leftOut }) => weight * (leftOut.aucBias ?? 0)));
  const replay: LeftOutFit["replay"] = async (columns) => {
    const replayed: Float64Array[] = [];
    for (const member of members) {
      replayed.push(member.weight > 0 ? await member.replay!(columns) : member.leftOut.outputs);
    }
    return mixFolds(replayed).outputs;
  };
  return {
    predictor: combinePredictors(
      data,
      kept.map(({ weight, predictor, learner }) => ({ weight, predictor, spec: learner.spec })),
    ),
    leftOut: { ...mixFolds(outputs), ...(aucBias !== 0 && { aucBias }) },
    members: members.map(({ learner, weight, leftOut }) => ({ learner, weight, leftOut })),
    ...(kept.every((member) => member.replay) && { replay }),
  };
}

/** The first period has no scored rows before it, so its weights come from its training rows. */
async function productsBefore(
  { train }: Fold,
  learners: readonly Learner[],
  data: Dataset,
  context: RunContext,
): Promise<ErrorProducts[]> {
  const earlier = { ...selectRows(data, train), times: undefined };
  const fits = await fitAll(learners, earlier, { ...context, onProgress: undefined });
  await disposeAll(fits.map(({ predictor }) => predictor));
  const outputs = fits.map(({ leftOut }) => leftOut.outputs);
  return [errorProducts(earlier, outputs, predictedByAll(earlier, outputs, activeRows(earlier)))];
}

/** All share one seed path, and so one set of folds. On an executor they run side by side. */
async function fitAll(
  learners: readonly Learner[],
  data: Dataset,
  context: RunContext,
): Promise<LeftOutFit[]> {
  const shares = learners.map(() => 0);
  const report = (i: number, share: number): void => {
    shares[i] = Math.max(shares[i]!, share);
    context.onProgress?.({
      completed: Math.floor((100 * sum(shares)) / shares.length),
      total: 100,
    });
  };
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, ...(context.signal ? [context.signal] : [])]);
  const fits: LeftOutFit[] = [];
  const fit = async (i: number): Promise<void> => {
    fits[i] = await leftOutFit(learners[i]!, data, {
      ...context,
      signal,
      onProgress: ({ completed, total }) => report(i, completed / total),
    });
    report(i, 1);
  };

  const running = context.executor ? learners.map((_, i) => fit(i)) : [];
  const settled = Promise.allSettled(running);
  try {
    // In order, so that the failure reported is the same on every executor.
    for (const i of learners.keys()) await (running[i] ?? fit(i));
    return fits;
  } catch (error) {
    failed.abort();
    await settled;
    await disposeAll(fits.flatMap(({ predictor }) => predictor));
    throw error;
  }
}

function predictedByAll(
  data: Dataset,
  outputs: readonly Float64Array[],
  rows: Int32Array,
): Int32Array {
  const width = outputWidth(data);
  return rows.filter((row) => outputs.every((member) => !Number.isNaN(member[row * width])));
}

function mix(
  data: Dataset,
  outputs: readonly Float64Array[],
  weights: readonly number[],
  rows: Int32Array,
): Float64Array {
  const width = outputWidth(data);
  const mixed = new Float64Array(rows.length * width);
  for (const [member, weight] of weights.entries()) {
    for (let i = 0; i < rows.length; i++) {
      for (let k = 0; k < width; k++) {
        mixed[i * width + k]! += weight * outputs[member]![rows[i]! * width + k]!;
      }
    }
  }
  return mixed;
}
