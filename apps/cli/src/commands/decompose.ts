import { compare } from "@bagwood/decomposition";
import { comparisonView } from "@bagwood/report/internal/text";
import { severalLearners } from "../definitions/learner-flags.ts";
import { chooseLearners } from "../input/learners.ts";
import { openStudy } from "../input/study.ts";
import type { Run } from "../session.ts";
import { decomposeFile } from "./decompose-predictions.ts";

export const run: Run<"decompose"> = async ([source], flags, session) => {
  if (flags.predictions) return decomposeFile([source!], flags, session);
  const names = flags.learner ?? severalLearners.default.split(",");
  const learners = await chooseLearners(names, flags, session);
  const { data, options } = await openStudy(source!, flags, session);
  const comparison = await compare(learners, data, { ...options, perPoint: flags.perPoint });
  return { json: { source, ...comparison }, document: comparisonView(comparison) };
};
