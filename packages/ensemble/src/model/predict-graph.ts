import type { Feature, Inputs } from "@bagwood/core";
import { applyPriors } from "./combine.ts";
import { type ModelNode, type NodeTable, type TreeEnsembleNode, visitNode } from "./graph.ts";
import { addEffect } from "./linear-terms.ts";
import { applyLink, getScoreCount } from "./link.ts";
import { getTreeDivisor } from "./tree-ensemble.ts";

/** Returns a node's outputs for each row, in an array that the caller may overwrite. */
export type NodeFunction = (inputs: Inputs) => Float64Array;

/** Compiles the sum of a node's trees. The kernel and plain JavaScript each have one, with equal bits. */
export type TreeSumCompiler = (node: TreeEnsembleNode, width: number) => NodeFunction;

interface PredictionContext {
  readonly features: readonly Feature[];
  readonly width: number;
  readonly compileTreeSum: TreeSumCompiler;
}

/** Returns the function that a node stands for. It adds in one order, whatever traverses the trees. */
export function compileNode(node: ModelNode, context: PredictionContext): NodeFunction {
  return visitNode(compilers, node, context);
}

const compilers: NodeTable<PredictionContext, NodeFunction> = {
  "tree-ensemble"(node, { width, compileTreeSum }) {
    const sumTrees = compileTreeSum(node, width);
    const divisor = getTreeDivisor(node);
    return (inputs) => rescale(sumTrees(inputs), divisor);
  },
  linear({ terms, intercept }, { features, width }) {
    return ({ rowCount, columns }) => {
      const totals = new Float64Array(rowCount * width);
      for (const term of terms) {
        addEffect(term, features[term.feature]!, columns[term.feature]!, totals);
      }
      return rescale(totals, 1, intercept);
    };
  },
  "weighted-sum"({ children, divisor = 1, intercept }, context) {
    const functions = children.map(({ node }) => compileNode(node, context));
    return (inputs) => {
      const totals = new Float64Array(inputs.rowCount * context.width);
      for (const [index, { weight }] of children.entries()) {
        addScaled(totals, functions[index]!(inputs), weight);
      }
      return rescale(totals, divisor, intercept);
    };
  },
  link({ link, child }, context) {
    const width = getScoreCount(link, context.width);
    const computeScores = compileNode(child, { ...context, width });
    return (inputs) => applyLink(computeScores(inputs), width, link);
  },
  "prior-correction"({ priors, child }, context) {
    const computeProbabilities = compileNode(child, context);
    return (inputs) => applyPriors(computeProbabilities(inputs), priors);
  },
};

/** Adds `weight · values` to `totals`. */
export function addScaled(totals: Float64Array, values: ArrayLike<number>, weight = 1): void {
  for (let i = 0; i < totals.length; i++) totals[i]! += weight * values[i]!;
}

/** Replaces each row of `totals` by `totals / divisor + intercept`. */
export function rescale(
  totals: Float64Array,
  divisor: number,
  intercept?: readonly number[],
): Float64Array {
  if (divisor !== 1) for (let i = 0; i < totals.length; i++) totals[i]! /= divisor;
  if (intercept)
    for (let i = 0; i < totals.length; i++) totals[i]! += intercept[i % intercept.length]!;
  return totals;
}
