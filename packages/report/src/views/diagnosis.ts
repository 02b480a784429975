import type { Wording } from "@bagwood/core";
import {
  column,
  countOf,
  en,
  ja,
  listed,
  showCount,
  verbatim,
} from "@bagwood/core/internal/messages";
import type { Diagnosis, Verdict } from "@bagwood/diagnosis";
import * as doc from "../document.ts";
import { range, scaleFor, showValue, withCommas } from "../names.ts";
import { classesSection } from "./classes.ts";
import { errorSection, partsSection, rowsSection, timeSection } from "./diagnosis-error.ts";
import { curveSection, importanceSection } from "./explanations.ts";
import { calibrationSection, picturesSection } from "./pictures.ts";
import { type CommandOf, recommendedSection, remediesSection, trialsSection } from "./remedies.ts";
import { columnsSection, summary } from "./summary.ts";
import { breakdownSection, doubtfulSection, segmentsSection } from "./whereabouts.ts";

const verdictTitles: Record<Verdict["code"], Wording> = {
  leak: { en: "A column gives the answer away", ja: "答えが漏れている列があります" },
  "too-few-rows": { en: "Too few rows to tell", ja: "判断するには行数が足りません" },
  outliers: { en: "Outliers dominate the error", ja: "外れ値が誤差の大半を生んでいます" },
  "no-signal": { en: "No signal found", ja: "予測の手がかりが見つかりません" },
  "no-gain-over-last-value": {
    en: "No better than the last value",
    ja: "直近値による予測を上回りません",
  },
  improvable: { en: "The error can be lowered", ja: "誤差はまだ下げられます" },
  drift: { en: "The data drifts over time", ja: "データが時間とともに変化しています" },
  "at-limit": { en: "The model is at its limit", ja: "このモデルとしては限界です" },
  inconclusive: { en: "The evidence is inconclusive", ja: "判断するには根拠が足りません" },
};

/** These mean that the model should not be relied on. */
const graveVerdicts: readonly Verdict["code"][] = [
  "leak",
  "too-few-rows",
  "outliers",
  "no-signal",
  "no-gain-over-last-value",
];

/** What was diagnosed and how good it is: the part that is known before the remedies are. */
export function evidenceView(diagnosis: Diagnosis): doc.ResultDocument {
  const { task, loss, error, data, model, importances } = diagnosis;
  const { target, targetColumn, groupCount } = data;
  const scale = scaleFor({ loss, targetColumn }, [error.value]);
  // Out of bag, each tree is shuffled by itself. In folds, the whole model is.
  const per = diagnosis.outOfBagCurve.errors.length > 0 ? "tree" : "model";
  const groups = groupCount !== null && countOf(groupCount, "group");
  const weighted = data.weighted && { en: "weighted", ja: "重み付き" };
  const rows = withCommas(
    showCount(data.rowCount),
    groups && { en: en`in ${groups}`, ja: groups.ja },
    weighted,
  );
  const spec = { kind: model.learner, options: model.options };
  const classes = data.classes.map(({ label }) => label);
  return {
    title: { en: en`Predicting ${target}`, ja: ja`${target} の予測の診断` },
    warnings: diagnosis.warnings,
    summary: summary({ ...data, task, spec, classes, rows, nEstimators: treeCount(diagnosis) }),
    body: [
      describePredictedClasses(diagnosis),
      errorSection(diagnosis, scale),
      calibrationSection(diagnosis),
      timeSection(diagnosis, scale),
      partsSection(diagnosis, scale),
      importanceSection({ importances, targetColumn }, { task, per, most: 5 }),
      segmentsSection(diagnosis, scale),
      breakdownSection(diagnosis, scale),
    ],
  };
}

/** The evidence, the remedies and the verdict. */
export function diagnosisView(diagnosis: Diagnosis, commandOf?: CommandOf): doc.ResultDocument {
  const { loss, error, data, verdict, classScores, time, outOfBagCurve } = diagnosis;
  const { target, targetColumn, targetRange } = data;
  const title = verdictTitles[verdict.code];
  const label = { en: `Verdict: ${verdict.code}`, ja: ja`判定：${title}（${verdict.code}）` };
  const isGrave = graveVerdicts.includes(verdict.code);
  const scale = scaleFor({ loss, targetColumn }, [error.value]);
  const at = (end: "min" | "mean" | "max"): string => showValue(targetColumn, targetRange![end]);
  const spread = targetRange && {
    en: en`The target, ${column(target)}, runs from ${range(at("min"), at("max"))}, with a mean of ${at("mean")}.`,
    ja: ja`目的変数 ${column(target)} の範囲は ${range(at("min"), at("max"))}、平均は ${at("mean")} です。`,
  };
  const timeless = time && {
    en: "This curve ignores the order of time.",
    ja: "この曲線は時間の順序を考慮していません。",
  };
  const evidence = evidenceView(diagnosis);
  return {
    ...evidence,
    // A diagnosis that the first release saved as JSON has its sentences only in English.
    conclusion: verdict.wording ?? verbatim(verdict.text),
    verdict: { title, label, tone: isGrave ? "grave" : "good" },
    body: [
      evidence.body,
      remediesSection(diagnosis, scale, { areOverridden: isGrave, commandOf }),
      recommendedSection(diagnosis, commandOf),
      picturesSection(diagnosis.pictures, targetColumn),
      rowsSection(diagnosis),
      doubtfulSection(diagnosis),
      curveSection({ ...outOfBagCurve, targetColumn, nEstimators: treeCount(diagnosis) }, timeless),
      classScores && doc.detail(classesSection(classScores)),
      trialsSection(diagnosis, scale),
      columnsSection(data.features, spread),
    ],
  };
}

/** Says which class each column of given probabilities was read as. */
function describePredictedClasses({ model, scoredBy }: Diagnosis): doc.Content {
  const { predicted, predictedClasses } = model.options;
  if (scoredBy !== "given" || !Array.isArray(predictedClasses)) return null;
  const columns = listed(predicted as string[], 5);
  const classes = listed(predictedClasses, 5);
  const subject = predictedClasses.length === 1 ? "Column" : "Columns";
  return {
    en: en`${subject} ${columns} ${predictedClasses.length === 1 ? "is read as the probability" : "are read as the probabilities"} of ${classes}.`,
    ja: ja`列 ${columns} を ${classes} の確率として読みました。`,
  };
}

/** The size of a forest, and of no other model. */
function treeCount({ model: { learner, options } }: Diagnosis): number | undefined {
  const isForest = ["forest", "bagging", "extra-trees"].includes(learner);
  return isForest ? Number(options.nEstimators) : undefined;
}
