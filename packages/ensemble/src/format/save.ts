import { schemaOf } from "@bagwood/core/internal/data";
import type { TreeModel } from "@bagwood/tree";
import { encode } from "cborg";
import { mapSpreadTrees } from "../analysis/conformal/spread.ts";
import type { LoadedModel } from "../model/ensemble-model.ts";
import { getModelRoot } from "../model/model-root.ts";
import { parseBody } from "./body.ts";
import { seal } from "./envelope.ts";
import { checkFileSize } from "./file-size.ts";
import { writeTrees } from "./trees/write-trees.ts";
import { writeGraph } from "./write-graph.ts";

/**
 * Writes a tree, or a model from any learner of this package, as the bytes of a model file. The
 * file holds no training rows and no row's out-of-bag prediction. Every later release opens it.
 *
 * @throws {@link InputError} if the model holds any other learner's models, or its file would
 * be larger than 2 GB.
 * @example
 * ```ts
 * import { fromMatrix, load, randomForest, save } from "@bagwood/ensemble";
 *
 * const model = await randomForest().fit(fromMatrix([[1], [2], [3], [4]], [10, 20, 30, 40]));
 * const copy = load(save(model));
 * console.log(copy.predict([[2]]), model.predict([[2]]));
 * ```
 */
export function save(model: TreeModel<never> | LoadedModel<never>): Uint8Array {
  const root = writeGraph(getModelRoot("save", model), model, checkFileSize);
  const { spread } = model as LoadedModel;
  // Parsing drops whatever the format lacks.
  const body = parseBody({
    schema: schemaOf(model),
    facts: { ...loneTree, ...model },
    root,
    spread: spread && mapSpreadTrees(spread, (tree) => [...writeTrees([tree], "mean")][0]!),
  });
  return seal(encode(body, { ignoreUndefinedProperties: true }));
}

const loneTree = {
  nEstimators: 1,
  voting: "average",
  priors: null,
  outOfBag: null,
  permutationImportance: null,
  dataChecksum: null,
};
