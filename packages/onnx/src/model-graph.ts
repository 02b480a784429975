import {
  getScoreCount,
  getSummedTrees,
  getTreeDivisor,
  type Link,
  type ModelNode,
  type NodeTable,
  visitNode,
} from "@bagwood/ensemble/internal";
import { packTree, type Tree } from "@bagwood/tree/internal/plain";
import type { FeatureMatrix, GraphBuilder, TensorName } from "./graph-builder.ts";
import { exportLinearTerms } from "./linear-graph.ts";
import { encodeTreeAttributes } from "./tree-attributes.ts";

interface ExportContext {
  readonly graph: GraphBuilder;
  readonly columns: FeatureMatrix;
  readonly outputCount: number;
}

/** Adds the operations that compute a node's outputs, in float64. */
export function exportNode(node: ModelNode, context: ExportContext): TensorName {
  return visitNode(exporters, node, context);
}

const exporters: NodeTable<ExportContext, TensorName> = {
  "tree-ensemble"(node, context) {
    return divide(context.graph, sumTrees(getSummedTrees(node), context), getTreeDivisor(node));
  },
  linear({ terms, intercept }, context) {
    const { graph, columns, outputCount } = context;
    const total = sumValues(exportLinearTerms(graph, terms, columns, outputCount), context);
    return graph.applyBroadcast("Add", total, intercept);
  },
  "weighted-sum"({ children, divisor = 1, intercept }, context) {
    const { graph } = context;
    const terms = children.map(({ node, weight }) => {
      const value = exportNode(node, context);
      return weight === 1 ? value : graph.applyBroadcast("Mul", value, [weight]);
    });
    const quotient = divide(graph, sumValues(terms, context), divisor);
    return intercept ? graph.applyBroadcast("Add", quotient, intercept) : quotient;
  },
  link({ link, child }, context) {
    const outputCount = getScoreCount(link, context.outputCount);
    return links[link](context.graph, exportNode(child, { ...context, outputCount }));
  },
  "prior-correction"({ priors, child }, context) {
    const { graph } = context;
    const weighted = graph.applyBroadcast("Mul", exportNode(child, context), priors);
    return graph.apply("Div", [
      weighted,
      graph.apply("ReduceSum", [weighted, graph.addIntegers([1])]),
    ]);
  },
};

const links: Record<Link, (graph: GraphBuilder, scores: TensorName) => TensorName> = {
  softmax: (graph, scores) => graph.apply("Softmax", [scores], { axis: 1 }),
  logistic: (graph, score) => links.softmax(graph, graph.applyBroadcast("Mul", score, [0, 1])),
  clip(graph, score) {
    const second = graph.applyBroadcast("Min", graph.applyBroadcast("Max", score, [0]), [1]);
    return graph.applyBroadcast("Add", graph.applyBroadcast("Mul", second, [-1, 1]), [1, 0]);
  },
};

/** Gives an empty sum one row of zeros for each row of input. */
const zeroTree = packTree([{ type: "leaf" as const, weight: 1, mean: 0, shares: [] }]);

function sumTrees(
  trees: readonly Tree[],
  { graph, columns, outputCount }: ExportContext,
): TensorName {
  const totals = graph.add({
    type: "TreeEnsembleRegressor",
    domain: "ai.onnx.ml",
    inputs: [columns.value],
    attributes: encodeTreeAttributes(trees.length > 0 ? trees : [zeroTree], outputCount),
  });
  return graph.cast(totals, "double");
}

function sumValues(values: readonly TensorName[], context: ExportContext): TensorName {
  if (values.length === 0) return sumTrees([], context);
  return values.reduce((total, value) => context.graph.apply("Add", [total, value]));
}

function divide(graph: GraphBuilder, value: TensorName, divisor: number): TensorName {
  return divisor === 1 ? value : graph.applyBroadcast("Div", value, [divisor]);
}
