// The fitted form of every built-in learner, as plain data. Prediction, the model file, SHAP,
// impurity importance and ONNX each have one `NodeTable` over it, and know nothing of the learner.
import type { LearnerSpec } from "@bagwood/core";
import type { Tree } from "@bagwood/tree/internal/plain";
import type { LinearTerm } from "./linear-terms.ts";
import type { Link } from "./link.ts";

/**
 * A function from a row's features to `width` numbers. At the root, `width` is the model's output
 * count; a node passes its own on to its children, unless it is a link.
 *
 * @typeParam Trees - How trees are held, which differs in a model file.
 */
export type ModelNode<Trees = readonly Tree[]> =
  | TreeEnsembleNode<Trees>
  | LinearNode
  | WeightedSumNode<Trees>
  | LinkNode<Trees>
  | PriorCorrectionNode<Trees>;

/** Aggregates the leaves that a row reaches. */
export interface TreeEnsembleNode<Trees = readonly Tree[]> {
  readonly kind: "tree-ensemble";
  readonly trees: Trees;
  /** `"vote"` is the mean after each leaf has given 1 to its most probable class. */
  readonly aggregation: "mean" | "sum" | "vote";
}

/** Σ terms + intercept. */
interface LinearNode {
  readonly kind: "linear";
  readonly terms: readonly LinearTerm[];
  readonly intercept: readonly number[];
}

/** (Σ weight · child) / divisor + intercept. */
interface WeightedSumNode<Trees> {
  readonly kind: "weighted-sum";
  readonly children: readonly {
    readonly weight: number;
    readonly node: ModelNode<Trees>;
    /** The learner that fitted this child, in a blend. */
    readonly spec?: LearnerSpec;
  }[];
  /** @defaultValue 1 */
  readonly divisor?: number;
  readonly intercept?: readonly number[];
}

/** Turns its child's raw scores into probabilities. */
interface LinkNode<Trees> {
  readonly kind: "link";
  readonly link: Link;
  readonly child: ModelNode<Trees>;
}

/** Corrects probabilities that were learned from balanced samples back to the class priors. */
interface PriorCorrectionNode<Trees> {
  readonly kind: "prior-correction";
  readonly priors: readonly number[];
  readonly child: ModelNode<Trees>;
}

export type NodeKind = ModelNode["kind"];

/** One function for every kind of node, so that a new kind fails the type check until it is handled. */
export type NodeTable<Context, Result, Trees = readonly Tree[]> = {
  readonly [Kind in NodeKind]: (
    node: Extract<ModelNode<Trees>, { kind: Kind }>,
    context: Context,
  ) => Result;
};

/** Calls the table's function for the kind of `node`. */
export function visitNode<Context, Result, Trees>(
  table: NodeTable<Context, Result, Trees>,
  node: ModelNode<Trees>,
  context: Context,
): Result {
  // TypeScript cannot correlate `node.kind` with the parameter type of `table[node.kind]`.
  const visit = table[node.kind] as (node: ModelNode<Trees>, context: Context) => Result;
  return visit(node, context);
}

const childListers: NodeTable<undefined, readonly ModelNode[]> = {
  "tree-ensemble": () => [],
  linear: () => [],
  "weighted-sum": ({ children }) => children.map(({ node }) => node),
  link: ({ child }) => [child],
  "prior-correction": ({ child }) => [child],
};

/** Lists `root` and its descendants, depth first. */
export function listNodes(root: ModelNode): ModelNode[] {
  return [root, ...visitNode(childListers, root, undefined).flatMap(listNodes)];
}

/** Lists every tree in a graph, depth first. */
export function listTrees(root: ModelNode): Tree[] {
  return listNodes(root).flatMap((node) => (node.kind === "tree-ensemble" ? node.trees : []));
}

/** Returns `child` behind `link`, or `child` itself if there is no link. */
export function wrapInLink<Trees>(child: ModelNode<Trees>, link?: Link): ModelNode<Trees> {
  return link ? { kind: "link", link, child } : child;
}

/** Returns `child` corrected to `priors`, or `child` itself if there are none. */
export function wrapInPriors<Trees>(
  child: ModelNode<Trees>,
  priors?: readonly number[] | null,
): ModelNode<Trees> {
  return priors ? { kind: "prior-correction", priors, child } : child;
}

/** Returns the node that averages a bag's members: `root`, below any prior correction. */
export function unwrapPriors(root: ModelNode): ModelNode {
  return root.kind === "prior-correction" ? root.child : root;
}

/** Whether a graph only averages trees, so that each tree is a model in itself. */
export function isForest(root: ModelNode): boolean {
  const node = unwrapPriors(root);
  return node.kind === "tree-ensemble" && node.aggregation !== "sum";
}
