import type { Learner } from "@bagwood/core";
import { bagging, blend, iteratedBagging } from "@bagwood/ensemble";
import type { Values } from "../definitions/flag.ts";
import { builtInLearners } from "../definitions/learner-catalog.ts";
import type { learnerFlags } from "../definitions/learner-flags.ts";
import { filesIn, learnerPrefix } from "../definitions/parse-value.ts";
import type { Session } from "../session.ts";
import { checkInterpreters, openLearner } from "./own-learner.ts";
import { withSettings } from "./settings.ts";

/** Makes the learners that `--learner` names. Each setting goes to all of them that have it. */
export async function chooseLearners(
  names: readonly string[],
  flags: Values<typeof learnerFlags>,
  session: Session,
): Promise<readonly Learner[]> {
  checkInterpreters(names.flatMap(filesIn), flags);
  const create = async (name: string): Promise<Learner> => {
    const [, prefix, rest = ""] = learnerPrefix.exec(name) ?? [];
    if (prefix === "bagged") return bagging(await create(rest));
    if (prefix === "iterated") return iteratedBagging(await create(rest));
    if (prefix === "blend") return blend(await Promise.all(rest.split("+").map(create)));
    const descriptor = builtInLearners.get(name);
    if (descriptor) return descriptor.create({});
    const { learner, module } = await openLearner(name, flags, session);
    session.modules.set(module.href, module);
    return learner;
  };
  return withSettings(await Promise.all(names.map(create)), flags);
}

/** The same for a command that takes one learner, which is `usual` unless `--learner` names another. */
export async function chooseLearner(
  usual: string,
  flags: Values<typeof learnerFlags> & { readonly learner?: string },
  session: Session,
): Promise<Learner> {
  return (await chooseLearners([flags.learner ?? usual], flags, session))[0]!;
}
