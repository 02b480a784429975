import { groupDuplicates, unitsOf } from "@bagwood/bootstrap/internal";
import { type Dataset, InputError, type Learner } from "@bagwood/core";
import { activeRows, checkScorable } from "@bagwood/core/internal/data";
import { beginFit } from "@bagwood/core/internal/learners";
import { en, ja } from "@bagwood/core/internal/messages";
import { checkMagnitude } from "@bagwood/core/internal/scores";
import { chooseLoss } from "@bagwood/decomposition/internal";
import { checkAgainstTarget } from "@bagwood/ensemble/internal";
import { type DiagnoseOptions, modelOptionsIn, type ScoringOptions } from "../options.ts";
import { chooseDesign } from "./choose-design.ts";
import { subset, timeless } from "./design.ts";
import { forestOf } from "./forest.ts";
import type { Inquiry, Scoring } from "./inquiry.ts";
import { chooseLearner } from "./learners.ts";
import { summariseData } from "./summary.ts";
import { inTime } from "./times.ts";

/** Fills in the defaults, and refuses options that do not suit the data. */
export async function openInquiry(whole: Dataset, options: DiagnoseOptions): Promise<Inquiry> {
  const table = openTable(whole, options);
  const given = chooseLearner(options.learner ?? "forest", modelOptionsIn(options));
  const learner = await sized(given, table);
  const forest = forestOf(learner, table.data);
  if (forest) checkAgainstTarget(forest.options, table.data);
  return { ...table, learner, design: chooseDesign(table, learner, options.maxFits) };
}

/** All that does not depend on the learner. */
export function openTable(whole: Dataset, options: ScoringOptions): Omit<Scoring, "design"> {
  checkScorable(whole);
  checkMagnitude(whole, 4);
  const { seed, executor, signal } = options;
  const usualLoss = whole.task === "regression" ? "squared" : "brier";
  const { loss } = chooseLoss("diagnose", whole, { loss: options.loss ?? usualLoss });
  const active = subset(
    inTime(withRowNumbers(whole, options.rowNumbers), options.time),
    activeRows(whole),
  );
  const { data } = groupDuplicates(active);
  if (unitsOf(data).length < 2) {
    const units = data.groups ? { en: "groups", ja: "グループ" } : { en: "rows", ja: "行" };
    throw new InputError("too-few-rows", {
      en: en`diagnose needs at least 2 ${units}, one to learn from and one to score. Add more.`,
      ja: ja`診断には、学習用と評価用に少なくとも 2 ${units}が必要です。データを増やしてください。`,
    });
  }
  const context = beginFit(data, { seed, executor, signal });
  return { data, summary: summariseData(active), loss, context };
}

/** Numbers the rows before those of weight 0 are removed, so that warnings name them as the input does. */
function withRowNumbers(data: Dataset, rowNumbers?: ArrayLike<number>): Dataset {
  if (rowNumbers) return { ...data, rowNumbers: Float64Array.from(rowNumbers) };
  if (data.rowNumbers || !data.weights?.includes(0)) return data;
  return { ...data, rowNumbers: data.targets.map((_, row) => row + 1) };
}

/** Settles `nEstimators: "auto"`, which takes a fit. */
async function sized(
  learner: Learner,
  { data, context }: Omit<Scoring, "design">,
): Promise<Learner> {
  if (!learner.members || Object(learner.spec.options).nEstimators !== "auto") return learner;
  const { path: seed, executor, signal } = context;
  const fitted = await learner.fit(timeless(data), { seed, executor, signal });
  await fitted.dispose?.();
  return learner.with({ nEstimators: Object(fitted).nEstimators });
}
