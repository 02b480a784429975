import type { Label, Schema } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { createModel } from "@bagwood/core/internal/learners";
import { messageOf, phrase } from "@bagwood/core/internal/messages";
import { mapSpreadTrees, type Spread, spreadSchema } from "../analysis/conformal/spread.ts";
import type { LoadedModel } from "../model/ensemble-model.ts";
import { listTrees } from "../model/graph.ts";
import { compileNode, type TreeSumCompiler } from "../model/predict-graph.ts";
import { parseBody } from "./body.ts";
import { decodeItem } from "./cbor-reader.ts";
import { formatVersion, refusal, unseal } from "./envelope.ts";
import { migrateBody } from "./legacy/migrate-body.ts";
import { readGraph } from "./read-graph.ts";
import { readTrees } from "./trees/stored-tree.ts";
import type { TreeBlock } from "./trees/tree-block.ts";

/** Opens a model file as a model that adds up its trees by `compileTreeSum`. */
export function readModel<Row, Y extends Label>(
  bytes: Uint8Array,
  compileTreeSum: TreeSumCompiler,
): LoadedModel<Row, Y> {
  const { version, body } = unseal(bytes);
  try {
    const decoded = version < formatVersion ? migrateBody(body) : decodeItem(body);
    const { schema, facts, root: rootRecord, spread } = parseBody(decoded);
    const root = readGraph(rootRecord, schema);
    const trees = listTrees(root);
    const { features } = schema;
    const outputs = compileNode(root, { features, width: outputWidth(schema), compileTreeSum });
    const model: LoadedModel = {
      ...createModel(schema, { outputs, threshold: facts.threshold }),
      ...facts,
      root,
      ...(spread && { spread: readSpread(spread, schema) }),
      trees,
      nEstimators: facts.nEstimators ?? trees.length,
      outOfBag: facts.outOfBag && { ...facts.outOfBag, predictions: [] },
    };
    return model as LoadedModel<Row, Y>;
  } catch (cause) {
    throw refusal(phrase("invalidModel", messageOf(cause)), cause);
  }
}

function readSpread(record: Spread<TreeBlock>, schema: Schema): Spread {
  return mapSpreadTrees(record, (block) => {
    if (block.treeCount !== 1) throw new Error("a block of its calibration is not one tree");
    return readTrees([block], "mean", spreadSchema(schema))[0]!;
  });
}
