import { type Dataset, InputError, type Source, type Warning } from "@bagwood/core";
import { rowAt } from "@bagwood/core/internal/data";
import { en, forCode, ja, option, warning } from "@bagwood/core/internal/messages";
import type { Experiment } from "../experiments/experiment.ts";
import { foldCount } from "../experiments/fold-layouts.ts";
import { checkMemoryLimit } from "../experiments/memory-limit.ts";
import { planExperiment } from "../experiments/plan-experiment.ts";
import { chooseLoss, dependsOnMode, type Loss } from "../losses/loss.ts";
import type { DecomposeOptions } from "../options.ts";
import type { Decomposition, Points, Protocol } from "../results.ts";
import { estimateCrossTerms } from "../terms/cross-terms.ts";
import {
  estimateTerms,
  estimateVarianceParts,
  type Fits,
  getReplicateWarnings,
  type MeasuredTerms,
} from "../terms/estimate-terms.ts";
import { buildPointTerms } from "../terms/point-terms.ts";

/** An experiment, its loss, and the options that select the outputs. */
export interface AnalysisSetup {
  readonly experiment: Experiment;
  readonly loss: Loss;
  readonly options: DecomposeOptions;
}

/**
 * Plans an analysis, and rejects options that cannot be scored before anything is fitted.
 *
 * @param predictionsPerFit - How many prediction vectors each training set produces.
 */
export function setUpAnalysis(
  caller: string,
  data: Source | Dataset,
  options: DecomposeOptions,
  predictionsPerFit = 1,
): AnalysisSetup {
  const experiment = planExperiment(caller, data, options);
  const loss = chooseLoss(caller, experiment.schema, options);
  const { method, source, truth, replicates, periods = foldCount } = experiment;
  if (method === "halves" && dependsOnMode(loss)) {
    throw new InputError("invalid-option", {
      en: en`${forCode(`${caller}: `)}${option("definition", loss.definition)} needs the most
      frequent of many predictions, and halves give two. Use
      ${option("method", "bootstrap")}, or "kohavi-wolpert".`,
      ja: ja`${option("definition", loss.definition)} には多数の予測の最頻値が必要ですが、
      半分ずつでは予測が 2 つしかありません。
      ${option("method", "bootstrap")} か "kohavi-wolpert" を使ってください。`,
    });
  }
  if (options.crossTerms && !(source && loss.loss === "squared")) {
    throw new InputError(
      "invalid-option",
      `${caller}: crossTerms needs a source of numeric targets, such as friedman1().`,
    );
  }
  const timesTested = method === "halves" ? replicates / periods : replicates;
  checkMemoryLimit(caller, predictionsPerFit * timesTested * truth.length, "predictions");
  return { experiment, loss, options };
}

/** Returns the fields that describe how a result was measured. */
export function getProtocol({ experiment, loss }: AnalysisSetup): Protocol {
  const { method, trainSize, replicates, pointCount, periods } = experiment;
  const { target, targetColumn } = experiment.schema;
  return {
    target,
    ...(targetColumn && { targetColumn }),
    ...loss,
    method,
    trainSize,
    replicates,
    testSize: pointCount,
    ...(periods && { periods }),
  };
}

/** Returns the warnings that follow from the method and the loss. */
export function getWarnings({ experiment, loss }: AnalysisSetup): Warning[] {
  const warnings = getReplicateWarnings(experiment, experiment.replicates);
  if (loss.loss === "log" && experiment.method === "halves") {
    warnings.push(
      warning("approximate-terms", {
        en: en`Two halves split log loss into bias and variance only roughly, and the intervals are
      widened to match. The error is not affected. ${option("loss", "brier")} has no such
      limit.`,
        ja: ja`半分ずつの 2 組では対数損失のバイアスとバリアンスを大まかにしか分けられないため、
      区間を広げています。誤差には影響しません。${option("loss", "brier")} にはこの制約がありません。`,
      }),
    );
  }
  if (experiment.method === "bootstrap") {
    warnings.push(
      warning("overlapping-sets", {
        en: en`Bootstrap samples overlap and repeat rows, so these terms differ from those of fresh
      training sets, by more than their intervals show. ${option("method", "halves")} has
      no such limit.`,
        ja: ja`ブートストラップ標本は互いに重なり、同じ行を繰り返すため、
      新しい訓練データでの値とは区間の幅以上にずれます。
      ${option("method", "halves")} にはこの制約がありません。`,
      }),
    );
  }
  return warnings;
}

/** Builds one learner's result. */
export function buildDecomposition(
  setup: AnalysisSetup,
  learner: string,
  measured: MeasuredTerms,
  fits: Fits,
): Decomposition {
  const { experiment, options } = setup;
  return {
    learner,
    ...estimateTerms(experiment, setup.loss, measured),
    ...getProtocol(setup),
    warnings: getWarnings(setup),
    ...estimateVarianceParts(experiment, measured),
    ...(options.perPoint && { points: buildPoints(experiment, measured, fits) }),
    ...(options.crossTerms && {
      crossTerms: estimateCrossTerms(experiment, fits[0]!, options.seed ?? 0),
    }),
  };
}

function buildPoints(experiment: Experiment, measured: MeasuredTerms, fits: Fits): Points {
  const { inputs, rows } = experiment;
  return {
    inputs: Array.from({ length: inputs.rowCount }, (_, point) => rowAt(inputs, point)),
    rows: rows && Array.from(rows),
    ...buildPointTerms(experiment, measured, fits),
  };
}
