import { type Dataset, InputError, type Learner, type Wording } from "@bagwood/core";
import { beginFit } from "@bagwood/core/internal/learners";
import { en, figure, ja, option } from "@bagwood/core/internal/messages";
import { withDefaults } from "@bagwood/core/internal/options";
import type { EnsembleOptions } from "../learners/bagging/ensemble-options.ts";
import { ensembleRules } from "../learners/bagging/ensemble-options.ts";
import { findPredictorRoot } from "../model/graph-predictor.ts";
import { writeGraph } from "./write-graph.ts";

/** Node reads no file of more than 2 GiB at once. The rest is room for all but the trees. */
const mostBytes = 2e9;

/** Refuses a model whose trees take this many bytes. */
export function checkFileSize(bytes: number): void {
  if (bytes > mostBytes) throw tooLarge({ en: "A model file", ja: "モデルファイル" }, bytes);
}

/** Says that a kind of file would be too large, and how to get a smaller model. */
export function tooLarge(file: Wording, bytes: number): InputError {
  const size = figure(`${(bytes / 1e9).toFixed(1)} GB`);
  const [leaf, trees] = [option("minSamplesLeaf"), option("nEstimators")];
  return new InputError("too-large", {
    en: en`${file} holds at most 2 GB, and this model would need ${size} or more. Train with a
      larger ${leaf} or a smaller ${trees}: either shrinks it in proportion.`,
    ja: ja`${file}の上限は 2 GB ですが、このモデルには ${size} 以上が必要です。${leaf} を大きくするか、
      ${trees} を小さくして学習してください。どちらも、その割合でモデルが小さくなります。`,
  });
}

/** A tree takes some 12 bytes a row, and several times that only with very many levels. */
const generousBytesPerRow = 64;

/** Refuses, for the cost of one member, to bag a model that could not be saved. */
export async function checkSavable(
  learner: Learner,
  data: Dataset,
  signal?: AbortSignal,
): Promise<void> {
  const { nEstimators } = withDefaults<EnsembleOptions>(learner.spec.options, ensembleRules);
  if (!learner.members || nEstimators === "auto") return;
  if (nEstimators * data.rowCount * generousBytesPerRow <= mostBytes) return;
  const train = learner.with({ nEstimators: 1 }).prepare(data);
  const member = findPredictorRoot(await train(null, beginFit(data, { signal })));
  if (member) writeGraph(member, data, (size) => checkFileSize(nEstimators * size));
}
