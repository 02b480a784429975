import type { Label } from "@bagwood/core";
import { walkTrees } from "@bagwood/tree/internal/plain";
import type { LoadedModel } from "../model/ensemble-model.ts";
import { readModel } from "./read-model.ts";
import { createStoredTreeCompiler } from "./trees/stored-tree.ts";

/**
 * Opens a model file, like the package's main `load`, as a model that predicts the same bits
 * without WebAssembly or `eval`.
 */
export function load<Row = unknown, Y extends Label = Label>(
  bytes: Uint8Array,
): LoadedModel<Row, Y> {
  return readModel(bytes, createStoredTreeCompiler(walkTrees));
}
