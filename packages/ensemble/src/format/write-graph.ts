import type { Schema } from "@bagwood/core";
import { type ModelNode, type NodeTable, visitNode } from "../model/graph.ts";
import type { NodeRecord } from "./graph-record.ts";
import {
  getBlockSize,
  getOutputLeafKind,
  getScoreLeafKind,
  type LeafKind,
} from "./trees/tree-block.ts";
import { writeTrees } from "./trees/write-trees.ts";

interface WriteContext {
  readonly leafKind: LeafKind;
  onBlock(byteCount: number): void;
}

/** Converts a graph to its record. `onSize` gets the bytes of the trees so far, and may throw. */
export function writeGraph(
  root: ModelNode,
  schema: Schema,
  onSize: (byteCount: number) => void,
): NodeRecord {
  let totalSize = 0;
  const onBlock = (byteCount: number): void => {
    totalSize += byteCount;
    onSize(totalSize);
  };
  return writeNode(root, { leafKind: getOutputLeafKind(schema), onBlock });
}

function writeNode(node: ModelNode, context: WriteContext): NodeRecord {
  return visitNode(writers, node, context);
}

const writers: NodeTable<WriteContext, NodeRecord> = {
  "tree-ensemble": (node, { leafKind, onBlock }) => ({
    ...node,
    trees: Array.from(writeTrees(node.trees, leafKind), (block) => {
      onBlock(getBlockSize(block));
      return block;
    }),
  }),
  linear: (node) => node,
  "weighted-sum": (node, context) => ({
    ...node,
    children: node.children.map((child) => ({ ...child, node: writeNode(child.node, context) })),
  }),
  link: (node, context) => ({
    ...node,
    child: writeNode(node.child, { ...context, leafKind: getScoreLeafKind(node.link) }),
  }),
  "prior-correction": (node, context) => ({ ...node, child: writeNode(node.child, context) }),
};
