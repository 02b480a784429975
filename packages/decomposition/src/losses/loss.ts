import { InputError, type Schema, type Wording } from "@bagwood/core";
import { chooseClasses } from "@bagwood/core/internal/learners";
import { column, en, forCode, ja, option, show } from "@bagwood/core/internal/messages";
import { logLoss } from "@bagwood/core/internal/scores";
import { encodeOneHot, type TestSet } from "../experiments/experiment.ts";
import type { Fit } from "../fitting/fit-tasks.ts";
import type { LossOptions } from "../options.ts";
import type { Protocol } from "../results.ts";
import type { Scorer } from "./scorer.ts";
import {
  applyToMode,
  computeDomingosTerms,
  computeJamesTerms,
  computeKohaviWolpertModeTerms,
  createSquaredScorer,
  createVoteScorer,
  domingosComponentNames,
  giniImpurity,
  logScorer,
  type TermName,
} from "./term-scorers.ts";

/** A loss with its defaults applied. */
export type Loss = Pick<Protocol, "task" | "loss" | "definition" | "smoothing">;

/** Applies the defaults, and rejects options that conflict with the task or with each other. */
export function chooseLoss(caller: string, { task, target }: Schema, options: LossOptions): Loss {
  const { loss = task === "regression" ? "squared" : "zero-one" } = options;
  if ((loss === "squared") !== (task === "regression")) {
    const wording =
      task === "regression" ? describeClassificationLossMismatch : describeRegressionLossMismatch;
    throw new InputError("invalid-option", wording(caller, loss, target));
  }
  for (const [name, requiredLoss] of [
    ["definition", "zero-one"],
    ["smoothing", "log"],
  ] as const) {
    if (options[name] === undefined || loss === requiredLoss) continue;
    throw new InputError("invalid-option", {
      en: en`${forCode(`${caller}: `)}${option(name)} applies only to ${option("loss", requiredLoss)},
      but the loss is ${show(loss)}.`,
      ja: ja`${option(name)} は ${option("loss", requiredLoss)} でだけ使えますが、損失は ${show(loss)} です。`,
    });
  }
  return {
    task,
    loss,
    definition: loss === "zero-one" ? (options.definition ?? "kohavi-wolpert") : null,
    smoothing: loss === "log" ? (options.smoothing ?? 0) : null,
  };
}

function describeClassificationLossMismatch(caller: string, loss: string, target: string): Wording {
  return {
    en: en`${forCode(`${caller}: `)}${option("loss", loss)} is a classification loss, but
      ${column(target)} is numeric. Use "squared", or
      ${option("task", "classification")}.`,
    ja: ja`${option("loss", loss)} は分類の損失ですが、${column(target)} は数値です。
      "squared" を使うか、${option("task", "classification")} を指定してください。`,
  };
}

function describeRegressionLossMismatch(caller: string, loss: string, target: string): Wording {
  return {
    en: en`${forCode(`${caller}: `)}${option("loss", loss)} is a regression loss, but
      ${column(target)} is categorical. Use "zero-one", "brier" or "log".`,
    ja: ja`${option("loss", loss)} は回帰の損失ですが、${column(target)} はクラスです。
      "zero-one"、"brier"、"log" のいずれかを使ってください。`,
  };
}

/** Whether the terms depend on the modal prediction, which takes many fits to estimate. */
export function dependsOnMode({ definition }: Loss): boolean {
  return definition === "james" || definition === "domingos";
}

/** Converts a model's outputs to the input of the loss's scorer. */
export function encodeFit({ loss, smoothing }: Loss, outputCount: number, fit: Fit): Float64Array {
  const { outputs, threshold } = fit;
  if (loss === "zero-one")
    return encodeOneHot(chooseClasses(outputs, outputCount, threshold), outputCount);
  if (smoothing === null) return outputs;
  return outputs.map((probability) => -logLoss(probability, smoothing, outputCount));
}

/** Returns the scorer that computes the terms at one test point. */
export function createScorer({ loss, definition }: Loss, testSet: TestSet): Scorer<TermName> {
  if (loss === "squared") return createSquaredScorer(() => testSet.noiseVariance ?? 0);
  if (loss === "brier") return createSquaredScorer(giniImpurity);
  if (loss === "log") return logScorer;
  if (definition === "james") return createVoteScorer(computeJamesTerms);
  if (definition === "domingos")
    return createVoteScorer(computeDomingosTerms, domingosComponentNames);
  // Kohavi and Wolpert's terms are half the Brier terms of the one-hot predicted class.
  return createSquaredScorer(giniImpurity, 1 / 2);
}

/** Returns the scorer for the 0-1 terms of the majority vote of all the fits. */
export function createMajorityScorer({ definition }: Loss): Scorer<TermName> {
  if (definition === "james") return createVoteScorer(applyToMode(computeJamesTerms));
  if (definition === "domingos")
    return createVoteScorer(applyToMode(computeDomingosTerms), domingosComponentNames);
  return createVoteScorer(computeKohaviWolpertModeTerms);
}
