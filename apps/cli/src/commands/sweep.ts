import { sweep } from "@bagwood/decomposition";
import { sweepView } from "@bagwood/report/internal/text";
import { listLearnersWithOption } from "../definitions/learner-catalog.ts";
import { experimentFlags } from "../definitions/run-flags.ts";
import { chooseLearner } from "../input/learners.ts";
import { varied, variedName } from "../input/settings.ts";
import { openStudy } from "../input/study.ts";
import type { Run } from "../session.ts";

export const run: Run<"sweep"> = async ([source], flags, session) => {
  const [owner = "forest"] = listLearnersWithOption(variedName(flags.vary!));
  const learner = await chooseLearner(owner, flags, session);
  const steps = varied(learner, flags.vary!, flags, { trainSize: experimentFlags.trainSize });
  const { data, options } = await openStudy(source!, flags, session);
  const result = await sweep(learner, data, { ...options, ...steps });
  // JSON has no Infinity.
  const results = result.results.map((at) =>
    at.value === Infinity ? { ...at, value: "none" } : at,
  );
  return { json: { source, ...result, results }, document: sweepView(result) };
};
