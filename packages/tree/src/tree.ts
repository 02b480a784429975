/** A node with no children. */
export interface Leaf {
  readonly type: "leaf";
  /** The total weight, or count in the resample, of the training rows that ended here. */
  readonly weight: number;
  /** Their mean target. It is 0 for classes. */
  readonly mean: number;
  /** The classes among them, ascending, each with its part of `weight`. Empty for regression. */
  readonly shares: readonly ClassShare[];
}

export interface ClassShare {
  readonly code: number;
  readonly share: number;
}

interface Branch {
  readonly feature: number;
  /** The index of the left child, which is greater than the parent's. The right child follows it. */
  readonly left: number;
  readonly missingLeft: boolean;
}

/** Sends a row left if its value is at most the threshold, which is +∞ to split on missingness. */
export interface NumericSplit extends Branch {
  readonly type: "numeric";
  readonly threshold: number;
}

/**
 * Sends the listed levels one way and everything else the way of missing values, so a level
 * that the node never saw needs no case of its own.
 */
export interface CategoricalSplit extends Branch {
  readonly type: "categorical";
  /** The codes that go opposite to missing values, ascending. */
  readonly levels: readonly number[];
}

/** One node, spelled out. A tree is an array of these with the root first. */
export type TreeNode = Leaf | NumericSplit | CategoricalSplit;

/** Whether a number or a code (NaN if missing) goes to a split's left child. */
export function goesLeft(split: NumericSplit | CategoricalSplit, value: number): boolean {
  if (Number.isNaN(value)) return split.missingLeft;
  if (split.type === "numeric") return value <= split.threshold;
  return split.levels.includes(value) !== split.missingLeft;
}
