import type { Label } from "@bagwood/core";
import { compileKernel, sumTrees } from "@bagwood/tree/internal";
import type { LoadedModel } from "../model/ensemble-model.ts";
import type { TreeSumCompiler } from "../model/predict-graph.ts";
import { readModel } from "./read-model.ts";
import { createStoredTreeCompiler } from "./trees/stored-tree.ts";

/**
 * Opens the bytes of a model file. It runs no code from the file, and checks every index in it.
 *
 * @throws {@link InputError} saying whether the file is truncated, altered, of a newer format or
 * not a model at all.
 */
export function load<Row = unknown, Y extends Label = Label>(
  bytes: Uint8Array,
): LoadedModel<Row, Y> {
  return readModel(bytes, compileWithKernel);
}

/** A few rows need no kernel, but code that is tried on those must not first fail on a batch. */
const compileWithKernel: TreeSumCompiler = (node, width) => {
  const add = createStoredTreeCompiler(sumTrees)(node, width);
  return (inputs) => {
    if (node.trees.length > 0) compileKernel();
    return add(inputs);
  };
};
