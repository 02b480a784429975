// A model's graph in a file. It differs from the graph in memory only in holding trees as blocks.
import type { LearnerSpec } from "@bagwood/core";
import * as v from "valibot";
import type { ModelNode, NodeKind } from "../model/graph.ts";
import type { LinearTerm } from "../model/linear-terms.ts";
import { type TreeBlock, treeBlockRecord } from "./trees/tree-block.ts";
import { count, finite } from "./value-records.ts";

export type NodeRecord = ModelNode<readonly TreeBlock[]>;

export const priors = v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));
const finites = v.array(finite);

const innerSpec = v.lazy(() => spec);
export const spec: v.GenericSchema<LearnerSpec> = v.object({
  kind: v.string(),
  options: v.record(v.string(), v.unknown()),
  base: v.optional(innerSpec),
  parts: v.optional(v.array(innerSpec)),
});

const linearTerm: v.GenericSchema<LinearTerm> = v.object({
  feature: count,
  coefficients: finites,
  centre: v.optional(finite),
  low: v.optional(v.number()),
  high: v.optional(v.number()),
  missing: finites,
  mean: finites,
  variance: v.number(),
});

const child: v.GenericSchema<NodeRecord> = v.lazy(() => nodeRecord);

const recordsByKind = {
  "tree-ensemble": v.object({
    kind: v.literal("tree-ensemble"),
    trees: v.array(treeBlockRecord),
    aggregation: v.picklist(["mean", "sum", "vote"]),
  }),
  linear: v.object({ kind: v.literal("linear"), terms: v.array(linearTerm), intercept: finites }),
  "weighted-sum": v.object({
    kind: v.literal("weighted-sum"),
    children: v.array(v.object({ weight: finite, node: child, spec: v.optional(spec) })),
    divisor: v.optional(v.pipe(finite, v.gtValue(0))),
    intercept: v.optional(finites),
  }),
  link: v.object({
    kind: v.literal("link"),
    link: v.picklist(["logistic", "clip", "softmax"]),
    child,
  }),
  "prior-correction": v.object({ kind: v.literal("prior-correction"), priors, child }),
} satisfies Record<NodeKind, v.GenericSchema>;

export const nodeRecord: v.GenericSchema<NodeRecord> = v.variant(
  "kind",
  Object.values(recordsByKind),
);
