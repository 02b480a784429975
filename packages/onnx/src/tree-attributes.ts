import { nodesOf, type Tree, type TreeNode } from "@bagwood/tree/internal/plain";
import { PbfWriter } from "pbf";
import { type Attribute, attribute, stringsField } from "./protobuf.ts";
import { checkOnnxSize } from "./size-limit.ts";

const integerNames = [
  "nodes_treeids",
  "nodes_nodeids",
  "nodes_featureids",
  "nodes_truenodeids",
  "nodes_falsenodeids",
  "nodes_missing_value_tracks_true",
  "target_treeids",
  "target_nodeids",
  "target_ids",
] as const;
const floatNames = ["nodes_values_as_tensor", "target_weights_as_tensor"] as const;
const names = [...integerNames, ...floatNames, "nodes_modes"] as const;

/** An encoder for each attribute that has an item per node, or per output of each leaf. */
type AttributeWriters = Record<(typeof names)[number], PbfWriter>;

/** Encodes, node by node, the attributes of a TreeEnsembleRegressor that sums `trees`. */
export function encodeTreeAttributes(
  trees: readonly Tree[],
  outputCount: number,
): Record<string, Attribute> {
  const writers = Object.fromEntries(
    names.map((name) => [name, new PbfWriter()]),
  ) as AttributeWriters;
  for (const [index, tree] of trees.entries()) {
    writeTree(writers, tree, index);
    // The trees have similar sizes, so extrapolate the total, by a factor of at most 100.
    const size = names.reduce((total, name) => total + writers[name].pos, 0);
    checkOnnxSize(size * Math.min(100, trees.length / (index + 1)));
  }
  const encodeTensor = (bytes: Uint8Array) => attribute.tensor("double", [bytes.length / 8], bytes);
  return {
    n_targets: attribute.int(outputCount),
    aggregate_function: attribute.string("SUM"),
    nodes_modes: attribute.strings(writers.nodes_modes.finish()),
    ...Object.fromEntries([
      ...integerNames.map((name) => [name, attribute.ints(writers[name].finish())]),
      ...floatNames.map((name) => [name, encodeTensor(writers[name].finish())]),
    ]),
  };
}

/** A BRANCH_LEQ node, which tests `feature <= value`. */
interface Branch {
  readonly feature: number;
  readonly value: number;
  readonly ifTrue: number;
  readonly ifFalse: number;
  readonly missingIsTrue: boolean;
}

const leafBranch: Branch = { feature: 0, value: 0, ifTrue: 0, ifFalse: 0, missingIsTrue: false };
const leafMode = new TextEncoder().encode("LEAF");
const branchMode = new TextEncoder().encode("BRANCH_LEQ");

function writeTree(writers: AttributeWriters, tree: Tree, treeId: number): void {
  const writeNode = (id: number, branch: Branch): void => {
    writers.nodes_treeids.writeVarint(treeId);
    writers.nodes_nodeids.writeVarint(id);
    writers.nodes_modes.writeBytesField(
      stringsField,
      branch === leafBranch ? leafMode : branchMode,
    );
    writers.nodes_featureids.writeVarint(branch.feature);
    writers.nodes_values_as_tensor.writeDouble(branch.value);
    writers.nodes_truenodeids.writeVarint(branch.ifTrue);
    writers.nodes_falsenodeids.writeVarint(branch.ifFalse);
    writers.nodes_missing_value_tracks_true.writeVarint(Number(branch.missingIsTrue));
  };
  const writeOutput = (id: number, output: number, weight: number): void => {
    writers.target_treeids.writeVarint(treeId);
    writers.target_nodeids.writeVarint(id);
    writers.target_ids.writeVarint(output);
    writers.target_weights_as_tensor.writeDouble(weight);
  };

  const getNode = nodesOf(tree);
  const nodeCount = tree.weights.length;
  for (let id = 0, nextId = nodeCount; id < nodeCount; id++) {
    const node = getNode(id);
    if (node.type === "leaf") {
      writeNode(id, leafBranch);
      if (node.shares.length === 0) writeOutput(id, 0, node.mean);
      for (const { code, share } of node.shares) writeOutput(id, code, share);
    } else {
      const [first, ...rest] = convertSplit(node, nextId);
      writeNode(id, first!);
      for (const branch of rest) writeNode(nextId++, branch);
    }
  }
}

/**
 * The operator has no set-membership test, so a chain of branches finds the range of codes that
 * contains the value. Chains of BRANCH_EQ would be simpler, but onnxruntime tries to merge them,
 * which before 1.24.3 takes time quadratic in the model's size.
 *
 * @param nextId - The first unused node id, for the branches after the first.
 */
function convertSplit(split: Exclude<TreeNode, { type: "leaf" }>, nextId: number): Branch[] {
  const { feature, left, missingLeft } = split;
  if (split.type === "numeric") {
    const value = split.threshold;
    return [{ feature, value, ifTrue: left, ifFalse: left + 1, missingIsTrue: missingLeft }];
  }
  const listedChild = missingLeft ? left + 1 : left;
  const otherChild = missingLeft ? left : left + 1;
  const bounds = getRangeBounds(split.levels);
  return bounds.map((value, i) => ({
    feature,
    value,
    ifTrue: i % 2 === 0 ? otherChild : listedChild,
    ifFalse: i + 1 < bounds.length ? nextId + i : otherChild,
    missingIsTrue: false,
  }));
}

/** Returns first − 0.5 and last + 0.5 of each range of consecutive codes, or one empty range. */
function getRangeBounds(codes: readonly number[]): number[] {
  const bounds: number[] = [];
  for (const code of codes) {
    if (bounds.at(-1) === code - 0.5) bounds.pop();
    else bounds.push(code - 0.5);
    bounds.push(code + 0.5);
  }
  return bounds.length > 0 ? bounds : [-0.5, -0.5];
}
