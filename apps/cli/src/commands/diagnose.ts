import { InputError, type Learner } from "@bagwood/core";
import { asTable } from "@bagwood/core/internal/data";
import { en, ja, option, show, showCount } from "@bagwood/core/internal/messages";
import { applyRemedy, type Change, diagnose, diagnosePredictions } from "@bagwood/diagnosis";
import { fitCheckedModel } from "@bagwood/diagnosis/internal";
import { save } from "@bagwood/ensemble";
import { asFlag, pickColumn } from "@bagwood/read";
import { rowResultsCsv } from "@bagwood/read/internal";
import { diagnosisView, evidenceView } from "@bagwood/report/internal/text";
import type { FlagsOf } from "../definitions/commands.ts";
import { learnerFlags } from "../definitions/learner-flags.ts";
import { chooseLearner } from "../input/learners.ts";
import { refuseFlags } from "../input/refuse-flags.ts";
import { rowOptions } from "../input/row-options.ts";
import { runOptions, startThreads } from "../input/run-options.ts";
import { varied } from "../input/settings.ts";
import { openDataset } from "../input/source.ts";
import { trainCommand } from "../output/train-command.ts";
import type { Run } from "../session.ts";

export const run: Run<"diagnose"> = async ([source], flags, session) => {
  if (flags.predicted) return runOnPredictions([source!], flags, session);
  const learner = await chooseLearner("forest", flags, session);
  const vary = variedOptions(learner, flags);
  startThreads(flags, session);
  const opened = await openDataset(source!, flags, session);
  const { dataset } = opened;
  const readWarnings = [...session.warnings];
  const running = await runOptions(flags, session);
  const { loss, otherLearners, maxFits } = flags;
  const { rows, ...diagnosis } = await diagnose(dataset, {
    ...rowOptions(opened, flags),
    ...{ ...running, learner, loss, otherLearners, maxFits, vary },
    spellOption: asFlag,
    onPlan({ fitCount }) {
      if (learner.fitsAs && maxFits === undefined) return;
      const [name, count] = [show(learner.name), showCount(fitCount)];
      session.note({
        en: en`Fitting ${name} at most ${count} times. ${option("maxFits")} sets a limit.`,
        ja: ja`${name} を最大 ${count} 回学習します。${option("maxFits")} で上限を指定できます。`,
      });
    },
    onFindings(found) {
      if (!flags.json) session.preview(evidenceView(found));
      session.note({
        en: en`Trying the other learners, which ${option("otherLearners", false)} skips.`,
        ja: ja`ほかの学習器を試しています（${option("otherLearners", false)} で省略できます）。`,
      });
    },
  });

  const commandOf = (change: Change): string | null =>
    session.frontEnd.table ? null : trainCommand({ source: source!, flags, learner }, change);
  const remedies = diagnosis.remedies.map((remedy) => {
    return { ...remedy, command: remedy.action === "more-data" ? null : commandOf(remedy) };
  });
  const recommended = { ...diagnosis.recommended, command: commandOf(diagnosis.recommended) };
  const best =
    flags.out === undefined ? undefined : applyRemedy(dataset, diagnosis.recommended, { learner });
  const out = async (): Promise<Uint8Array> => {
    rejectUnsavable(best!.learner);
    return save(await fitCheckedModel(best!, readWarnings, running));
  };
  return {
    json: { source, ...diagnosis, remedies, recommended },
    document: diagnosisView(diagnosis, commandOf),
    rows,
    savedSchema: best?.data,
    files: { out, rows: () => rowResultsCsv(opened, rows!, { onWarning: session.warn }) },
  };
};

/** `diagnose --predicted`: the table already holds a model's predictions. */
const runOnPredictions: Run<"diagnose"> = async ([source], flags, session) => {
  const reason = {
    en: "--predicted diagnoses a model without fitting it",
    ja: "--predicted ではモデルを学習しない",
  };
  refuseFlags(["learner", "vary", "maxFits", "out", learnerFlags], flags, reason);
  const { predicted: names = [], predictedClasses, keep = [], loss, otherLearners } = flags;
  const opened = await openDataset(source!, { ...flags, keep: [...keep, ...names] }, session);
  const given = { ...rowOptions(opened, flags), ...(await runOptions(flags, session)) };
  const predicted = names.map((name) => pickColumn(asTable(opened.dataset), name).name);
  const options = {
    ...given,
    predicted,
    predictedClasses,
    loss,
    otherLearners,
    spellOption: asFlag,
  };
  const { rows, ...diagnosis } = await diagnosePredictions(opened.dataset, options);
  return {
    json: { source, ...diagnosis },
    document: diagnosisView(diagnosis),
    rows,
    files: { rows: () => rowResultsCsv(opened, rows!, { onWarning: session.warn }) },
  };
};

/** Values for one option may come in several `--vary`. */
function variedOptions(learner: Learner, flags: FlagsOf<"diagnose">): Record<string, unknown[]> {
  const options = new Map<string, unknown[]>();
  for (const { vary, values } of (flags.vary ?? []).map((text) => varied(learner, text, flags))) {
    options.set(vary, [...(options.get(vary) ?? []), ...values]);
  }
  return Object.fromEntries(options);
}

function rejectUnsavable({ fitsAs, name }: Learner): void {
  if (fitsAs) return;
  throw new InputError("invalid-option", {
    en: en`${option("out")} cannot save ${show(name)}, the recommended learner. Only Bagwood's own
      trees, linear models and their ensembles have a model file. Train it with your own code.`,
    ja: ja`推奨される学習器は ${show(name)} ですが、${option("out")} では保存できません。モデルファイルにできるのは、
      Bagwood の決定木、線形モデルとそれらのアンサンブルだけです。ご自身のコードで学習してください。`,
  });
}
