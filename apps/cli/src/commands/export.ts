import { inputSchema } from "@bagwood/core/internal/data";
import { toOnnx } from "@bagwood/onnx";
import { openModel } from "../input/model-file.ts";
import type { Run } from "../session.ts";
import { exportView } from "../views/export.ts";

export const run: Run<"export"> = async ([path], flags) => {
  const model = await openModel(path!);
  const schema = inputSchema(model);
  return {
    json: { file: flags.onnx, ...schema },
    document: exportView(schema),
    savedSchema: schema,
    files: { onnx: () => toOnnx(model) },
  };
};
