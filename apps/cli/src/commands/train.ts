import { InputError, type Learner, type Model } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { en, ja, option, show } from "@bagwood/core/internal/messages";
import { attachDataWarnings } from "@bagwood/diagnosis";
import { selectGroupWarnings } from "@bagwood/diagnosis/internal";
import { chooseThreshold, type LoadedModel, save } from "@bagwood/ensemble";
import { checkSavable, profileOf } from "@bagwood/ensemble/internal";
import { modelView } from "@bagwood/report/internal/text";
import type { FlagsOf } from "../definitions/commands.ts";
import { parseCosts } from "../input/costs.ts";
import { chooseLearner } from "../input/learners.ts";
import { refuseFlags } from "../input/refuse-flags.ts";
import { runOptions, startThreads } from "../input/run-options.ts";
import { openDataset } from "../input/source.ts";
import { outOfBagJson } from "../output/out-of-bag-json.ts";
import type { Run } from "../session.ts";

export const run: Run<"train"> = async ([source], flags, session) => {
  const learner = prepare(await chooseLearner("forest", flags, session), flags);
  if (learner.leaveOut) startThreads(flags, session);
  const { dataset } = await openDataset(source!, flags, session);
  const costs = flags.costs && parseCosts(flags.costs, dataset);
  const options = await runOptions(flags, session);
  if (flags.out !== undefined) await checkSavable(learner, dataset, options.signal);
  const fitted: Model & Partial<LoadedModel> = await learner.fit(dataset, options);
  const chosen = costs && chooseThreshold(fitted as LoadedModel, dataset, costs);
  const model = await attachDataWarnings(chosen?.model ?? fitted, dataset, learner, options);
  const decision = chosen && { ...chosen, model: undefined };
  const { task, target, classes, outOfBag, nEstimators = null } = model;
  const dataWarnings = [...selectGroupWarnings(session.warnings), ...model.dataWarnings];
  const rowCount = activeRows(dataset).length;
  const inspection = { model: { ...model, spec: learner.spec }, decision };
  const view = modelView(inspection, { learner: learner.name, rowCount });
  const advice = {
    en: en`This learner leaves no rows out to score itself. To measure its error, run
        bagwood diagnose with the same ${option("learner")}${!!flags.out && ", or bagwood evaluate on other rows"}.`,
    ja: ja`この学習器は、行を取り分けて自分を評価しません。誤差を測るには、
        同じ ${option("learner")} での bagwood diagnose ${!!flags.out && "か、別の行での bagwood evaluate "}を実行してください。`,
  };
  const features = model.features.map(({ name, type }, j) => {
    return { name, type, missingCount: dataset.columns[j]!.filter(Number.isNaN).length };
  });
  const fit = { learner: learner.name, nEstimators, task, target, classes, rowCount, features };
  const out = (): Uint8Array =>
    save({ ...model, dataWarnings, profile: model.profile ?? profileOf(dataset) } as LoadedModel);
  return {
    json: { ...fit, chosen: model.chosen, decision, outOfBag: outOfBagJson(outOfBag) },
    document: { ...view, body: [view.body, !learner.leaveOut && advice] },
    savedSchema: flags.out === undefined ? undefined : model,
    files: { out },
  };
};

/** Refuses to fit what could not be saved, and measures what a saved model should hold. */
function prepare(learner: Learner, flags: FlagsOf<"train">): Learner {
  const { out, outOfBag = true, importance = true } = flags;
  const name = show(learner.name);
  if (!learner.leaveOut) {
    const reason = { en: `${name} does not score itself`, ja: `${name} は自分を評価しない` };
    refuseFlags(["time", "costs"], flags, reason);
  } else if (!learner.members) {
    const reason = {
      en: `${name} needs its left-out rows`,
      ja: `${name} には取り分けた行が必要な`,
    };
    refuseFlags(["outOfBag"], flags, reason);
  }
  if (flags.costs) {
    const reason = {
      en: en`${option("costs")} chooses the threshold, on left-out rows`,
      ja: ja`${option("costs")} が取り分けた行でしきい値を選ぶ`,
    };
    refuseFlags(["threshold", "outOfBag"], flags, reason);
  }
  if (out !== undefined && !learner.fitsAs) {
    throw new InputError("invalid-option", {
      en: `--out saves only trees, linear models and their ensembles, and ${name} is none of them. Leave it out.`,
      ja: `--out で保存できるのは決定木、線形モデルとそれらのアンサンブルだけで、${name} はいずれでもありません。--out を外してください。`,
    });
  }
  if (!learner.leaveOut) return learner;
  const scoring = learner.with({ importance: out !== undefined && outOfBag && importance });
  return learner.members ? scoring.with({ outOfBag }) : scoring;
}
