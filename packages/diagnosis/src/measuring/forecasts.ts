// A diagnosis's two forecasts by themselves, at a fraction of its cost, for measuring their accuracy.
import type { Dataset, Estimate } from "@bagwood/core";
import type { LearningPoint } from "../facts.ts";
import { forestOf, ownTrees } from "../inquiry/forest.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { openInquiry } from "../inquiry/open-inquiry.ts";
import type { DiagnoseOptions } from "../options.ts";
import { moreTrees } from "../remedies/forest-settings.ts";
import { assessForest, type ForestAssessment } from "./assess-forest.ts";
import { errorOf } from "./estimates.ts";
import { fitSmaller, forecastDouble, learningCurve } from "./learning-curve.ts";

/** The `learningCurve`. */
export async function forecastMoreData(
  data: Dataset,
  options: DiagnoseOptions,
): Promise<LearningPoint[]> {
  const inquiry = await openInquiry(data, options);
  const { losses } = await assessOwn(inquiry);
  const smaller = await fitSmaller(inquiry).run(inquiry.context);
  return learningCurve(inquiry, smaller, losses, forecastDouble(inquiry, smaller, losses));
}

/** The error of the `"more-trees"` remedy. */
export async function forecastMoreTrees(
  data: Dataset,
  options: DiagnoseOptions,
): Promise<Estimate> {
  const inquiry = await openInquiry(data, options);
  return errorOf(inquiry, (await assessOwn(inquiry)).otherLosses);
}

function assessOwn(inquiry: Inquiry): Promise<ForestAssessment> {
  const forest = forestOf(inquiry.learner, inquiry.data)!;
  const request = {
    trees: ownTrees(inquiry, forest),
    otherSize: moreTrees(forest.options.nEstimators),
  };
  return assessForest(inquiry, forest, request).run(inquiry.context);
}
