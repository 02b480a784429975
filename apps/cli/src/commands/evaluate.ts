import { type Feature, fromTable, type Warning } from "@bagwood/core";
import { evaluate } from "@bagwood/ensemble";
import { modelView } from "@bagwood/report/internal/text";
import { openModel } from "../input/model-file.ts";
import { readFile } from "../input/read-file.ts";
import type { Run } from "../session.ts";

export const run: Run<"evaluate"> = async ([modelPath, path], flags, session) => {
  const saved = await openModel(modelPath!, flags.threshold);
  const { target = saved.target, weights } = flags;
  const model = { ...saved, target };
  const features: Feature[] = [...model.features];
  if (weights !== undefined) features.push({ name: weights, type: "numeric" });
  const read = await readFile(path!, flags, session, { heldOut: { ...model, features } });
  read.warnings.forEach(session.warn);
  const rows =
    weights === undefined
      ? read.table
      : fromTable(read.table, {
          target,
          task: model.task,
          weights,
          keep: read.table.columns.map(({ name }) => name),
        });
  const warnings: Warning[] = [];
  const scores = evaluate(model, rows, { pictures: true, onWarning: (one) => warnings.push(one) });
  return { json: scores, document: { ...modelView({ model, scores }), warnings } };
};
