import type { Schema } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { type ModelNode, type NodeTable, visitNode } from "../model/graph.ts";
import type { LinearTerm } from "../model/linear-terms.ts";
import { getScoreCount } from "../model/link.ts";
import type { NodeRecord } from "./graph-record.ts";
import { readTrees } from "./trees/stored-tree.ts";
import {
  getOutputLeafKind,
  getScoreLeafKind,
  type LeafKind,
  type TreeBlock,
} from "./trees/tree-block.ts";

interface ReadContext {
  readonly schema: Schema;
  readonly leafKind: LeafKind;
  readonly width: number;
}

/** Converts a record to its graph, and throws if any node does not match `schema`. */
export function readGraph(record: NodeRecord, schema: Schema): ModelNode {
  return readNode(record, {
    schema,
    leafKind: getOutputLeafKind(schema),
    width: outputWidth(schema),
  });
}

function readNode(record: NodeRecord, context: ReadContext): ModelNode {
  return visitNode(readers, record, context);
}

const readers: NodeTable<ReadContext, ModelNode, readonly TreeBlock[]> = {
  "tree-ensemble"(record, { schema, leafKind }) {
    const trees = readTrees(record.trees, leafKind, schema);
    checkNode(record, trees.length > 0 || record.aggregation === "sum");
    return { ...record, trees };
  },
  linear(record, context) {
    checkNode(record, record.intercept.length === context.width);
    for (const term of record.terms) checkNode(record, hasValidShape(term, context));
    return record;
  },
  "weighted-sum"(record, context) {
    checkNode(record, !record.intercept || record.intercept.length === context.width);
    const children = record.children.map((child) => ({
      ...child,
      node: readNode(child.node, context),
    }));
    return { ...record, children };
  },
  link(record, { schema, leafKind, width }) {
    const { link } = record;
    checkNode(record, leafKind === "probabilities" && (link === "softmax" || width === 2));
    const below = { schema, leafKind: getScoreLeafKind(link), width: getScoreCount(link, width) };
    return { ...record, child: readNode(record.child, below) };
  },
  "prior-correction"(record, context) {
    const { leafKind, width } = context;
    checkNode(record, leafKind === "probabilities" && record.priors.length === width);
    return { ...record, child: readNode(record.child, context) };
  },
};

function hasValidShape(term: LinearTerm, { schema, width }: ReadContext): boolean {
  const feature = schema.features[term.feature];
  if (!feature) return false;
  const columnCount = feature.type === "numeric" ? 1 : feature.levels.length;
  return (
    term.coefficients.length === columnCount * width &&
    term.missing.length === width &&
    term.mean.length === width
  );
}

function checkNode({ kind }: NodeRecord, isValid: boolean): void {
  if (!isValid) throw new Error(`a ${kind} node does not match its classes and features`);
}
