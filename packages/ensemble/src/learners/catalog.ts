import type { Dataset } from "@bagwood/core";
import type { LearnerCatalog } from "@bagwood/core/internal/learners";
import { decisionTree } from "@bagwood/tree";
import { treeOptionRules } from "@bagwood/tree/internal";
import { scoringRules } from "../validation/self-scoring.ts";
import { bagging } from "./bagging/bagging.ts";
import { ensembleRules } from "./bagging/ensemble-options.ts";
import { extraTrees, forestRules, randomForest } from "./bagging/forest.ts";
import { blend } from "./blend/blend.ts";
import { boosting } from "./boosting/boosting.ts";
import { boostingRules } from "./boosting/boosting-options.ts";
import { iteratedBagging, iteratedBaggingRules } from "./iterated-bagging/iterated-bagging.ts";
import { linear, linearRules } from "./linear/linear.ts";

const proposeDefaults = (): object => ({});

/** Above this many cells, a diagnosis limits the stages of iterated bagging. */
const maxCellsForAllStages = 100_000;

function proposeStageLimit({ classes, rowCount, features }: Dataset): object | undefined {
  if (classes.length > 2) return undefined;
  // Each stage costs three forests, and the first three give nearly all of the gain.
  return rowCount * features.length > maxCellsForAllStages ? { maxStages: 3 } : {};
}

/** The learners whose models can be saved. `sweep` defaults to the first that has the varied option. */
export const learnerCatalog = {
  forest: {
    label: { en: "Random forest", ja: "ランダムフォレスト" },
    options: forestRules,
    create: randomForest,
    fitCost: 100,
    proposeOptions: proposeDefaults,
  },
  tree: {
    label: { en: "Decision tree", ja: "決定木" },
    options: treeOptionRules,
    create: decisionTree,
    fitCost: 1,
  },
  bagging: {
    label: { en: "Bagging", ja: "バギング" },
    options: { ...ensembleRules, ...treeOptionRules },
    create: (options, base = decisionTree()) => bagging(base, options),
    fitCost: 100,
  },
  "extra-trees": {
    label: { en: "Extra trees", ja: "エクストラツリー" },
    options: forestRules,
    create: extraTrees,
    fitCost: 100,
    proposeOptions: proposeDefaults,
  },
  "iterated-bagging": {
    label: { en: "Iterated bagging", ja: "反復バギング" },
    options: { ...treeOptionRules, ...iteratedBaggingRules },
    create: (options, base) => iteratedBagging(base, options),
    fitCost: 300,
    proposeOptions: proposeStageLimit,
  },
  boosting: {
    label: { en: "Boosting", ja: "ブースティング" },
    options: boostingRules,
    create: boosting,
    fitCost: 500,
    proposeOptions: proposeDefaults,
  },
  linear: {
    label: { en: "Linear model", ja: "線形モデル" },
    options: linearRules,
    create: linear,
    fitCost: 20,
    proposeOptions: proposeDefaults,
  },
  blend: {
    label: { en: "Blend", ja: "ブレンド" },
    options: scoringRules,
    create: (options, ...members) => blend(members.length > 0 ? members : undefined, options),
    fitCost: 1000,
    proposeOptions: proposeDefaults,
  },
} satisfies LearnerCatalog;
