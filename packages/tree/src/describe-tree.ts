import type { Feature, Label, Language, Schema } from "@bagwood/core";
import { showDate } from "@bagwood/core/internal/messages";
import { checkOptions, checkValue, type Rule, rule } from "@bagwood/core/internal/options";
import { collapseNodes, likeliest } from "./collapse.ts";
import { type Tree, unpackTree } from "./packed-tree.ts";
import type { CategoricalSplit, Leaf, NumericSplit } from "./tree.ts";

/** A model made of trees: one from `decisionTree`, an ensemble of them, or one loaded from a file. */
export interface TreeHolder extends Schema {
  /** Its trees. */
  readonly trees: readonly Tree[];
}

const treeModelRule: Rule = rule.matching(
  "a tree or an ensemble of trees",
  (value) => Object(value).trees?.length > 0,
);

/** Which tree to describe, and how much of it. */
export interface DescribeOptions {
  /** Which member of an ensemble. @defaultValue 0 */
  readonly index?: number;
  /** Nodes at this depth are shown as leaves. @defaultValue `Infinity` */
  readonly maxDepth?: number;
}

/** The parts of a condition, for those who word it themselves. */
export interface Branch {
  /** The name of the feature that is tested. */
  readonly feature: string;
  /** How a row's value is compared with `values`. */
  readonly operator: "<=" | ">" | "in" | "not in" | "is missing" | "is present";
  /** The threshold (a date as ISO text) or the categories. Empty after `"is …"`. */
  readonly values: readonly Label[];
  /** Whether rows with no value come here too. */
  readonly orMissing: boolean;
}

/** One node, in the user's own names. */
export interface NodeDescription {
  /** The number of splits above it: 0 at the root. */
  readonly depth: number;
  /** The position of its parent in the list, or `null` for the root. */
  readonly parent: number | null;
  /** What sends a row from the parent to here, such as `age <= 9.5 or missing`. Empty at the root. */
  readonly condition: string;
  /** The same as data, or `null` at the root. */
  readonly branch: Branch | null;
  /** The training weight, or count in the resample, that reached it. */
  readonly weight: number;
  /** What the tree would predict if it stopped here. */
  readonly prediction: Label;
  /** The same to the second, as text, if the target is a date, a time or a duration. */
  readonly date?: string;
  /** The predicted class's share of the weight, or `null` for regression. */
  readonly probability: number | null;
  /**
   * Set in a tree that only adds to a score, as in boosting: what it adds here. With three classes
   * or more that is for the class in `prediction`, whose score it moves most.
   */
  readonly score?: number;
  /** `"cut"` is a split whose children are below `maxDepth`. */
  readonly kind: "split" | "leaf" | "cut";
}

/**
 * Lists a tree's nodes, each followed by its left and then its right subtree. Thresholds are
 * written with all the digits that it takes to read the same number back.
 */
export function describeTree(model: TreeHolder, options: DescribeOptions = {}): NodeDescription[] {
  checkValue("describeTree", "model", model, treeModelRule);
  checkOptions("describeTree", options, {
    index: rule.integer(0, model.trees.length - 1),
    maxDepth: rule.either(rule.integer(0), rule.oneOf(Infinity)),
  });
  const { index = 0, maxDepth = Infinity } = options;
  const nodes = unpackTree(model.trees[index]!);
  const collapsed = collapseNodes(nodes);

  const addsScores = isComposite(model) && !holdsShares(collapsed[0]!.leaf);

  const described: NodeDescription[] = [];
  const waiting = [
    { at: 0, depth: 0, parent: null as number | null, branch: null as Branch | null },
  ];
  while (waiting.length > 0) {
    const { at, ...place } = waiting.pop()!;
    const node = nodes[at]!;
    const kind = node.type === "leaf" ? "leaf" : place.depth < maxDepth ? "split" : "cut";
    const condition = place.branch ? branchWording(place.branch).en : "";
    described.push({
      ...place,
      condition,
      ...(addsScores ? addition : outcome)(collapsed[at]!.leaf, model),
      kind,
    });
    if (node.type === "leaf" || kind === "cut") continue;
    for (const left of [false, true]) {
      waiting.push({
        at: node.left + Number(!left),
        depth: place.depth + 1,
        parent: described.length - 1,
        branch: branchOf(node, model.features[node.feature]!, left),
      });
    }
  }
  return described;
}

type Outcome = Pick<NodeDescription, "weight" | "prediction" | "date" | "probability" | "score">;

/** Whether a model's graph does more than average its trees, as boosting's and a blend's do. */
function isComposite({
  root,
}: TreeHolder & { readonly root?: { readonly kind: string } }): boolean {
  return root !== undefined && root.kind !== "tree-ensemble";
}

/** A blend has trees of both kinds, and only shares are positive and add up to 1. */
function holdsShares({ shares }: Leaf): boolean {
  const total = shares.reduce((sum, { share }) => sum + (share > 0 ? share : NaN), 0);
  return Math.abs(total - 1) < 1e-9;
}

function addition({ weight, mean, shares }: Leaf, { classes }: Schema): Outcome {
  if (shares.length === 0) return { weight, prediction: mean, probability: null, score: mean };
  const { code, share } = shares.reduce((a, b) => (Math.abs(b.share) > Math.abs(a.share) ? b : a));
  return { weight, prediction: classes[code]!, probability: null, score: share };
}

function outcome(leaf: Leaf, { task, classes, targetColumn }: Schema): Outcome {
  const { weight, mean } = leaf;
  if (task === "regression") {
    const format = targetColumn?.type === "numeric" && targetColumn.dateFormat;
    const date = format && showDate(1000 * Math.round(mean / 1000), format);
    return { weight, prediction: mean, ...(date && { date }), probability: null };
  }
  const { code, share } = likeliest(leaf);
  return { weight, prediction: classes[code]!, probability: share };
}

function branchOf(split: NumericSplit | CategoricalSplit, column: Feature, left: boolean): Branch {
  const feature = column.name;
  const orMissing = split.missingLeft === left;
  if (split.type === "categorical") {
    const levels = column.type === "categorical" ? column.levels : [];
    const values = split.levels.map((code) => levels[code]!);
    return { feature, operator: orMissing ? "not in" : "in", values, orMissing };
  }
  if (split.threshold === Infinity) {
    return {
      feature,
      operator: orMissing ? "is missing" : "is present",
      values: [],
      orMissing: false,
    };
  }
  const values = [thresholdOf(split.threshold, column)];
  return { feature, operator: left ? "<=" : ">", values, orMissing };
}

function thresholdOf(threshold: number, feature: Feature): Label {
  if (feature.type !== "numeric" || feature.dateFormat === undefined) return threshold;
  // Dates are whole milliseconds, so rounding down moves none across the threshold.
  const whole = Math.floor(threshold);
  if (feature.dateFormat === "duration") return showDate(whole, "duration");
  return new Date(whole).toJSON() ?? threshold;
}

/** A branch's condition, in every language. */
export function branchWording({
  feature,
  operator,
  values,
  orMissing,
}: Branch): Record<Language, string> {
  const operands = operator.endsWith("in") ? [`{${values.map(quoteIfNeeded).join(", ")}}`] : values;
  const japanese = { "is missing": "が欠損", "is present": "が欠損でない", in: "∈", "not in": "∉" };
  const test = (sign: string): string => [quoteIfNeeded(feature), sign, ...operands].join(" ");
  return {
    en: test(operator) + (orMissing ? " or missing" : ""),
    ja: test(Reflect.get(japanese, operator) ?? operator) + (orMissing ? " または欠損" : ""),
  };
}

/** Quotes and escapes text that could be mistaken for the syntax around it, or act on a terminal. */
export function quoteIfNeeded(label: Label): string {
  if (typeof label !== "string" || /^[\p{L}\p{N}_.-]+$/u.test(label)) return String(label);
  return JSON.stringify(label).replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
