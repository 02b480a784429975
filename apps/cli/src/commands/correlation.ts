import { InputError } from "@bagwood/core";
import { show } from "@bagwood/core/internal/messages";
import { correlation } from "@bagwood/decomposition";
import { correlationView } from "@bagwood/report/internal/text";
import { chooseLearner } from "../input/learners.ts";
import { openStudy } from "../input/study.ts";
import type { Run } from "../session.ts";

export const run: Run<"correlation"> = async ([source], flags, session) => {
  const { learner: name = "bagging" } = flags;
  const learner = await chooseLearner(name, flags, session);
  if (!learner.members) {
    throw new InputError("invalid-option", {
      en: `${show(name)} has no members to correlate. Pass --learner bagged:${name}.`,
      ja: `${show(name)} には相関を測るメンバーがありません。--learner bagged:${name} を指定してください。`,
    });
  }
  const { data, options } = await openStudy(source!, flags, session);
  // The library refuses "auto" only when it is asked for here, and not as the learner's own.
  const nEstimators = flags.nEstimators as number | undefined;
  const result = await correlation(learner, data, { ...options, nEstimators });
  return { json: { source, ...result }, document: correlationView(result) };
};
