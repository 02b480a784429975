import { type Dataset, InputError } from "@bagwood/core";
import { checkDataset } from "@bagwood/core/internal/data";
import { en, ja, option, spellingOf } from "@bagwood/core/internal/messages";
import { checkOptions } from "@bagwood/core/internal/options";
import { describeModel } from "./describe.ts";
import type { Diagnosis } from "./diagnosis.ts";
import type { ModelSummary } from "./facts.ts";
import { bookChecks } from "./findings/list.ts";
import { Agenda, inOrder } from "./inquiry/agenda.ts";
import { asJson, forestOf } from "./inquiry/forest.ts";
import type { Inquiry } from "./inquiry/inquiry.ts";
import { openInquiry } from "./inquiry/open-inquiry.ts";
import { bookLocating } from "./locating/locate.ts";
import { bookMeasurements } from "./measuring/measure.ts";
import { type DiagnoseOptions, diagnoseRules } from "./options.ts";
import { bookAdvice } from "./remedies/advise.ts";
import { variedCandidates } from "./remedies/candidates.ts";
import { tryAll } from "./remedies/search.ts";
import { type Advice, conclude } from "./verdicts/conclude.ts";
import { isSettled } from "./verdicts/overrides.ts";

/**
 * Measures how good a model is on a table, where its error comes from, and what would lower it:
 * another learner, other columns, another setting or more rows. The model is a random forest,
 * unless `learner` gives any other. A learner without built-in validation is scored by 5-fold
 * cross-validation.
 *
 * @throws {@link InputError} for an unknown or unsuitable option, or fewer than two rows.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { diagnose } from "@bagwood/diagnosis";
 *
 * const data = friedman1().draw(300);
 * const { verdict, remedies } = await diagnose(data, { maxDepth: 2, otherLearners: false });
 * console.log(verdict.text);
 * console.log(remedies[0]?.action); // "deeper-trees"
 * ```
 */
export async function diagnose(data: Dataset, options: DiagnoseOptions = {}): Promise<Diagnosis> {
  checkDataset("diagnose", data);
  checkOptions("diagnose", options, diagnoseRules);
  const { onProgress, onPlan, onFindings, maxFits } = options;
  const spelling = spellingOf(options.spellOption);
  const inquiry = await openInquiry(data, options);

  const agenda = new Agenda({ ...inquiry.context, onProgress }, maxFits);
  const varied = variedCandidates(inquiry, options.vary).map((values) => tryAll(inquiry, values));
  const vary = agenda.book(inOrder(varied));
  const measure = bookMeasurements(inquiry, agenda);
  checkAffordable(agenda.fits, maxFits);
  const check = bookChecks(inquiry, agenda);
  const locate = bookLocating(data, inquiry, agenda, options);
  const advise = bookAdvice(inquiry, agenda, options);
  onPlan?.({ fitCount: agenda.fits });

  const measured = await measure();
  const fitted = {
    scoring: inquiry,
    measured,
    checked: await check(measured.own),
    skipped: agenda.skipped,
  };
  const standing = describeModel(summariseModel(inquiry), fitted, spelling);
  const whereabouts = await locate(measured.own);
  const diagnosisOf = (found: Advice): Diagnosis => ({
    ...conclude(fitted, standing, found, spelling),
    ...whereabouts(found.picks),
  });
  const advice = await advise({
    measured,
    varied: await vary(),
    isSettled: isSettled(standing),
    onFindings: onFindings && ((found) => onFindings(diagnosisOf(found))),
  });
  agenda.finish();
  return diagnosisOf(advice);
}

function summariseModel({ learner, data }: Inquiry): ModelSummary {
  const { base, options } = learner.spec;
  const all = asJson({ ...base?.options, ...options });
  return forestOf(learner, data) ?? { learner: learner.name, options: all };
}

function checkAffordable(needed: number, maxFits = Infinity): void {
  if (needed <= maxFits) return;
  throw new InputError("invalid-option", {
    en: en`${option("maxFits", maxFits)} is too few: scoring the model as asked takes ${needed} fits.
      Allow that many, or ask for less.`,
    ja: ja`${option("maxFits", maxFits)} では足りません。指定どおりに評価するには ${needed} 回の学習が必要です。
      上限を上げるか、指定を減らしてください。`,
  });
}
