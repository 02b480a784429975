import type { Estimate } from "@bagwood/core";
import { estimate, mean, sampleVariance, sum } from "@bagwood/core/internal/math";
import { impurityDecrease, type Tree } from "@bagwood/tree/internal/plain";
import {
  isForest,
  listTrees,
  type ModelNode,
  type NodeTable,
  visitNode,
} from "../../model/graph.ts";
import { addScaled } from "../../model/predict-graph.ts";
import { getTreeDivisor } from "../../model/tree-ensemble.ts";

/**
 * Estimates each feature's fraction of the gain of a model's splits and linear terms. Only a
 * forest's trees are independent draws, so any other model has a standard error of 0.
 */
export function estimateGainFractions(root: ModelNode, featureCount: number): Estimate[] {
  if (isForest(root)) return estimateForestFractions(listTrees(root), featureCount);
  const { totals } = computeGains(root, featureCount);
  return Array.from(normalize(totals), (fraction) => estimate(fraction, 0));
}

function estimateForestFractions(trees: readonly Tree[], featureCount: number): Estimate[] {
  const decreases = trees.map((tree) => impurityDecrease(tree, featureCount));
  // If no tree has a split, every fraction is 0.
  const meanTotal = mean(decreases.map(sum)) || 1;
  return Array.from({ length: featureCount }, (_, feature) => {
    const fractions = decreases.map((decrease) => decrease[feature]! / meanTotal);
    const variance = trees.length > 1 ? sampleVariance(fractions) : 0;
    return estimate(mean(fractions), Math.sqrt(variance / trees.length));
  });
}

/** `totals / divisor` is the variance over the training rows that each feature adds to a node. */
interface Gains {
  readonly totals: Float64Array;
  readonly divisor: number;
}

function computeGains(node: ModelNode, featureCount: number): Gains {
  return visitNode(gainTable, node, featureCount);
}

const gainTable: NodeTable<number, Gains> = {
  "tree-ensemble"(node, featureCount) {
    const totals = new Float64Array(featureCount);
    for (const tree of node.trees) addScaled(totals, impurityDecrease(tree, featureCount));
    return { totals, divisor: getTreeDivisor(node) };
  },
  linear({ terms }, featureCount) {
    const totals = new Float64Array(featureCount);
    for (const { feature, variance } of terms) totals[feature]! += variance;
    return { totals, divisor: 1 };
  },
  "weighted-sum"({ children, divisor = 1 }, featureCount) {
    const totals = new Float64Array(featureCount);
    // Stages and bagged members share one scale. The members of a blend each have their own.
    const sharesScale = children.every(({ weight }) => weight === 1);
    for (const { weight, node } of children) {
      const gains = computeGains(node, featureCount);
      if (sharesScale) addScaled(totals, gains.totals, 1 / gains.divisor);
      else addScaled(totals, normalize(gains.totals), weight);
    }
    return { totals, divisor };
  },
  link: ({ child }, featureCount) => computeGains(child, featureCount),
  "prior-correction": ({ child }, featureCount) => computeGains(child, featureCount),
};

function normalize(values: Float64Array): Float64Array {
  const total = sum(values) || 1;
  return values.map((value) => value / total);
}
