import { unitsOf } from "@bagwood/bootstrap/internal";
import type { Importance } from "@bagwood/ensemble";
import type { Baseline, Parts, TimeSummary } from "../facts.ts";
import type { Agenda, Booked } from "../inquiry/agenda.ts";
import { canBeCut, scoresItself } from "../inquiry/choose-design.ts";
import { selfScoredDesign, subset, timeless } from "../inquiry/design.ts";
import { forestOf, ownTrees } from "../inquiry/forest.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { moreTrees } from "../remedies/forest-settings.ts";
import { assess } from "./assess.ts";
import { assessForest, type ForestAssessment } from "./assess-forest.ts";
import type { Assessment } from "./assessment.ts";
import { baselineLearners, predictByConstant, predictByTree } from "./baselines.ts";
import { measureImportances } from "./importance.ts";
import { evaluateLastValue } from "./last-value-baseline.ts";
import { fitSmaller, type SmallerFits } from "./learning-curve.ts";
import { measureParts } from "./parts.ts";
import { assessControls, summariseTime } from "./time-summary.ts";

/** Everything about the model itself that takes a fit to know. */
export interface Measurements {
  /** Each row's left-out outputs and loss. A forest's say more. */
  readonly own: Assessment & Partial<ForestAssessment>;
  /** The out-of-bag error after each tree, or nothing. */
  readonly curve: readonly number[];
  readonly baselines: Readonly<Partial<Record<Baseline["name"], Assessment>>>;
  readonly smaller: SmallerFits | null;
  readonly parts: Parts | null;
  readonly importances: readonly Importance[];
  readonly time: TimeSummary | null;
}

/** Books the measurements, first those that a limit on fits must spare. */
export function bookMeasurements(inquiry: Inquiry, agenda: Agenda): Booked<Measurements> {
  const { data, learner, design, context } = inquiry;
  const forest = forestOf(learner, data);
  const forward = design.method === "forward";
  const request = forest && {
    trees: ownTrees(inquiry, forest),
    otherSize: moreTrees(forest.options.nEstimators),
    ranks: true,
  };
  const assessOwn = agenda.book(
    forest ? assessForest(inquiry, forest, request!) : assess(inquiry, learner),
  );
  const mix = forward ? agenda.book(assessControls(inquiry)) : null;
  const { splits } = selfScoredDesign(timeless(data), context.path, "out-of-bag");
  const shuffle =
    forward && forest && scoresItself(inquiry, learner)
      ? agenda.book(assessForest(inquiry, forest, { ...request, splits, ranks: false }))
      : null;

  const { tree, bagged } = baselineLearners(inquiry);
  const isBagging =
    forest?.learner !== "extra-trees" && forest?.options.maxFeatures === data.features.length;
  const assessTree = agenda.book(predictByTree(inquiry, tree));
  const bag = assessForest(inquiry, forestOf(bagged, data)!, { ranks: true });
  const assessBagging = isBagging ? null : agenda.book({ ...bag, fits: 0 });
  const cut = canBeCut(inquiry);
  // Two halves need two groups before the first period.
  const canHalve = cut && (!forward || unitsOf(subset(data, design.folds[0]!.train)).length > 1);
  const split = canHalve ? agenda.bookIfAffordable("parts", measureParts(inquiry)) : null;
  const shrink = cut ? agenda.bookIfAffordable("learning-curve", fitSmaller(inquiry)) : null;
  const rank = agenda.bookIfAffordable("importances", measureImportances(inquiry));

  return async () => {
    const own: Measurements["own"] = await assessOwn();
    const [mixed, shuffled] = [await mix?.(), await shuffle?.()];
    const lastValue = forward ? evaluateLastValue(inquiry) : null;
    const timed = mixed && { forward: own.losses, ...mixed, outOfBag: shuffled?.losses };
    return {
      own,
      curve: forward ? [] : (own.curve ?? []),
      baselines: {
        constant: predictByConstant(inquiry),
        tree: await assessTree(),
        bagging: (await assessBagging?.()) ?? own,
        ...(lastValue && { "last-value": lastValue }),
      },
      parts: (await split?.()) ?? null,
      smaller: (await shrink?.()) ?? null,
      importances: (await rank?.()) ?? [],
      time: timed ? { ...summariseTime(inquiry, timed), lastValue: lastValue!.method } : null,
    };
  };
}
