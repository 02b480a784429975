import { inputSchema, outputWidth } from "@bagwood/core/internal/data";
import type { LoadedModel } from "@bagwood/ensemble";
import { getModelRoot } from "@bagwood/ensemble/internal";
import type { TreeHolder } from "@bagwood/tree";
import { appendCalendarParts } from "./calendar-graph.ts";
import { GraphBuilder, type TensorName } from "./graph-builder.ts";
import { maskMissingTokens } from "./missing-value-graph.ts";
import { exportNode } from "./model-graph.ts";
import { type ByteChunks, getByteLength, type ValueInfo, writeModel } from "./protobuf.ts";
import { checkOnnxSize } from "./size-limit.ts";

type Exportable = TreeHolder & Partial<Pick<LoadedModel, "root" | "threshold">>;

/**
 * Serializes any model that `save` supports as the bytes of an ONNX file.
 *
 * Its input, `features`, is float64 with one column per feature: NaN and the feature's `missing`
 * tokens are missing, and a category is its index in `levels`. Calendar parts have no column,
 * because the graph derives them. A date with `localTime` is in milliseconds since 1970 UTC plus
 * its UTC offset. Its outputs are `prediction` (float32), or `probabilities` (float32) and `class`
 * (an index into `classes`). The metadata entry `schema` lists the features, their levels and the
 * classes, as JSON.
 *
 * @throws {@link InputError} if the model is not made of trees and linear terms, or its file would
 * be larger than 2 GB.
 */
export function toOnnx(model: Exportable): Uint8Array {
  const root = getModelRoot("toOnnx", model);
  const { task, features, threshold } = model;
  const outputCount = outputWidth(model);
  const schema = inputSchema(model);
  const input: ValueInfo = { name: "features", type: "double", rowShape: [schema.features.length] };
  const graph = new GraphBuilder();
  const maskedInput = maskMissingTokens(graph, schema.features, input.name);
  const value = appendCalendarParts(graph, features, maskedInput);
  const result = exportNode(root, { graph, columns: { features, value }, outputCount });
  const name = graph.cast(result, "float", task === "regression" ? "prediction" : "probabilities");
  const outputs: ValueInfo[] = [{ name, type: "float", rowShape: [outputCount] }];
  if (task === "classification") {
    outputs.push({ name: chooseClass(graph, result, threshold), type: "int64", rowShape: [] });
  }
  return concatenateChunks(
    writeModel(
      { input, operations: graph.operations, outputs },
      { schema: JSON.stringify(schema) },
    ),
  );
}

/** ArgMax resolves a tie to the first class. A `threshold` replaces that class's probability. */
function chooseClass(
  graph: GraphBuilder,
  probabilities: TensorName,
  threshold?: number,
): TensorName {
  // Thresholds 0 and 1 are constant classifiers, so no probability may tie with or round past them.
  const cutoff = threshold === 0 ? -1 : threshold === 1 ? 2 : threshold;
  const classScores =
    cutoff === undefined
      ? probabilities
      : graph.applyBroadcast("Add", graph.applyBroadcast("Mul", probabilities, [0, 1]), [
          cutoff,
          0,
        ]);
  // Tree sums were rounded to float32, so smaller differences are rounding error.
  return graph.apply(
    "ArgMax",
    [graph.cast(classScores, "float")],
    { axis: 1, keepdims: 0 },
    "class",
  );
}

function concatenateChunks(chunks: ByteChunks): Uint8Array {
  checkOnnxSize(getByteLength(chunks));
  const bytes = new Uint8Array(getByteLength(chunks));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
