import * as v from "valibot";
import { wrapInLink, wrapInPriors } from "../../model/graph.ts";
import type { LinearTerm } from "../../model/linear-terms.ts";
import type { Link } from "../../model/link.ts";
import { type NodeRecord, priors, spec } from "../graph-record.ts";
import { getScoreLeafKind, type LeafKind, type TreeBlock } from "../trees/tree-block.ts";
import { count, numbers } from "../value-records.ts";

/**
 * A model in format 2: link((trees, linear terms or weighted parts) / divisor + intercept), then
 * corrected to the priors. `trees` counts the next trees in the body's one list.
 */
export interface LegacySum {
  readonly trees?: number;
  readonly votes?: boolean;
  readonly linear?: readonly LinearTerm[];
  readonly parts?: readonly { weight: number; sum: LegacySum; spec?: v.InferOutput<typeof spec> }[];
  readonly divisor?: number;
  readonly intercept?: readonly number[];
  readonly link?: Link;
  readonly priors?: readonly number[];
}

const part = v.object({
  weight: v.number(),
  sum: v.lazy(() => legacySumRecord),
  spec: v.optional(spec),
});

export const legacySumRecord: v.GenericSchema<LegacySum> = v.object({
  trees: v.optional(count),
  votes: v.optional(v.boolean()),
  // Format 3 has the same terms, and validates them.
  linear: v.optional(v.custom<LinearTerm[]>(Array.isArray)),
  parts: v.optional(v.array(part)),
  divisor: v.optional(v.number()),
  intercept: v.optional(numbers),
  link: v.optional(v.picklist(["logistic", "clip", "softmax"])),
  priors: v.optional(priors),
});

/** Migrates the next `treeCount` trees of the body. */
type TreeSource = (treeCount: number, leafKind: LeafKind) => TreeBlock[];

/** Converts a sum to the graph that computes the same bits. */
export function migrateSum(sum: LegacySum, outerKind: LeafKind, takeTrees: TreeSource): NodeRecord {
  const leafKind = sum.link ? getScoreLeafKind(sum.link) : outerKind;
  return wrapInPriors(wrapInLink(migrateScore(sum, leafKind, takeTrees), sum.link), sum.priors);
}

/** Each learner that wrote format 2 put only one kind of term in a sum. */
function migrateScore(sum: LegacySum, leafKind: LeafKind, takeTrees: TreeSource): NodeRecord {
  const { linear, parts, divisor, intercept } = sum;
  if (linear) return { kind: "linear", terms: linear, intercept: intercept ?? [] };
  if (parts) {
    const children = parts.map(({ sum: inner, ...child }) => ({
      ...child,
      node: migrateSum(inner, leafKind, takeTrees),
    }));
    return { kind: "weighted-sum", children, divisor };
  }
  const trees = takeTrees(sum.trees ?? 0, leafKind);
  // Of the sums of trees, only boosting's has an intercept. The others are forests.
  if (!intercept) return { kind: "tree-ensemble", trees, aggregation: sum.votes ? "vote" : "mean" };
  const node: NodeRecord = { kind: "tree-ensemble", trees, aggregation: "sum" };
  return { kind: "weighted-sum", children: [{ weight: 1, node }], divisor, intercept };
}
